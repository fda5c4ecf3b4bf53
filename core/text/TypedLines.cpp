#include "core/text/TypedLines.h"

#include "core/base/Text.h"
#include "core/domain/order/Returns.h"
#include "core/text/OrderText.h"

namespace portal {
namespace {

/// Those that `name` names exactly, or failing that, in another letter case.
template<typename Item, typename NamesOf>
QList<Item> namedAmong(const QList<Item> &all, const QString &name, NamesOf namesOf)
{
    QList<Item> found;
    for (const Qt::CaseSensitivity strictness : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        if (found.isEmpty()) {
            std::ranges::copy_if(all, std::back_inserter(found), [&](const Item &each) {
                return namesOf(each).contains(name, strictness);
            });
        }
    }
    return found;
}

QString choicesText(const QList<ReturnableItem> &items, QString OrderItem::*name)
{
    QStringList choices;
    for (const auto &[item, left, step] : items) {
        choices << QString("%1 (%2 × %3)")
                       .arg((item.*name).isEmpty() ? item.id : item.*name,
                            QString::number(*item.quantity), labelOf(item));
    }
    return clipped(choices.join(", "), 1000);
}

Result<ItemCount> itemNamedBy(const QString &line, const QList<ReturnableItem> &items)
{
    const QString name = line.section('=', 0, -2).trimmed();
    const int quantity = line.section('=', -1).toInt();
    if (name.isEmpty() || quantity < 1) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("\"%1\" is not an item and a quantity. Write SKU=QUANTITY, with a whole "
                   "number from 1, as in MUG-01=2.")
                .arg(clipped(line, 60)));
    }
    const QList<ReturnableItem> named = namedAmong(items, name, [](const ReturnableItem &each) {
        return QStringList{each.item.sku, each.item.id};
    });
    if (named.isEmpty()) {
        return failure(ErrorCode::NotFound,
                       Tr::tr("The order has no item \"%1\" that was paid for. It has: %2.")
                           .arg(clipped(name, 60), choicesText(items, &OrderItem::sku)));
    }
    if (named.size() > 1) {
        return failure(ErrorCode::Refused,
                       Tr::tr("Several of the order's items are \"%1\". Give the id of the one you "
                              "mean in its place: %2.")
                           .arg(clipped(name, 60), choicesText(named, &OrderItem::id)));
    }
    return ItemCount{named.first().item.id, quantity};
}

} // namespace

Result<QList<ItemCount>> itemsNamedBy(const QStringList &lines, const Order &order)
{
    QList<ReturnableItem> items = returnableItemsOf(order);
    items.removeIf([](const ReturnableItem &each) { return !each.item.isPaidFor; });
    return mapAll(lines, [&](const QString &line) { return itemNamedBy(line, items); });
}

Result<QString> paymentNamedBy(const QString &typed, const Order &order)
{
    QStringList choices;
    for (const OrderPayment &payment : order.payments.value_or(QList<OrderPayment>())) {
        const QString number = QString::number(choices.size() + 1);
        if (QStringList{payment.id, number}.contains(typed.trimmed(), Qt::CaseInsensitive)) {
            return payment.id;
        }
        choices << QString("%1 (%2)").arg(number, toText(payment.captured));
    }
    return failure(ErrorCode::NotFound,
                   Tr::tr("The order has no captured payment \"%1\". It has: %2.")
                       .arg(clipped(typed, 60),
                            choices.isEmpty() ? Tr::tr("none") : clipped(choices.join(", "), 600)));
}

Result<QString> returnNamedBy(const QString &typed, const Order &order)
{
    const QList<OrderReturn> named =
        namedAmong(order.returns.value_or(QList<OrderReturn>()), typed.trimmed(),
                   [](const OrderReturn &each) { return QStringList{each.id}; });
    // It goes into a path and a key as an order's id does, and so has the same rule.
    const std::optional<OrderId> id =
        OrderId::fromStore(named.size() == 1 ? named.first().id : typed.trimmed());
    if (!id) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("That is not a return's id. \"merchant-portal-cli return list\" "
                              "shows them."));
    }
    return named.size() == 1 ? named.first().id : id->text();
}

} // namespace portal
