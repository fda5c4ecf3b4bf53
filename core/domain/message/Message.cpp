#include "core/domain/message/Message.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaEnum>

namespace portal {

Message Message::verbatim(const QString &text)
{
    return text.isEmpty() ? Message() : Message(MessageId::Value, text);
}

Message Message::joined(MessageId how, QList<Message> parts)
{
    parts.removeAll(Message());
    if (parts.size() < 2) {
        return parts.value(0);
    }
    Message whole(how);
    for (const Message &part : std::as_const(parts)) {
        whole.m_arguments << toArgument(part);
    }
    return whole;
}

QString Message::toJson() const
{
    return isEmpty() ? QString()
                     : QString::fromUtf8(QJsonDocument(toArray()).toJson(QJsonDocument::Compact));
}

Message Message::fromJson(const QString &json)
{
    if (json.isEmpty()) {
        return {};
    }
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    return document.isArray() ? fromArray(document.array()) : verbatim(json);
}

bool Message::operator==(const Message &other) const
{
    return m_id == other.m_id && m_arguments == other.m_arguments;
}

QVariant Message::toArgument(const QString &text)
{
    return text;
}

QVariant Message::toArgument(qint64 number)
{
    return number;
}

QVariant Message::toArgument(const Money &money)
{
    return QVariant::fromValue(money);
}

QVariant Message::toArgument(Instant instant)
{
    return QVariant::fromValue(instant);
}

QVariant Message::toArgument(Action action)
{
    return QVariant::fromValue(action);
}

QVariant Message::toArgument(const Message &message)
{
    return QVariant::fromValue(message);
}

QJsonArray Message::toArray() const
{
    QJsonArray array{QMetaEnum::fromType<MessageId>().valueToKey(int(m_id))};
    for (const QVariant &argument : m_arguments) {
        const QMetaType type = argument.metaType();
        if (type == QMetaType::fromType<Message>()) {
            array << argument.value<Message>().toArray();
        } else if (type == QMetaType::fromType<Money>()) {
            const auto money = argument.value<Money>();
            array << QJsonObject{{"minor", money.minor}, {"currency", money.currency}};
        } else if (type == QMetaType::fromType<Instant>()) {
            array << QJsonObject{{"at", toEpochMs(argument.value<Instant>())}};
        } else if (type == QMetaType::fromType<Action>()) {
            array << QJsonObject{{"action", nameOf(argument.value<Action>())}};
        } else {
            array << QJsonValue::fromVariant(argument);
        }
    }
    return array;
}

Message Message::fromArray(const QJsonArray &array)
{
    bool isKnown = false;
    const int id =
        QMetaEnum::fromType<MessageId>().keyToValue(qPrintable(array.at(0).toString()), &isKnown);
    if (!isKnown) {
        // A later version has stored it. Its id and arguments still tell a reader something.
        return verbatim(QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact)));
    }
    Message message{MessageId(id)};
    for (qsizetype index = 1; index < array.size(); ++index) {
        const QJsonValue value = array[index];
        if (value.isArray()) {
            message.m_arguments << toArgument(fromArray(value.toArray()));
        } else if (value["minor"].isDouble()) {
            message.m_arguments << toArgument(
                Money{value["minor"].toInteger(), value["currency"].toString()});
        } else if (value["at"].isDouble()) {
            message.m_arguments << toArgument(fromEpochMs(value["at"].toInteger()));
        } else if (const std::optional<Action> action =
                       fromName<Action>(value["action"].toString())) {
            message.m_arguments << toArgument(*action);
        } else {
            message.m_arguments << value.toVariant();
        }
    }
    return message;
}

Message operator+(const Message &first, const Message &second)
{
    return Message::joined(MessageId::Sentences, {first, second});
}

} // namespace portal
