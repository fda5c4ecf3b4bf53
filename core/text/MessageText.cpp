#include "core/text/MessageText.h"

#include "core/text/ActionWords.h"
#include "core/text/MessageWords.h"
#include "core/text/Reasons.h"
#include "core/text/TimeText.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace portal {

namespace {

QString argumentText(const QVariant &argument)
{
    const QMetaType type = argument.metaType();
    if (type == QMetaType::fromType<Message>()) {
        return toText(argument.value<Message>());
    }
    if (type == QMetaType::fromType<Money>()) {
        return toText(argument.value<Money>());
    }
    if (type == QMetaType::fromType<Instant>()) {
        return fullTimeText(argument.value<Instant>());
    }
    if (type == QMetaType::fromType<Action>()) {
        return headingFor(argument.value<Action>());
    }
    return argument.toString();
}

/// In one pass, since an argument may be a person's text with a "%2" in it.
QString filledIn(const QString &words, const QStringList &arguments)
{
    static const QRegularExpression placeholder("%([1-9])");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(words)) {
        text += words.mid(copied, match.capturedStart() - copied);
        text += arguments.value(match.captured(1).toInt() - 1);
        copied = match.capturedEnd();
    }
    return text + words.mid(copied);
}

} // namespace

QString toText(const Message &message)
{
    QStringList arguments;
    std::ranges::transform(message.arguments(), std::back_inserter(arguments), argumentText);
    switch (message.id()) {
    case MessageId::Sentences:
        return arguments.join(' ');
    case MessageId::Lines:
        return arguments.join('\n');
    case MessageId::List:
        return arguments.join(", ");
    case MessageId::Facts:
        return arguments.join("; ");
    case MessageId::ReasonName:
        return reasonText(arguments.value(0));
    case MessageId::ShortTime:
        return shortTimeText(message.arguments().value(0).value<Instant>());
    case MessageId::Own:
        return filledIn(QCoreApplication::translate("Portal", qUtf8Printable(arguments.value(0))),
                        arguments.mid(1));
    default:
        return filledIn(wordsFor(message.id(), arguments.value(0).toInt()), arguments);
    }
}

QStringList toText(const QList<Message> &messages)
{
    QStringList texts;
    for (const Message &message : messages) {
        texts << toText(message);
    }
    return texts;
}

} // namespace portal
