#include "core/domain/operation/Inputs.h"

#include "core/domain/operation/Keys.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace portal {
namespace {

/// An object, so that neither the order of the lines nor their splitting changes the fingerprint.
QJsonObject countsToJson(const QList<ItemCount> &counts)
{
    QJsonObject json;
    for (const auto &[id, quantity] : counts) {
        json[id] = json.value(id).toInteger() + quantity;
    }
    return json;
}

QList<ItemCount> countsIn(const QJsonObject &json)
{
    QList<ItemCount> counts;
    for (const QString &id : json.keys()) {
        counts.append({id, json[id].toInteger()});
    }
    return counts;
}

QJsonObject inputOf(const Intent &intent)
{
    return QJsonDocument::fromJson(intent.input.toUtf8()).object();
}

/// For input that is left out of the fingerprint.
Intent withExtraInput(Intent intent, const QString &name, const QJsonValue &value)
{
    QJsonObject json = inputOf(intent);
    json[name] = value;
    intent.input = QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    return intent;
}

Intent keyed(Intent intent, const QString &subject, int sequence = 0)
{
    intent.sequence = sequence;
    intent.key = keyFor(intent.action, subject, sequence);
    return intent;
}

} // namespace

Intent partialRefundIntent(StoreId store, const OrderId &order, int sequence,
                           const RefundInput &input)
{
    QJsonObject json{{"amount", input.amount.minor},
                     {"currency", input.amount.currency},
                     {"payment", input.paymentId},
                     {"items", countsToJson(input.items)}};
    // Only where there is one, so that stored refunds keep their fingerprints.
    if (input.extraMinor != 0) {
        json["extra"] = input.extraMinor;
    }
    Intent intent = intentFor(store, Action::Refund, order, json);
    intent.sequence = sequence;
    intent.key = partialRefundKey(order, sequence);
    return intent;
}

Intent returnIntent(StoreId store, const OrderId &order, int sequence, const ReturnInput &input)
{
    return keyed(intentFor(store, Action::Return, order,
                           {{"person", input.personId}, {"items", countsToJson(input.items)}}),
                 order.text(), sequence);
}

Intent receiveIntent(StoreId store, const OrderId &order, const ReceiveInput &input)
{
    return keyed(intentFor(store, Action::Receive, order,
                           {{"return", input.returnId}, {"charge", input.chargeId}}),
                 input.returnId);
}

Intent reorderIntent(StoreId store, const OrderId &order, int sequence, const ReorderInput &input)
{
    const Intent intent =
        intentFor(store, Action::Reorder, order,
                  {{"customer", input.customerRef}, {"variants", countsToJson(input.variants)}});
    // The customer's account follows from the order, and some stored reorders lack it.
    return keyed(withExtraInput(intent, "person", input.personId), order.text(), sequence);
}

Intent catalogIntent(StoreId store, Action action, const CatalogInput &input)
{
    if (action == Action::AddVariant) {
        return keyed(
            intentFor(store, action, {},
                      {{"slug", input.slug}, {"sku", input.sku}, {"price", input.priceMinor}}),
            input.sku);
    }
    return keyed(intentFor(store, action, {}, {{"slug", input.slug}, {"name", input.name}}),
                 input.slug);
}

Intent withRestocking(Intent refund)
{
    return withExtraInput(std::move(refund), "restock", true);
}

bool restocks(const Intent &refund)
{
    return inputOf(refund).value("restock").toBool();
}

RefundInput refundInputOf(const Intent &intent)
{
    const QJsonObject json = inputOf(intent);
    return {{json["amount"].toInteger(), json["currency"].toString()},
            json["payment"].toString(),
            countsIn(json["items"].toObject()),
            json["extra"].toInteger()};
}

ReturnInput returnInputOf(const Intent &intent)
{
    const QJsonObject json = inputOf(intent);
    return {json["person"].toString(), countsIn(json["items"].toObject())};
}

ReceiveInput receiveInputOf(const Intent &intent)
{
    const QJsonObject json = inputOf(intent);
    return {json["return"].toString(), json["charge"].toString()};
}

ReorderInput reorderInputOf(const Intent &intent)
{
    const QJsonObject json = inputOf(intent);
    return {json["customer"].toString(), countsIn(json["variants"].toObject()),
            json["person"].toString()};
}

CatalogInput catalogInputOf(const Intent &intent)
{
    const QJsonObject json = inputOf(intent);
    return {json["slug"].toString(), json["name"].toString(), json["sku"].toString(),
            json["price"].toInteger()};
}

} // namespace portal
