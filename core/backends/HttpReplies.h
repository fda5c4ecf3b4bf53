#pragma once

#include "core/domain/operation/Evidence.h"
#include "core/http/Transport.h"

#include <QJsonObject>

/// What HTTP itself says about an exchange, whichever backend it was with.
namespace portal {

/// An error in the store's own words.
struct StoreError
{
    QString code;
    QString message;
};

/// What one exchange shows about the connection to its store.
struct ConnectionSign
{
    enum class Kind { None, Answered, Unreachable, Unauthorized, Moved, Throttled };

    Kind kind = Kind::None;
    Duration wait{}; ///< for how long it is throttled
    Message cause;   ///< of a refused key, where the backend can tell it
};

ConnectionSign signByStatus(const HttpResult &result, Instant now);

/// The reply, where the connection or the status decides it. Nothing for a 2xx or an ordinary 4xx,
/// which only the backend can read.
std::optional<Reply> generalReply(const HttpResult &result);

/// The same for a read.
std::optional<ReadFailure> generalReadFailure(const HttpResult &result);

bool isSuccessStatus(const HttpResult &result);

/// `request` as a POST of that JSON.
HttpRequest posting(const QJsonObject &body, HttpRequest request);

Problem notJson(const HttpResult &result);

/// For a 2xx in the backend's own JSON that does not show the action as done.
Problem unclearReply(const HttpResult &result);

/// For a 4xx that is not in the backend's words.
Reply foreignReply(const HttpResult &result);

/// For an order that was read, and whose payments cannot be.
ReadFailure unreadablePayments(const HttpResult &result);

/// For a read that was answered with the order `id` in place of the one asked for.
ReadFailure anotherOrder(const OrderId &id, const HttpResult &result);

Evidence evidenceOf(const HttpResult &result);
/// For a reply that can hold a payment provider's secrets.
Evidence evidenceWithoutBody(const HttpResult &result);

/// The time by the server's clock, if it tells it.
std::optional<Instant> serverTimeOf(const HttpResult &result);

/// How long a 429 asks us to stay away.
Duration retryAfter(const HttpResult &result, Instant now);

/// `path` below the store's address, which may have a prefix of its own. Each part is one segment,
/// whatever characters it has.
QUrl urlBelow(const QUrl &address, const QStringList &path);

using Parameters = QList<std::pair<QString, QString>>;
/// As a query or a form has them.
QByteArray encoded(const Parameters &parameters);

} // namespace portal
