#include "core/domain/order/Erasure.h"

#include "core/domain/operation/Keys.h"

#include <QCryptographicHash>
#include <QSet>

namespace portal {

QString digestOfEmail(const QString &email)
{
    return QString::fromLatin1(
        QCryptographicHash::hash("erased customer " + email.trimmed().toLower().toUtf8(),
                                 QCryptographicHash::Sha256)
            .toHex());
}

bool Erased::covers(const Order &order) const
{
    if (orderIds.contains(order.id.text())) {
        return true;
    }
    if (digests.isEmpty() || order.customerEmail.isEmpty()) {
        return false;
    }
    const auto erasure = digests.constFind(digestOfEmail(order.customerEmail));
    return erasure != digests.cend() && order.createdAt <= *erasure;
}

Order withoutCustomer(Order order)
{
    for (const auto field : {&Order::customerName, &Order::customerEmail, &Order::customerPhone,
                             &Order::cardLast4, &Order::personId, &Order::customerRef}) {
        (order.*field).clear();
    }
    order.shippingAddress = {};
    order.billingAddress = {};
    order.exportFault = order.exportFault.isEmpty() ? QString() : erasedMark;
    if (order.shipments) {
        // A carrier's page shows where the parcel went.
        for (Shipment &shipment : *order.shipments) {
            shipment.trackingNumber.clear();
            shipment.trackingUrl.clear();
        }
    }
    if (order.returns) {
        for (OrderReturn &each : *order.returns) {
            const auto [key, digest] = markerIn(each.reason, order.id);
            each.reason = digest.isEmpty() ? key : key + " (" + digest + ')';
        }
    }
    order.isErased = true;
    return order;
}

} // namespace portal
