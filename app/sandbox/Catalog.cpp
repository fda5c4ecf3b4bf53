#include "app/sandbox/Shop.h"

namespace sandbox {
namespace {

Response createWithSlug(Call &call, const QString &kind)
{
    const QJsonObject &body = call.body;
    const QString slug = body["slug"].toString();
    if (slug.isEmpty() || body["name"].toString().isEmpty()) {
        return errorResponse(422, "invalid_body", "The body needs slug and name.");
    }
    // What the real store means by this is not known; a slug is only a way to ask for it.
    if (slug.startsWith("platform-")) {
        return errorResponse(409, "scope_escalation", "That slug is outside this key's scope.");
    }
    const QJsonObject created{{"slug", slug}, {"name", body["name"]}};
    return call.books.addRecord(kind, slug, created)
               ? jsonResponse(201, {{kind, created}})
               : errorResponse(409, "slug_exists", "There is a " + kind + " with that slug.");
}

QString variantIdOf(const QString &sku)
{
    return "variant-" + sku;
}

} // namespace

Response createProduct(Call &call)
{
    return createWithSlug(call, "product");
}

Response createCollection(Call &call)
{
    return createWithSlug(call, "collection");
}

Response createVariant(Call &call)
{
    constexpr qint64 highestPrice = 1'000'000'000;
    const std::optional<QJsonObject> product = call.books.record("product", call.subject);
    if (!product) {
        return errorResponse(404, "product_not_found", "No such product.");
    }
    const QString sku = call.body.value("sku").toString();
    const qint64 price = call.body.value("price_cents").toInteger(-1);
    if (sku.isEmpty() || price < 0 || price > highestPrice) {
        return errorResponse(422, "invalid_body", "The body needs sku and price_cents.");
    }
    const QString id = variantIdOf(sku);
    const QJsonObject created{{"id", id},
                              {"product_slug", call.subject},
                              {"product_name", product->value("name")},
                              {"sku", sku},
                              {"price_cents", price}};
    return !sampleVariant(id, "usd") && call.books.addRecord("variant", id, created)
               ? jsonResponse(201, {{"variant", created}})
               : errorResponse(409, "sku_exists", "There is a variant with that SKU.");
}

std::optional<QJsonObject> variantForSale(Books &books, const QString &id, const QString &currency)
{
    const std::optional<QJsonObject> sample = sampleVariant(id, currency);
    return sample ? sample : books.record("variant", id);
}

} // namespace sandbox
