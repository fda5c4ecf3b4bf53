#include "core/backends/woocommerce/WooHttp.h"

#include "core/backends/JsonFields.h"
#include "core/backends/woocommerce/WooValues.h"

#include <QJsonDocument>

namespace portal::woo {
namespace {

Problem notWooCommerce(const HttpResult &result)
{
    if (result.status == 404) {
        return {"unreadable_reply",
                Message::own(QT_TRANSLATE_NOOP(
                    "Portal",
                    "This address has no WordPress API (HTTP 404). Check the address, and that "
                    "WordPress's permalinks are not set to Plain."))};
    }
    return {
        "unreadable_reply",
        Message::own(
            QT_TRANSLATE_NOOP(
                "Portal",
                "The reply (HTTP %1) is not what WooCommerce sends. A firewall, a security plugin "
                "or a maintenance page may be in the way. Check the address, and ask the shop's "
                "host to let /wp-json/wc/ through."),
            result.status)};
}

bool isAnswer(const HttpResult &result)
{
    return !generalReadFailure(result) && isSuccessStatus(result);
}

} // namespace

HttpRequest requestTo(const QUrl &address, const QStringList &path, const Parameters &query)
{
    // Many WordPress sites have a page cache in front of them.
    HttpRequest request{.url = urlBelow(address, QStringList{"wp-json", "wc", "v3"} + path),
                        .headers = {{"Accept", "application/json"}, {"Cache-Control", "no-cache"}}};
    request.url.setQuery(QString::fromLatin1(encoded(query)));
    return request;
}

std::optional<StoreError> errorIn(const HttpResult &result)
{
    const QJsonObject body = QJsonDocument::fromJson(result.body).object();
    if (!body["code"].isString() || !body["message"].isString() || !body.contains("data")) {
        return std::nullopt;
    }
    return StoreError{lineFrom(body["code"]), plainTextFrom(body["message"])};
}

Message whyKeyIsRefused(const HttpResult &result)
{
    const std::optional<StoreError> error = errorIn(result);
    if (!error) {
        return Message::own(QT_TRANSLATE_NOOP(
            "Portal", "Something in front of WooCommerce asks for a password of its own. Ask the "
                      "shop's host to let /wp-json/wc/ through."));
    }
    // A wrong secret and a read-only key differ only in words, which the shop translates.
    if (error->code == "woocommerce_rest_authentication_error") {
        return Message::own(
            QT_TRANSLATE_NOOP(
                "Portal", "WooCommerce says: \"%1\" To refund, a key needs its own consumer secret "
                          "and the permission Read/Write."),
            error->message);
    }
    return Message::own(QT_TRANSLATE_NOOP(
        "Portal",
        "WooCommerce does not know this consumer key. The whole key is the consumer key, "
        "a colon and the consumer secret. If that is right, the shop's host keeps https or "
        "the Authorization header from WordPress."));
}

Problem missingRight(const StoreError &error)
{
    return {forbiddenCode,
            Message::own(
                QT_TRANSLATE_NOOP(
                    "Portal",
                    "The key's WordPress user lacks a right (%1). Make the key for a shop manager, "
                    "and try again."),
                error.message)};
}

ReadFailure failureIn(const HttpResult &result)
{
    if (std::optional<ReadFailure> general = generalReadFailure(result)) {
        // A firewall's challenge is often a 503.
        if (result.status == 503 && !errorIn(result)) {
            general->problem.message = notWooCommerce(result).message;
        }
        return *general;
    }
    const std::optional<StoreError> error =
        isSuccessStatus(result) ? std::nullopt : errorIn(result);
    ReadFailure failure{ReadFault::NotJson, notWooCommerce(result),
                        isSuccessStatus(result) ? evidenceWithoutBody(result) : evidenceOf(result)};
    if (!error) {
        return failure;
    }
    if (result.status == 403) {
        failure.problem = missingRight(*error);
    } else if (error->code == "rest_no_route") {
        failure.problem.message = Message::own(QT_TRANSLATE_NOOP(
            "Portal", "WordPress answers, but lacks a part of WooCommerce's API. Check that "
                      "WooCommerce 9.0 or later is active."));
    } else if (error->code.endsWith("invalid_id")) {
        failure.fault = ReadFault::NoSuchOrder;
        failure.problem = {"order_not_found", MessageId::NoSuchOrder};
    } else {
        failure.problem = {"read_refused", Message(MessageId::ReadRefused, error->message)};
    }
    return failure;
}

Reading<QJsonArray> listIn(const HttpResult &result)
{
    const QJsonDocument body = QJsonDocument::fromJson(result.body);
    if (!isAnswer(result) || !body.isArray()) {
        return tl::unexpected(failureIn(result));
    }
    return body.array();
}

Reading<QJsonObject> objectIn(const HttpResult &result)
{
    const QJsonObject body = QJsonDocument::fromJson(result.body).object();
    if (!isAnswer(result) || idFrom(body["id"]).isEmpty()) {
        return tl::unexpected(failureIn(result));
    }
    return body;
}

} // namespace portal::woo
