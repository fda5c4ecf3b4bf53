#include "core/backends/flightdeck/FlightdeckWrites.h"

#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"

#include <QJsonArray>

namespace portal::flightdeck {
namespace {

QJsonArray linesOf(const QList<ItemCount> &counts, const QString &idField)
{
    QJsonArray lines;
    for (const auto &[id, quantity] : counts) {
        lines << QJsonObject{{idField, id}, {"quantity", quantity}};
    }
    return lines;
}

QJsonObject returnBody(const Intent &intent)
{
    const ReturnInput input = returnInputOf(intent);
    return {{"order_id", intent.orderId.text()},
            {"person_id", input.personId},
            {"reason", markerFor(intent)},
            {"lines", linesOf(input.items, "order_item_id")}};
}

QJsonObject checkoutBody(const ReorderInput &input)
{
    QJsonObject body{{"customer_ref", input.customerRef},
                     {"items", linesOf(input.variants, "variant_id")},
                     {"apply_store_credit", true}};
    if (!input.personId.isEmpty()) {
        body["person_id"] = input.personId;
    }
    return body;
}

Write catalogWrite(Action action, const CatalogInput &input)
{
    if (action == Action::AddVariant) {
        return {{"merchant", "products", input.slug, "variants"},
                {{"sku", input.sku}, {"price_cents", input.priceMinor}}};
    }
    return {{"merchant", action == Action::AddProduct ? "products" : "collections"},
            {{"slug", input.slug}, {"name", input.name}}};
}

} // namespace

Write writeFor(const Intent &intent, const QString &tenant)
{
    switch (intent.action) {
    // No amount: a server that ignored one would pay in full.
    case Action::Refund:
        return {{"merchant", "orders", intent.orderId.text(), "refund"}};
    case Action::Cancel:
        return {{"merchant", "orders", intent.orderId.text(), "cancel"}};
    case Action::Return:
        return {{"tenants", tenant, "shopper", "returns"}, returnBody(intent), true};
    case Action::Receive: {
        const ReceiveInput input = receiveInputOf(intent);
        return {{"tenants", tenant, "returns", input.returnId, "receive"},
                {{"charge_id", input.chargeId}}};
    }
    case Action::Reorder:
        return {{"tenants", tenant, "checkout"}, checkoutBody(reorderInputOf(intent)), true};
    case Action::AddProduct:
    case Action::AddVariant:
    case Action::AddCollection:
        return catalogWrite(intent.action, catalogInputOf(intent));
    }
    Q_UNREACHABLE();
}

} // namespace portal::flightdeck
