#include "core/backends/stripe/StripeHttp.h"

#include "core/backends/JsonFields.h"

#include <QJsonDocument>

namespace portal::stripe {
namespace {

HttpRequest bareRequest(const QUrl &address, const QStringList &path)
{
    // Without a version, each account would answer in the one that it was opened with.
    return {.url = urlBelow(address, QStringList{"v1"} + path),
            .headers = {{"Accept", "application/json"}, {"Stripe-Version", "2026-12-16.endive"}}};
}

} // namespace

HttpRequest getting(const QUrl &address, const QStringList &path, const Parameters &query)
{
    HttpRequest request = bareRequest(address, path);
    request.url.setQuery(QString::fromLatin1(encoded(query)));
    return request;
}

HttpRequest postingForm(const QUrl &address, const QStringList &path, const Parameters &form)
{
    HttpRequest request = bareRequest(address, path);
    request.method = Method::Post;
    request.headers.insert("Content-Type", "application/x-www-form-urlencoded");
    request.body = encoded(form);
    return request;
}

std::optional<StoreError> errorIn(const HttpResult &result)
{
    const QJsonValue error = QJsonDocument::fromJson(result.body).object().value("error");
    if (!error["type"].isString()) {
        return std::nullopt;
    }
    return StoreError{lineFrom(error[error["code"].isString() ? "code" : "type"]),
                      lineFrom(error["message"])};
}

Problem missingPermission(const StoreError &error)
{
    return {
        forbiddenCode,
        Message::own(QT_TRANSLATE_NOOP("Portal", "This API key lacks a permission. Add it to "
                                                 "the key in Stripe's Dashboard, and try again. "
                                                 "Stripe says: %1"),
                     error.message)};
}

Reading<QJsonObject> objectIn(const HttpResult &result, const QString &kind)
{
    if (const std::optional<ReadFailure> general = generalReadFailure(result)) {
        return tl::unexpected(*general);
    }
    const QJsonObject body = QJsonDocument::fromJson(result.body).object();
    if (isSuccessStatus(result) && body["object"] == kind
        && (kind != "list" || body["data"].isArray())) {
        return body;
    }
    ReadFailure failure{ReadFault::NotJson, {}, evidenceOf(result)};
    const std::optional<StoreError> error = errorIn(result);
    if (!error) {
        failure.problem = {
            "unreadable_reply",
            Message::own(QT_TRANSLATE_NOOP("Portal",
                                           "The reply (HTTP %1) is not what Stripe sends. Check "
                                           "the store's address, and any firewall or proxy."),
                         result.status)};
        failure.evidence = body.isEmpty() ? failure.evidence : evidenceWithoutBody(result);
    } else if (error->code == "resource_missing") {
        failure.fault = ReadFault::NoSuchOrder;
        failure.problem = {"order_not_found", MessageId::NoSuchOrder};
    } else if (result.status == 403) {
        failure.problem = missingPermission(*error);
    } else {
        failure.problem = {"read_refused", Message(MessageId::ReadRefused, error->message)};
    }
    return tl::unexpected(failure);
}

} // namespace portal::stripe
