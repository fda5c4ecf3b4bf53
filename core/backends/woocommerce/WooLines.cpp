#include "core/backends/woocommerce/WooLines.h"

#include "core/backends/JsonFields.h"
#include "core/backends/woocommerce/WooValues.h"
#include "core/base/Text.h"
#include "core/domain/books/Tally.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"

#include <cmath>

namespace portal::woo {
namespace {

OrderItem lineOf(const QJsonValue &json, const QString &currency)
{
    // A fee has no quantity, and a plugin can sell a part of a unit.
    const int quantity = json["quantity"].isUndefined() ? 1 : json["quantity"].toInt(-1);
    OrderItem item{.name = plainTextFrom(json["name"]),
                   .sku = lineFrom(json["sku"]),
                   .quantity = quantity < 0 ? std::nullopt : std::optional<qint64>(quantity),
                   .total = moneyFrom(json["total"], currency),
                   .id = idFrom(json["id"]),
                   .tax = moneyFrom(json["total_tax"], currency)};
    if (item.total && item.tax) {
        item.total->minor += item.tax->minor;
    }
    for (const QJsonValue tax : json["taxes"].toArray()) {
        if (const std::optional<Money> amount = moneyFrom(tax["total"], currency)) {
            item.taxes.append({idFrom(tax["id"]), *amount});
        }
    }
    return item;
}

Money sumOf(const QList<OrderItem> &lines, std::optional<Money> OrderItem::*figure,
            const QString &currency)
{
    Money sum{0, currency};
    for (const OrderItem &line : lines) {
        sum.minor = addedWithinRange(sum.minor,
                                     std::max<qint64>(0, (line.*figure).value_or(Money()).minor));
    }
    return sum;
}

/// Where prices include tax, a line and its tax can each end in half a cent, and both be rounded
/// up.
bool endsInHalfStep(const QJsonValue &json, const QString &currency, qint64 step)
{
    const double steps = json["price"].toDouble() * json["quantity"].toDouble()
                         * std::pow(10, minorDigits(currency).value_or(0)) / double(step);
    return std::abs(steps - std::floor(steps) - 0.5) < 0.001;
}

/// Takes `excess` off the amounts, in proportion to their sizes. Gives what they could not bear.
qint64 spread(qint64 excess, QList<Money *> amounts, qint64 step)
{
    amounts.removeIf([](const Money *amount) { return amount->minor <= 0; });
    qint64 rest = 0;
    for (const Money *amount : std::as_const(amounts)) {
        rest = addedWithinRange(rest, amount->minor);
    }
    for (Money *amount : std::as_const(amounts)) {
        const double fraction = std::min(1.0, double(amount->minor) / double(rest));
        const qint64 steps =
            std::llround(double(std::max<qint64>(0, excess)) * fraction / double(step));
        const qint64 share = std::min(amount->minor, steps * step);
        rest = std::max<qint64>(1, rest - amount->minor);
        amount->minor -= share;
        excess -= share;
    }
    return std::max<qint64>(0, excess);
}

/// The lines can come to more than was paid: by rounding, or because a gift card or a negative fee
/// has lowered the total. Each then bears its share, so that none is refunded at more than it cost.
void fitToTotal(Order &order, const QJsonArray &products, qint64 step)
{
    qint64 excess = sumOf(order.items, &OrderItem::total, order.currency).minor - order.total->minor
                    + order.shippingPaid->minor;
    for (qsizetype index = 0; index < products.size() && excess >= step; ++index) {
        if (std::optional<Money> &total = order.items[index].total;
            total && endsInHalfStep(products[index], order.currency, step)) {
            total->minor -= step;
            excess -= step;
        }
    }
    QList<Money *> totals;
    for (OrderItem &item : order.items) {
        if (item.total) {
            totals << &*item.total;
        }
    }
    order.shippingPaid->minor -= spread(excess, totals, step);
}

/// The same for the tax, so that no more of it is refunded than was charged.
void fitToTax(Order &order, qint64 step)
{
    QList<Money *> shares;
    qint64 excess = order.shippingTax->minor - order.tax->minor;
    for (OrderItem &item : order.items) {
        for (TaxShare &share : item.taxes) {
            shares << &share.amount;
            excess = addedWithinRange(excess, share.amount.minor);
        }
    }
    spread(excess, shares, step);
    for (OrderItem &item : order.items) {
        if (item.tax && !item.taxes.isEmpty()) {
            item.tax->minor = 0;
            for (const TaxShare &share : std::as_const(item.taxes)) {
                item.tax->minor = addedWithinRange(item.tax->minor, share.amount.minor);
            }
        }
    }
}

/// Without `hasAmounts`, it only restocks.
QJsonObject refundLine(const ReturnableItem &line, qint64 count, bool hasAmounts)
{
    Money net = line.item.total.value_or(Money());
    net.minor = hasAmounts && net.minor > 0 ? shareOf(net, line, count).minor : 0;
    QJsonArray taxes;
    for (const auto &[rate, whole] : line.item.taxes) {
        Money tax = shareOf(whole, line, count);
        tax.minor = std::clamp<qint64>(tax.minor, 0, net.minor);
        net.minor -= tax.minor;
        taxes << QJsonObject{{"id", rate.toLongLong()}, {"refund_total", toDecimalText(tax)}};
    }
    return {{"id", line.item.id.toLongLong()},
            {"quantity", count},
            {"refund_total", toDecimalText(net)},
            {"refund_tax", taxes}};
}

/// With the free items too, which cannot be refunded and can be restocked.
QList<ReturnableItem> linesLeftOf(const Order &order)
{
    QList<ReturnableItem> lines = refundableItemsOf(order, {});
    for (const ReturnableItem &line : returnableItemsOf(order)) {
        if (line.item.total && line.item.total->minor == 0) {
            lines << line;
        }
    }
    return lines;
}

} // namespace

void takeLines(Order &order, const QJsonValue &json, qint64 step)
{
    const QJsonArray products = json["line_items"].toArray();
    Money subtotal{0, order.currency};
    for (const QJsonValue line : products) {
        order.items << lineOf(line, order.currency);
        subtotal.minor = addedWithinRange(
            subtotal.minor, moneyFrom(line["subtotal"], order.currency).value_or(Money()).minor);
    }
    for (const QJsonValue line : json["fee_lines"].toArray()) {
        const qint64 fee = moneyFrom(line["total"], order.currency).value_or(Money()).minor;
        if (fee > 0) {
            order.items << lineOf(line, order.currency);
            subtotal.minor = addedWithinRange(subtotal.minor, fee);
        } else if (order.discount) {
            order.discount->minor = addedWithinRange(order.discount->minor, -fee);
        }
    }
    QStringList methods;
    for (const QJsonValue line : json["shipping_lines"].toArray()) {
        order.shippingLines << lineOf(line, order.currency);
        methods << plainTextFrom(line["method_title"]);
    }
    order.shippingMethod = joinedParts(methods, ", ");
    if (order.total) {
        order.subtotal = subtotal;
        order.shippingPaid = sumOf(order.shippingLines, &OrderItem::total, order.currency);
        order.shippingTax = sumOf(order.shippingLines, &OrderItem::tax, order.currency);
        fitToTotal(order, products, step);
    }
    if (order.total && order.tax) {
        fitToTax(order, step);
    }
}

QJsonArray refundLinesFor(const Intent &intent, const Money &amount, const Order &order)
{
    const QList<ReturnableItem> lines = linesLeftOf(order);
    QList<ItemCount> chosen = refundInputOf(intent).items;
    bool hasAmounts = true;
    if (chosen.isEmpty() && amount == leftOf(order)) {
        for (const ReturnableItem &line : lines) {
            chosen.append({line.item.id, line.left});
        }
        // After a refund of a plain amount, nobody knows which lines the rest is for.
        const RuleResult<Money> price = priceOf(chosen, lines);
        hasAmounts = price && price->minor <= amount.minor;
    }
    QJsonArray json;
    for (const ReturnableItem &line : lines) {
        const auto wanted = std::ranges::find(chosen, line.item.id, &ItemCount::id);
        if (wanted == chosen.end() || wanted->quantity == 0 || (!hasAmounts && !restocks(intent))) {
            continue;
        }
        if (line.item.id != shippingLineId) {
            json << refundLine(line, wanted->quantity, hasAmounts);
            continue;
        }
        for (const OrderItem &shipping : hasAmounts ? order.shippingLines : QList<OrderItem>()) {
            json << refundLine({shipping, 1}, 1, true);
        }
    }
    return json;
}

} // namespace portal::woo
