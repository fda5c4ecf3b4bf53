#include "core/batches/ItemRows.h"

#include "core/base/Text.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/text/MessageText.h"
#include "core/text/OrderText.h"

#include <QRegularExpression>

namespace portal {
namespace {

using Lines = tl::expected<QList<ItemCount>, Judgement>;

tl::unexpected<Judgement> verdictOn(Verdict verdict, const QString &message)
{
    return tl::unexpected(Judgement{verdict, message});
}

/// A workbook may write a whole number as 2.0. "1.000" could be a thousand, and so is none.
qint64 quantityIn(const QString &cell)
{
    static const QRegularExpression whole(R"(\A([0-9]{1,9})(?:[.,]00?)?\z)");
    return whole.match(cell).captured(1).toLongLong();
}

/// Whether the store shows all its units in refunds that are finished.
bool isPaidBack(const OrderItem &item, const Order &order)
{
    qint64 units = 0;
    for (const OrderRefund &refund : refundsOf(order)) {
        for (const auto &[id, quantity] : refund.items) {
            units += id == item.id && refund.stage == RefundStage::Paid ? quantity : 0;
        }
    }
    return units >= item.quantity;
}

Lines linesFor(const ItemClaim &claim, QList<ReturnableItem> items, const Order &order)
{
    const bool wantsAll = claim.quantity.compare(allUnits, Qt::CaseInsensitive) == 0;
    const qint64 quantity = quantityIn(claim.quantity);
    if (claim.sku.isEmpty() || (!wantsAll && quantity == 0)) {
        return verdictOn(Verdict::Invalid,
                         Tr::tr("Row %1 needs a SKU, and a quantity from 1 or the word \"%2\".")
                             .arg(QString::number(claim.row), allUnits));
    }
    items.removeIf([&](const ReturnableItem &each) {
        return each.item.sku.compare(claim.sku, Qt::CaseInsensitive) != 0;
    });
    if (items.isEmpty()) {
        QStringList skus;
        std::ranges::transform(order.items, std::back_inserter(skus), &OrderItem::sku);
        return verdictOn(Verdict::Blocked,
                         Tr::tr("The order has no item \"%1\" that was paid for. It has: %2.")
                             .arg(clipped(claim.sku, 60), clipped(skus.join(", "), 160)));
    }
    QList<ItemCount> left;
    qint64 unitsLeft = 0;
    for (const ReturnableItem &each : std::as_const(items)) {
        unitsLeft += each.left;
        if (each.left > 0) {
            left.append({each.item.id, each.left});
        }
    }
    if (unitsLeft == 0) {
        const bool isPaid = std::ranges::all_of(
            items, [&](const ReturnableItem &each) { return isPaidBack(each.item, order); });
        return verdictOn(isPaid ? Verdict::Done : Verdict::Blocked,
                         Tr::tr("Every \"%1\" of this order is in an earlier refund.")
                             .arg(clipped(claim.sku, 60)));
    }
    if (wantsAll || quantity == unitsLeft) {
        return left;
    }
    if (items.size() > 1) {
        return tl::unexpected(needsOwnDecision(
            Tr::tr("The order has \"%1\" on several lines, which may have different prices.")
                .arg(clipped(claim.sku, 60))));
    }
    return QList<ItemCount>{{items.first().item.id, quantity}};
}

} // namespace

tl::expected<RefundInput, Judgement> refundAskedBy(const QList<ItemClaim> &claims,
                                                   const std::optional<Order> &order,
                                                   const QList<Operation> &earlier,
                                                   const QString &key)
{
    if (!order || !order->payments) {
        return tl::unexpected(paymentsNotRead());
    }
    const QList<ReturnableItem> items = refundableItemsOf(*order, earlier, key);
    RefundInput input;
    QHash<QString, int> rowsBySku;
    for (const ItemClaim &claim : claims) {
        const Lines lines = linesFor(claim, items, *order);
        if (!lines && lines.error().verdict == Verdict::Done && claims.size() > 1) {
            return tl::unexpected(needsOwnDecision(lines.error().message));
        }
        if (!lines) {
            return tl::unexpected(lines.error());
        }
        // Two rows of one mug may be two mugs, or the same row twice.
        if (const int first = std::exchange(rowsBySku[claim.sku.toCaseFolded()], claim.row)) {
            return verdictOn(Verdict::Blocked,
                             Tr::tr("Rows %1 and %2 have the same item of this order. Give it one "
                                    "row, with the whole quantity.")
                                 .arg(first)
                                 .arg(claim.row));
        }
        input.items += *lines;
    }
    const RuleResult<Money> price = priceOf(input.items, items);
    if (!price) {
        return verdictOn(Verdict::Blocked, toText(price.error().message));
    }
    input.amount = *price;
    return input;
}

} // namespace portal
