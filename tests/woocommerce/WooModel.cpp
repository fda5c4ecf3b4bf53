#include "tests/woocommerce/WooModel.h"

#include "tests/support/Fakes.h"

#include <QJsonDocument>

namespace portal::test {
namespace {

double amountIn(const QJsonValue &text)
{
    return text.toString().toDouble();
}

QString decimal(double amount, int places)
{
    return QString::number(amount, 'f', places);
}

QJsonValue withFields(const QJsonValue &body, const QStringList &fields)
{
    if (body.isArray()) {
        QJsonArray list;
        for (const QJsonValue entry : body.toArray()) {
            list << withFields(entry, fields);
        }
        return list;
    }
    QJsonObject kept;
    for (const QString &field : fields) {
        kept.insert(field, body[field]);
    }
    return kept;
}

QJsonObject withDecimals(QJsonObject refund, const QUrlQuery &query, int decimals)
{
    refund["amount"] =
        decimal(amountIn(refund["amount"]),
                query.hasQueryItem("dp") ? query.queryItemValue("dp").toInt() : decimals);
    return refund;
}

bool removeById(QJsonArray &list, int id)
{
    const auto found = std::find_if(list.begin(), list.end(),
                                    [&](const QJsonValue &each) { return each["id"] == id; });
    if (found == list.end()) {
        return false;
    }
    list.erase(found);
    return true;
}

} // namespace

HttpResult WooModel::serve(const HttpRequest &request)
{
    const QUrlQuery query(
        QUrl::fromPercentEncoding(request.url.query(QUrl::FullyEncoded).toLatin1()));
    QString method = request.method == Method::Post ? "POST" : "GET";
    method = query.hasQueryItem("_method") ? query.queryItemValue("_method") : method;
    const std::optional<Answer> refusal = refusalOf(request);
    Answer reply = refusal
                       ? *refusal
                       : route(method, request.url.path().section("/wp-json/", 1).split('/'), query,
                               QJsonDocument::fromJson(request.body.value_or("")).object());
    if (reply.status < 300 && !reply.body.isNull() && query.hasQueryItem("_fields")) {
        reply.body = withFields(reply.body, query.queryItemValue("_fields").split(','));
    }
    HttpResult result =
        answer(reply.status,
               QJsonDocument::fromVariant(reply.body.toVariant()).toJson(QJsonDocument::Compact));
    if (request.url.path().endsWith("/v3/orders") && reply.status == 200) {
        result.headers["x-wp-total"] = QByteArray::number(m_matches);
    }
    return dated(result, m_clock.now());
}

WooModel::Answer WooModel::error(int status, const QString &code, const QString &message)
{
    const bool isBare = code == "woocommerce_rest_cannot_create_order_refund";
    return {status,
            QJsonObject{{"code", code},
                        {"message", message},
                        {"data", isBare ? QJsonValue(status) : QJsonObject{{"status", status}}}}};
}

std::optional<WooModel::Answer> WooModel::refusalOf(const HttpRequest &request)
{
    const QString given =
        QString::fromLatin1(QByteArray::fromBase64(request.headers["Authorization"].mid(6)));
    const bool isWrite = request.method != Method::Get;
    if (given == key || (given == readOnlyKey && !isWrite)) {
        return std::nullopt;
    }
    if (given == readOnlyKey) {
        return error(401, "woocommerce_rest_authentication_error",
                     "The API key provided does not have write permissions.");
    }
    if (given.section(':', 0, 0) == QString(key).section(':', 0, 0) && given.contains(':')) {
        return error(401, "woocommerce_rest_authentication_error", "Consumer secret is invalid.");
    }
    const int status = given == subscribersKey ? 403 : 401;
    return isWrite
               ? error(status, "woocommerce_rest_cannot_create",
                       "Sorry, you are not allowed to create resources.")
               : error(status, "woocommerce_rest_cannot_view", "Sorry, you cannot list resources.");
}

QJsonObject WooModel::toJson(const ShopOrder &order)
{
    QJsonArray refunds;
    for (const QJsonValue refund : order.refunds) {
        refunds << QJsonObject{{"id", refund["id"]},
                               {"reason", refund["reason"]},
                               {"total", decimal(-amountIn(refund["amount"]), order.decimals)},
                               {"total_tax", decimal(refund["tax"].toDouble(), order.decimals)}};
    }
    QJsonObject json = order.json;
    json["refunds"] = refunds;
    return json;
}

WooModel::Answer WooModel::route(const QString &method, const QStringList &path,
                                 const QUrlQuery &query, const QJsonObject &body)
{
    const QString start = method + ' ' + path.mid(0, 3).join('/');
    if (path.size() == 3 && start == "POST wc-sample/v1/orders") {
        return createOrder(body);
    }
    if (path.size() == 3 && start == "GET wc/v3/orders") {
        return listOrders(query);
    }
    if (start == "GET wc/v3/refunds") {
        return listRefunds(query);
    }
    if (start == "GET wc/v3/payment_gateways") {
        QJsonArray gateways;
        for (const char *id : {"bacs", "cheque", "cod"}) {
            gateways << QJsonObject{{"id", id}, {"method_supports", QJsonArray{"products"}}};
        }
        return {200, gateways << QJsonObject{
                         {"id", "sample"}, {"method_supports", QJsonArray{"products", "refunds"}}}};
    }
    if (path.value(2) != "orders" || path.value(3).toInt() == 0) {
        return error(404, "rest_no_route",
                     "No route was found matching the URL and request method.");
    }
    const auto order = m_orders.find(path[3].toInt());
    if (order == m_orders.end()) {
        return error(404, "woocommerce_rest_shop_order_invalid_id",
                     path.size() == 4 ? "Invalid ID." : "Invalid order ID.");
    }
    return routeToOrder(*order, QStringList{method, path[0], path.value(4)}.join(' ').trimmed(),
                        path.value(5).toInt(), query, body);
}

WooModel::Answer WooModel::routeToOrder(ShopOrder &order, const QString &route, int part,
                                        const QUrlQuery &query, const QJsonObject &body)
{
    if (route == "GET wc-sample") {
        return {200, QJsonObject{{"paid", order.paid}, {"stock", 10 - order.mugsSold}}};
    }
    if (route == "POST wc-sample") {
        order.fault = body["fault"].toString();
        return {200, body};
    }
    if (route == "GET wc") {
        return {200, toJson(order)};
    }
    if (route == "POST wc") {
        return update(order, body);
    }
    if (route == "POST wc refunds") {
        return refund(order, query, body);
    }
    if (route == "GET wc notes") {
        return {200, order.notes};
    }
    if (route == "POST wc notes") {
        order.notes.prepend(
            QJsonObject{{"id", ++m_lastId}, {"note", body["note"]}, {"date_created_gmt", now()}});
        return {201, order.notes.first()};
    }
    // Neither of these moves the order's time.
    if (removeById(route == "DELETE wc notes" ? order.notes : order.refunds, part)) {
        return {200, QJsonObject{{"id", part}}};
    }
    return error(404, "woocommerce_rest_invalid_id", "Invalid resource ID.");
}

WooModel::Answer WooModel::createOrder(const QJsonObject &asked)
{
    const int id = ++m_lastId;
    const int decimals = asked["decimals"].toInt(2);
    const int scale = asked["scale"].toInt(1);
    const bool isPaid = asked["paid"].toBool(true);
    const QString gateway = asked["gateway"].toString("sample");
    const auto money = [&](double amount) { return decimal(amount * scale, decimals); };
    const auto line = [&](double total, QJsonObject fields) {
        fields["id"] = ++m_lastId;
        fields["total"] = money(total);
        fields["total_tax"] = money(total / 10);
        fields["taxes"] = QJsonArray{QJsonObject{{"id", 1}, {"total", money(total / 10)}}};
        return fields;
    };
    const auto product = [&](const char *name, const char *sku, int price, int quantity) {
        return line(price * quantity, {{"name", name},
                                       {"sku", sku},
                                       {"price", price * scale},
                                       {"quantity", quantity},
                                       {"subtotal", money(price * quantity)}});
    };
    const QJsonObject address{{"first_name", "Sample"},         {"last_name", "Customer"},
                              {"address_1", "1 Sample Street"}, {"city", "Sampleford"},
                              {"postcode", "ZZ1 9QX"},          {"country", "GB"},
                              {"phone", "+44 20 7946 0100"}};
    QJsonObject billing = address;
    billing["email"] = "customer@example.test";
    const QJsonObject json{
        {"id", id},
        {"number", asked["number"].toString(QString::number(id))},
        {"status", isPaid ? "processing" : "pending"},
        {"currency", asked["currency"].toString("USD")},
        {"total", money(55)},
        {"total_tax", money(5)},
        {"discount_total", money(0)},
        {"shipping_total", money(5)},
        {"billing", billing},
        {"shipping", address},
        {"payment_method", gateway},
        {"payment_method_title", gateway == "sample" ? "Sample card" : "Bank transfer"},
        {"transaction_id", isPaid ? "sample_" + QString::number(id) : ""},
        {"date_created_gmt", now()},
        {"date_modified_gmt", now()},
        {"date_paid_gmt", isPaid ? now() : QJsonValue()},
        {"date_completed_gmt", QJsonValue()},
        {"line_items",
         QJsonArray{product("Mug &amp; saucer", "MUG", 10, 3), product("Poster", "POSTER", 15, 1)}},
        {"shipping_lines", QJsonArray{line(5, {{"method_title", "Sample post"}})}},
        {"fee_lines", QJsonArray()},
        {"meta_data", QJsonArray()}};
    m_orders[id] = {.json = json, .decimals = decimals, .mugsSold = isPaid ? 3 : 0};
    return {200, QJsonObject{{"id", id}}};
}

WooModel::Answer WooModel::listOrders(const QUrlQuery &query)
{
    const int perPage = query.queryItemValue("per_page").toInt();
    if (perPage > 100) {
        return error(400, "rest_invalid_param", "Invalid parameter(s): per_page");
    }
    const QStringList only = query.queryItemValue("include").split(',', Qt::SkipEmptyParts);
    QList<const ShopOrder *> matches;
    for (const auto &[id, order] : std::as_const(m_orders).asKeyValueRange()) {
        if (order.json["date_modified_gmt"].toString() > query.queryItemValue("modified_after")
            && (only.isEmpty() || only.contains(QString::number(id)))) {
            matches.prepend(&order);
        }
    }
    m_matches = matches.size();
    QJsonArray page;
    for (const ShopOrder *order : matches.mid(query.queryItemValue("offset").toInt(), perPage)) {
        page << toJson(*order);
    }
    return {200, page};
}

WooModel::Answer WooModel::listRefunds(const QUrlQuery &query) const
{
    const QStringList only = query.queryItemValue("include").split(',');
    QJsonArray list;
    for (const ShopOrder &order : m_orders) {
        for (const QJsonValue refund : order.refunds) {
            if (only.contains(QString::number(refund["id"].toInt()))) {
                list << withDecimals(refund.toObject(), query, order.decimals);
            }
        }
    }
    return {200, list};
}

WooModel::Answer WooModel::update(ShopOrder &order, const QJsonObject &body)
{
    if (order.fault == "cannot_cancel") {
        return error(503, "busy", "Try again later.");
    }
    const QJsonValue change = body["meta_data"][0];
    if (change.isObject()) {
        order.json["meta_data"] = change["value"].isNull() ? QJsonArray() : QJsonArray{change};
    }
    if (body["status"] == "refunded" && order.refunds.isEmpty()) {
        refund(order, {},
               {{"amount", order.json["total"]},
                {"reason", "Order fully refunded."},
                {"api_refund", false}});
    } else if (body["status"] == "completed") {
        order.json["date_completed_gmt"] = now();
    } else if (body["status"] == "cancelled") {
        order.mugsSold = 0;
    }
    order.json["status"] = body["status"].toString(order.json["status"].toString());
    order.json["date_modified_gmt"] = now();
    return {200, toJson(order)};
}

WooModel::Answer WooModel::refund(ShopOrder &order, const QUrlQuery &query, const QJsonObject &body)
{
    const auto fail = [](const char *message) {
        return error(500, "woocommerce_rest_cannot_create_order_refund", message);
    };
    const bool pays = body["api_refund"].toBool(true);
    double left = amountIn(order.json["total"]) - amountIn(body["amount"]);
    for (const QJsonValue earlier : std::as_const(order.refunds)) {
        left -= amountIn(earlier["amount"]);
    }
    constexpr double nothing = 1e-6;
    if (left < -nothing) {
        return fail("Invalid refund amount.");
    }
    if (pays && order.json["payment_method"] != "sample") {
        return fail("The payment gateway for this order does not support automatic refunds.");
    }
    const QString fault =
        pays && order.fault != "cannot_cancel" ? std::exchange(order.fault, {}) : QString();
    if (pays && fault != "declines" && fault != "dies_before_paying") {
        order.paid << body["amount"];
    }
    if (fault == "declines" || fault == "pays_then_fails") {
        return fail(fault == "declines" ? "The card has expired." : "The provider did not answer.");
    }
    const bool dies = fault.startsWith("dies");
    QJsonObject made{{"id", ++m_lastId},
                     {"parent_id", order.json["id"]},
                     {"date_created_gmt", now()},
                     {"amount", body["amount"]},
                     {"reason", body["reason"].toString()},
                     {"refunded_payment", pays && !dies},
                     {"meta_data", dies ? QJsonArray() : body["meta_data"].toArray()}};
    const int mugsSold = order.mugsSold;
    addLines(made, order, body);
    order.refunds.prepend(made);
    if (dies) {
        order.mugsSold = mugsSold;
        return {200, {}};
    }
    if (left < nothing) {
        order.json["status"] = "refunded";
    }
    order.json["date_modified_gmt"] = now();
    return {201, withDecimals(made, query, order.decimals)};
}

void WooModel::addLines(QJsonObject &refund, ShopOrder &order, const QJsonObject &body)
{
    QJsonArray products;
    QJsonArray shipping;
    double tax = 0;
    for (const QJsonValue asked : body["line_items"].toArray()) {
        const QJsonArray origin{QJsonObject{{"key", "_refunded_item_id"},
                                            {"value", QString::number(asked["id"].toInt())}}};
        QJsonObject line{{"id", ++m_lastId}, {"meta_data", origin}};
        tax -= amountIn(asked["refund_tax"][0]["refund_total"]);
        if (asked["id"] == order.json.value("shipping_lines")[0]["id"]) {
            shipping << line;
            continue;
        }
        line["quantity"] = -asked["quantity"].toInt();
        products << line;
        if (body["api_restock"].toBool(true)
            && asked["id"] == order.json.value("line_items")[0]["id"]) {
            order.mugsSold -= asked["quantity"].toInt();
        }
    }
    refund["line_items"] = products;
    refund["shipping_lines"] = shipping;
    refund["fee_lines"] = QJsonArray();
    refund["tax"] = tax;
}

} // namespace portal::test
