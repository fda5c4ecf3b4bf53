#include "app/sandbox/Faults.h"

#include <QDateTime>
#include <QLocale>

namespace sandbox {
namespace {

Response scriptedReply(const QJsonObject &fault)
{
    Response reply{fault["status"].toInt(), fault["body"].toString().toUtf8()};
    const QJsonObject headers = fault["headers"].toObject();
    for (const QString &name : headers.keys()) {
        reply.headers.insert(name.toLower().toUtf8(), headers[name].toString().toUtf8());
    }
    return reply;
}

} // namespace

std::optional<QString> Faults::arm(const QJsonObject &fault)
{
    const QString kind = fault["kind"].toString();
    const QString on = fault["on"].toString("writes");
    Fault armed{.onReads = on == "reads" || on == "all",
                .onWrites = on == "writes" || on == "all",
                .count = fault["count"].toInteger(1),
                .delay =
                    std::chrono::milliseconds(fault["delay_ms"].toInt(kind == "slow" ? 3000 : 0))};
    if (!(armed.onReads || armed.onWrites) || armed.count < 1) {
        return R"("on" is reads, writes or all, and "count" is at least 1.)";
    }

    if (kind == "slow") {
        armed.reachesApi = true;
    } else if (kind == "lose_reply" || kind == "lose_request") {
        armed.reachesApi = kind == "lose_reply";
        armed.reply = {.hangUp = true};
    } else if (kind == "error_before_commit" || kind == "error_after_commit") {
        armed.reachesApi = kind == "error_after_commit";
        armed.reply =
            errorResponse(armed.reachesApi ? 500 : 503, "internal_error", "A fault on request.");
    } else if (kind == "unauthorized") {
        armed.reply = errorResponse(401, "unauthorized", "A fault on request.");
    } else if (kind == "rate_limited") {
        armed.reply = errorResponse(429, "rate_limited", "A fault on request.");
        armed.reply->headers.insert("retry-after",
                                    QByteArray::number(fault["retry_after"].toInt(1)));
    } else if (std::ranges::count(checkoutMishaps, kind) > 0) {
        armed.reachesApi = true;
        armed.mishap = kind;
    } else if (kind == "reply" && fault["status"].toInt() >= 200 && fault["status"].toInt() < 600) {
        armed.reachesApi = fault["commit"].toBool();
        armed.reply = scriptedReply(fault);
    } else {
        return R"("kind" is slow, lose_reply, lose_request, error_before_commit, )"
               R"(error_after_commit, unauthorized, rate_limited, captured_but_not_placed, )"
               R"(payment_outcome_indeterminate, crash_after_placing, or reply with a "status".)";
    }
    m_armed.append(armed);
    return std::nullopt;
}

void Faults::clear()
{
    m_armed.clear();
}

Response Faults::handle(const Request &request, const std::function<Response(const Request &)> &api)
{
    constexpr qsizetype keptRequests = 10'000;
    const QString id = QString("req_%1").arg(++m_requestCount);
    m_requests.append(
        {{"id", id},
         {"method", QString::fromLatin1(request.method)},
         {"path", '/' + request.path.join('/')},
         {"query", request.query.toString(QUrl::FullyDecoded)},
         {"has_idempotency_key", request.headers.contains("idempotency-key")},
         {"idempotency_key", QString::fromUtf8(request.headers.value("idempotency-key"))},
         {"body", QString::fromUtf8(request.body.left(1000))}});
    if (m_requests.size() > keptRequests) {
        m_requests.removeFirst();
    }

    const Fault fault = take(request);
    Request passed = request;
    passed.mishap = fault.mishap;
    const Response real = fault.reachesApi ? api(passed) : Response();
    Response response = fault.reply.value_or(real);
    response.delay = fault.delay;
    response.headers.insert(
        "date", QLocale::c()
                    .toString(QDateTime::currentDateTimeUtc(), "ddd, dd MMM yyyy HH:mm:ss 'GMT'")
                    .toLatin1());
    response.headers.insert("x-request-id", id.toLatin1());
    return response;
}

QJsonArray Faults::requests() const
{
    QJsonArray requests;
    for (const QJsonObject &request : m_requests) {
        requests.append(request);
    }
    return requests;
}

Faults::Fault Faults::take(const Request &request)
{
    const auto match = std::ranges::find_if(m_armed, [&](const Fault &fault) {
        if (!fault.mishap.isEmpty()) {
            return request.path.endsWith("checkout");
        }
        return request.method == "GET" ? fault.onReads : fault.onWrites;
    });
    if (match == m_armed.end()) {
        return {.reachesApi = true};
    }
    const Fault fault = *match; // NOLINT(performance-unnecessary-copy-*): it may be erased below
    if (--match->count == 0) {
        m_armed.erase(match);
    }
    return fault;
}

} // namespace sandbox
