#include "core/backends/medusa/MedusaHttp.h"

#include "core/backends/HttpReplies.h"
#include "core/backends/medusa/MedusaJson.h"

#include <QJsonDocument>
#include <QUrlQuery>

namespace portal::medusa {

HttpRequest requestTo(const QUrl &address, const QStringList &path,
                      const QList<std::pair<QString, QString>> &query)
{
    HttpRequest request{.url = urlBelow(address, QStringList{"admin"} + path),
                        .headers = {{"Accept", "application/json"}}};
    QUrlQuery parameters;
    parameters.setQueryItems(query);
    request.url.setQuery(parameters);
    return request;
}

tl::unexpected<ReadFailure> notMedusa(const HttpResult &result)
{
    return tl::unexpected(ReadFailure{
        ReadFault::NotJson,
        {"unreadable_reply",
         Message::own(QT_TRANSLATE_NOOP("Portal",
                                        "The reply (HTTP %1) is not what Medusa 2 sends. Check "
                                        "the store's address and kind, and any proxy."),
                      result.status)},
        evidenceOf(result)});
}

Reading<QJsonObject> bodyOf(const HttpResult &result)
{
    if (const std::optional<ReadFailure> general = generalReadFailure(result)) {
        return tl::unexpected(*general);
    }
    const QJsonObject body = QJsonDocument::fromJson(result.body).object();
    if (isSuccessStatus(result)) {
        return body;
    }
    const std::optional<StoreError> error = errorFrom(body);
    if (!error) {
        return notMedusa(result);
    }
    if (error->code == "not_found") {
        return tl::unexpected(ReadFailure{ReadFault::NoSuchOrder,
                                          {"order_not_found", MessageId::NoSuchOrder},
                                          evidenceOf(result)});
    }
    return tl::unexpected(
        ReadFailure{ReadFault::NotJson,
                    {"read_refused", Message(MessageId::ReadRefused, error->message)},
                    evidenceOf(result)});
}

} // namespace portal::medusa
