#include "core/backends/HttpReplies.h"

#include "core/domain/operation/Schedule.h"

#include <QJsonDocument>

using namespace std::chrono_literals;

namespace portal {
namespace {

std::optional<Instant> fromHttpDate(QByteArray text)
{
    const QDateTime time =
        QDateTime::fromString(QString::fromLatin1(text.replace("GMT", "+0000")), Qt::RFC2822Date);
    return time.isValid() ? std::optional(fromEpochMs(time.toMSecsSinceEpoch())) : std::nullopt;
}

Reply withoutVerdict(ReplyKind kind, const HttpResult &result)
{
    return {.kind = kind,
            .problem = {"no_verdict", Message(MessageId::ReplyInconclusive, result.status)},
            .evidence = evidenceOf(result)};
}

} // namespace

std::optional<Reply> generalReply(const HttpResult &result)
{
    const auto reply = [&](ReplyKind kind, const QString &code, const Message &message) {
        return Reply{.kind = kind, .problem = {code, message}, .evidence = evidenceOf(result)};
    };
    const int status = result.status;
    if (result.delivery == Delivery::NeverConnected) {
        return reply(ReplyKind::NeverConnected, "unreachable",
                     Message(MessageId::Unreachable, result.failure));
    }
    if (result.delivery == Delivery::Lost) {
        return reply(ReplyKind::Inconclusive, "no_reply",
                     Message(MessageId::NoReply, result.failure));
    }
    if (status >= 300 && status < 400) {
        return reply(ReplyKind::Redirected, "redirected", Message(MessageId::Redirected, status));
    }
    if (status == 401) {
        return reply(ReplyKind::Unauthorized, "unauthorized", MessageId::KeyNotAccepted);
    }
    if (status == 429) {
        return reply(ReplyKind::RateLimited, "rate_limited", MessageId::RateLimited);
    }
    if (status >= 500) {
        return reply(ReplyKind::Inconclusive, "server_error",
                     Message(MessageId::ServerError, status));
    }
    if (status < 200 || status == 202 || status == 408) {
        return withoutVerdict(ReplyKind::Inconclusive, result);
    }
    return std::nullopt;
}

ConnectionSign signByStatus(const HttpResult &result, Instant now)
{
    using enum ConnectionSign::Kind;
    if (result.delivery == Delivery::Lost) {
        return {None};
    }
    switch (generalReply(result).value_or(Reply()).kind) {
    case ReplyKind::NeverConnected:
        return {Unreachable};
    case ReplyKind::Unauthorized:
        return {Unauthorized};
    case ReplyKind::Redirected:
        return {Moved};
    case ReplyKind::RateLimited:
        return {Throttled, retryAfter(result, now)};
    default:
        return {Answered};
    }
}

std::optional<ReadFailure> generalReadFailure(const HttpResult &result)
{
    const std::optional<Reply> reply = generalReply(result);
    constexpr int notImplemented = 501;
    if (!reply || (result.delivery == Delivery::Answered && result.status == notImplemented)) {
        return std::nullopt;
    }
    ReadFault fault = ReadFault::StorePaused;
    if (reply->kind == ReplyKind::NeverConnected) {
        fault = ReadFault::NeverConnected;
    } else if (reply->kind == ReplyKind::Inconclusive) {
        fault = ReadFault::NoAnswer;
    }
    return ReadFailure{fault, reply->problem, reply->evidence};
}

bool isSuccessStatus(const HttpResult &result)
{
    return result.status / 100 == 2;
}

HttpRequest posting(const QJsonObject &body, HttpRequest request)
{
    request.method = Method::Post;
    request.headers.insert("Content-Type", "application/json");
    request.body = QJsonDocument(body).toJson(QJsonDocument::Compact);
    return request;
}

Problem unclearReply(const HttpResult &result)
{
    return {"no_verdict", Message(MessageId::ReplyUnclear, result.status)};
}

Problem notJson(const HttpResult &result)
{
    return {"unreadable_reply", Message(MessageId::ReplyNotJson, result.status)};
}

Reply foreignReply(const HttpResult &result)
{
    // The conflict may be with this very request, which the network has delivered twice.
    if (result.status == 409) {
        return withoutVerdict(ReplyKind::Unclear, result);
    }
    return {.kind = ReplyKind::Foreign,
            .problem = {"foreign_reply", Message(MessageId::ForeignReply, result.status)},
            .evidence = evidenceOf(result)};
}

ReadFailure anotherOrder(const OrderId &id, const HttpResult &result)
{
    return {ReadFault::AnotherOrder,
            {"other_order", Message(MessageId::AnotherOrder, id.text())},
            evidenceWithoutBody(result)};
}

ReadFailure unreadablePayments(const HttpResult &result)
{
    return {ReadFault::NotJson,
            {unreadablePaymentsCode, MessageId::UnreadablePayments},
            evidenceWithoutBody(result)};
}

Evidence evidenceWithoutBody(const HttpResult &result)
{
    Evidence evidence = evidenceOf(result);
    evidence.body.clear();
    return evidence;
}

Evidence evidenceOf(const HttpResult &result)
{
    constexpr qsizetype keptBodyBytes = 8192;
    constexpr qsizetype keptIdBytes = 200;
    return {
        result.status == 0 ? std::nullopt : std::optional(result.status),
        QString::fromUtf8(result.headers.value("x-request-id", result.headers.value("request-id"))
                              .left(keptIdBytes)),
        QString::fromUtf8(result.body.left(keptBodyBytes))};
}

std::optional<Instant> serverTimeOf(const HttpResult &result)
{
    return fromHttpDate(result.headers.value("date"));
}

Duration retryAfter(const HttpResult &result, Instant now)
{
    const QByteArray header = result.headers.value("retry-after").trimmed();
    Duration wait = 1s;
    bool isSeconds = false;
    if (const qint64 seconds = header.toLongLong(&isSeconds); isSeconds) {
        wait =
            std::chrono::seconds(std::clamp<qint64>(seconds, 0, schedule::longestRetryAfter / 1s));
    } else if (const std::optional<Instant> until = fromHttpDate(header)) {
        wait = *until - serverTimeOf(result).value_or(now);
    }
    return std::clamp(wait, schedule::firstBackOff, schedule::longestRetryAfter);
}

QUrl urlBelow(const QUrl &address, const QStringList &path)
{
    QByteArray url = address.toEncoded();
    for (const QString &segment : path) {
        url += '/' + QUrl::toPercentEncoding(segment);
    }
    return QUrl::fromEncoded(url);
}

QByteArray encoded(const Parameters &parameters)
{
    QByteArrayList pairs;
    for (const auto &[name, value] : parameters) {
        pairs << QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value);
    }
    return pairs.join('&');
}

} // namespace portal
