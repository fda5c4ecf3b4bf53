#include "core/domain/Keys.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace portal {

QString keyFor(Action action, const OrderId &order)
{
    switch (action) {
    case Action::Refund:
        return "merchant-refund:" + order.text();
    case Action::Cancel:
        return "merchant-cancel:" + order.text() + ":refund";
    }
    Q_UNREACHABLE();
}

std::optional<OrderId> orderIdInKey(const QString &text)
{
    // Punctuation at its end belongs to the sentence around it.
    static const QRegularExpression key(
        R"(merchant-(?:refund|cancel):([^\s:"'`]*[^\s:"'`.,;!?)\]>]))",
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
