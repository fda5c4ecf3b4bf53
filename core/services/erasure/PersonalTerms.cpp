#include "core/services/erasure/PersonalTerms.h"

#include "core/orders/search/Folding.h"
#include "core/orders/search/SearchText.h"

namespace portal {
namespace {

constexpr qsizetype shortestNumber = 7;

/// Also with its first or last word at the other end, as in "Díaz, Ana" and "Elm Road 7".
QStringList spellingsOf(const QString &text)
{
    const QStringList words = text.simplified().split(' ');
    QStringList spellings;
    for (const qsizetype cut : {qsizetype(0), qsizetype(1), words.size() - 1}) {
        const QString turned = (words.mid(cut) + words.mid(0, cut)).join(' ');
        spellings << turned << folded(turned) << spelledOut(turned);
    }
    return words.size() > 1 ? spellings : QStringList();
}

/// With and without its country code, which has one to three digits.
QStringList diallingsOf(const QString &phone)
{
    QStringList numbers;
    const QString digits = phoneDigitsOf(phone);
    for (qsizetype cut = 0; cut <= 3 && digits.size() - cut >= shortestNumber; ++cut) {
        numbers << digits.mid(cut) << '0' + digits.mid(cut) << "00" + digits.mid(cut);
    }
    return numbers.isEmpty() ? numbers : numbers << phone;
}

QStringList namesAndPhonesOf(const Order &order)
{
    return {order.customerName,  order.shippingAddress.name,  order.billingAddress.name,
            order.customerPhone, order.shippingAddress.phone, order.billingAddress.phone};
}

Result<bool> isAnothersToo(const QString &detail, const QList<Order> &theirs, OrderCache &orders)
{
    constexpr int mostOthers = 50;
    return orders.find({.text = detail, .limit = int(theirs.size()) + mostOthers})
        .map([&](const FoundOrders &found) {
            return std::ranges::any_of(found.hits, [&](const OrderHit &hit) {
                const Order &other = hit.order;
                return other.customerEmail.compare(theirs.first().customerEmail,
                                                   Qt::CaseInsensitive)
                           != 0
                       && QStringList{other.customerName, other.customerPhone}.contains(
                           detail, Qt::CaseInsensitive);
            });
        });
}

} // namespace

Result<QStringList> personalTermsOf(const QList<Order> &theirs, OrderCache &orders)
{
    QStringList terms;
    QStringList details;
    for (const Order &order : theirs) {
        details += namesAndPhonesOf(order);
        terms +=
            spellingsOf(order.shippingAddress.street) + spellingsOf(order.billingAddress.street);
        for (const Shipment &parcel : order.shipments.value_or(QList<Shipment>())) {
            if (parcel.trackingNumber.size() >= shortestNumber) {
                terms << parcel.trackingNumber;
            }
        }
    }
    details.removeAll(QString());
    details.removeDuplicates();
    for (const QString &detail : std::as_const(details)) {
        const Result<bool> isShared = isAnothersToo(detail, theirs, orders);
        if (!isShared) {
            return failureOf(isShared);
        }
        if (!*isShared) {
            const QStringList numbers = diallingsOf(detail);
            terms += numbers.isEmpty() ? spellingsOf(detail) : numbers;
        }
    }
    terms.removeDuplicates();
    return terms;
}

} // namespace portal
