#include "core/domain/operation/Keys.h"

#include "core/domain/operation/Inputs.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace portal {

namespace {

/// Finds `stem` in a store's text, with the sequence number that may follow it. An id can hold any
/// character, so no pattern could find a key without knowing its order.
QString keyStartingWith(const QString &stem, const QString &text)
{
    // What follows must not be the rest of a longer id.
    static const QRegularExpression ending(R"(\A(:[0-9]+)?(?![\w-]|[.:]\w))");
    const qsizetype start = text.indexOf(stem);
    if (start < 0) {
        return {};
    }
    const QRegularExpressionMatch match = ending.match(text.mid(start + stem.size()));
    return match.hasMatch() ? stem + match.captured(1) : QString();
}

} // namespace

QString keyFor(Action action, const OrderId &order)
{
    return keyFor(action, order.text(), 1);
}

QString keyFor(Action action, const QString &subject, int sequence)
{
    switch (action) {
    case Action::Refund:
        return "merchant-refund:" + subject;
    case Action::Cancel:
        return "merchant-cancel:" + subject + ":refund";
    case Action::Return:
        return "merchant-return:" + subject + ':' + QString::number(sequence);
    case Action::Receive:
        return "merchant-receive:" + subject;
    case Action::Reorder:
        return "merchant-reorder:" + subject + ':' + QString::number(sequence);
    case Action::AddProduct:
        return "catalog-product:" + subject;
    case Action::AddVariant:
        return "catalog-variant:" + subject;
    case Action::AddCollection:
        return "catalog-collection:" + subject;
    }
    Q_UNREACHABLE();
}

QString partialRefundKey(const OrderId &order, int sequence)
{
    return keyFor(Action::Refund, order) + ':' + QString::number(sequence);
}

bool isPartialRefund(const Intent &intent)
{
    return intent.action == Action::Refund && intent.sequence > 0;
}

QString refundNoteFor(const Intent &intent)
{
    QStringList lines;
    for (const auto &[id, quantity] : refundInputOf(intent).items) {
        lines << id + " x" + QString::number(quantity);
    }
    return lines.isEmpty() ? intent.key : intent.key + " (" + lines.join(", ") + ')';
}

QString refundKeyIn(const QString &note, const OrderId &order)
{
    return keyStartingWith(keyFor(Action::Refund, order), note);
}

QString paymentKeyIn(const QString &note, const OrderId &order)
{
    return note == keyFor(Action::Cancel, order) ? note : refundKeyIn(note, order);
}

QList<ItemCount> refundItemsIn(const QString &note, const QString &key)
{
    static const QRegularExpression line(R"((?:\(|, )([^\s(),]{1,512}) x([0-9]{1,9})(?=[,)]))");
    QList<ItemCount> items;
    for (const QRegularExpressionMatch &match :
         line.globalMatch(key.isEmpty() ? QString() : note.section(key, 1))) {
        items.append({match.captured(1), match.captured(2).toLongLong()});
    }
    return items;
}

QString markerFor(const Intent &intent)
{
    return intent.key + " (" + intent.fingerprint.left(8) + ')';
}

Marker markerIn(const QString &text, const OrderId &order)
{
    static const QRegularExpression digest(R"(\A \(([0-9a-f]{8})\))");
    const QString key = keyStartingWith("merchant-return:" + order.text(), text);
    if (key.isEmpty()) {
        return {};
    }
    return {key, digest.match(text.mid(text.indexOf(key) + key.size())).captured(1)};
}

std::optional<OrderId> orderIdInKey(const QString &text)
{
    // Punctuation at its end belongs to the sentence around it.
    static const QRegularExpression key(
        R"(merchant-(?:refund|cancel|return|reorder):([^\s:"'`]*[^\s:"'`.,;!?)\]>]))",
        QRegularExpression::CaseInsensitiveOption);
    return OrderId::fromStore(key.match(text).captured(1));
}

Intent intentFor(StoreId store, Action action, const OrderId &order, const QJsonObject &input)
{
    // QJsonObject sorts its keys, which makes the compact form canonical.
    const QByteArray request = QJsonDocument(QJsonArray{nameOf(action), order.text(), input})
                                   .toJson(QJsonDocument::Compact);
    return {
        .store = store,
        .key = keyFor(action, order),
        .action = action,
        .orderId = order,
        .input = QString::fromUtf8(QJsonDocument(input).toJson(QJsonDocument::Compact)),
        .fingerprint = QString::fromLatin1(
            QCryptographicHash::hash(request, QCryptographicHash::Sha256).toHex()),
    };
}

} // namespace portal
