#include "core/domain/operation/Inputs.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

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

Intent keyed(Intent intent, const QString &subject, int sequence = 1)
{
    intent.key = keyFor(intent.action, subject, sequence);
    return intent;
}

} // namespace

Intent partialRefundIntent(StoreId store, const OrderId &order, int sequence,
                           const RefundInput &input)
{
    Intent intent = intentFor(store, Action::Refund, order,
                              {{"amount", input.amount.minor},
                               {"currency", input.amount.currency},
                               {"payment", input.paymentId},
                               {"items", countsToJson(input.items)}});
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
    QJsonObject json{{"customer", input.customerRef}, {"variants", countsToJson(input.variants)}};
    Intent intent = intentFor(store, Action::Reorder, order, json);
    // Not in the fingerprint: it follows from the order, and some stored reorders lack it.
    json["person"] = input.personId;
    intent.input = QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    return keyed(intent, order.text(), sequence);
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

RefundInput refundInputOf(const Intent &intent)
{
    const QJsonObject json = inputOf(intent);
    return {{json["amount"].toInteger(), json["currency"].toString()},
            json["payment"].toString(),
            countsIn(json["items"].toObject())};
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

Result<void> checkSequence(int sequence)
{
    if (sequence < 1 || sequence > highestSequence) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("A sequence number is a whole number from 1 to %1.").arg(highestSequence));
    }
    return {};
}

Result<CatalogInput> checkedCatalogInput(Action action, const CatalogInput &typed)
{
    static const QRegularExpression slug(R"(\A[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,127}\z)");
    static const QRegularExpression line(R"(\A[^\p{Cc}\p{Zl}\p{Zp}]{1,255}\z)");
    constexpr qint64 highestPrice = 1'000'000'000'000;
    const auto invalid = [](const QString &rule) { return failure(ErrorCode::InvalidInput, rule); };
    const CatalogInput input{typed.slug.trimmed(), typed.name.trimmed(), typed.sku.trimmed(),
                             typed.priceMinor};
    if (!slug.match(input.slug).hasMatch()) {
        return invalid(Tr::tr("A slug is one word of up to 128 letters, digits, - _ or ., as in "
                              "blue-mug, and starts with a letter or digit."));
    }
    if (action != Action::AddVariant) {
        return line.match(input.name).hasMatch()
                   ? Result<CatalogInput>(input)
                   : invalid(Tr::tr("A name is one line of 1 to 255 characters."));
    }
    if (!line.match(input.sku).hasMatch()) {
        return invalid(Tr::tr("A SKU is one line of 1 to 255 characters."));
    }
    if (input.priceMinor < 0 || input.priceMinor > highestPrice) {
        return invalid(Tr::tr("A price is a whole number of minor units from 0 to %1: 1250 for "
                              "$12.50.")
                           .arg(highestPrice));
    }
    return input;
}

} // namespace portal
