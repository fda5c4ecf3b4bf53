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

QStringList personalTermsOf(const Order &order)
{
    QStringList terms{order.customerEmail, order.customerName, order.customerPhone};
    for (const Address &address : {order.shippingAddress, order.billingAddress}) {
        terms << address.name << address.street << address.phone;
    }
    for (const Shipment &shipment : order.shipments.value_or(QList<Shipment>())) {
        terms << shipment.trackingNumber;
    }
    terms.removeIf([](const QString &term) {
        constexpr qsizetype shortest = 4;
        return term.size() < shortest
               || std::ranges::all_of(term, [](QChar each) { return each.isLetter(); });
    });
    terms.removeDuplicates();
    return terms;
}

} // namespace portal
