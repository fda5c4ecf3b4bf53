#include "tests/support/Fakes.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QLocale>

namespace portal::test {
namespace {

tl::unexpected<Error> noKeychain()
{
    return failure(ErrorCode::NoCredential, "The system keychain is not available.");
}

} // namespace

void VirtualClock::after(Duration delay, QObject *context, std::function<void()> task)
{
    m_timers.emplace(m_elapsed + delay, Timer{context, std::move(task)});
}

void VirtualClock::advance(Duration period)
{
    const Duration end = m_elapsed + period;
    while (!m_timers.empty() && m_timers.begin()->first <= end) {
        const auto due = m_timers.extract(m_timers.begin());
        m_elapsed = due.key();
        if (due.mapped().context) {
            due.mapped().task();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    m_elapsed = end;
}

void ScriptedTransport::send(const HttpRequest &request, QObject *context, Handler done)
{
    requests.append(request);
    mostInFlight = std::max(mostInFlight, ++m_inFlight);
    const auto reply = [this, delay = latency(request), context = QPointer(context),
                        done = std::move(done)](const HttpResult &result) {
        if (context) {
            m_clock.after(delay, context, [this, result, done] {
                --m_inFlight;
                done(result);
            });
        }
    };
    if (serve) {
        serve(request, reply);
    } else {
        reply(respond(request));
    }
}

qsizetype ScriptedTransport::writeCount() const
{
    return std::ranges::count_if(requests,
                                 [](const HttpRequest &each) { return each.body.has_value(); });
}

void MemorySecrets::read(const QString &name, QObject * /*context*/, Callback<QString> done)
{
    done(isAvailable ? Result<QString>(m_entries.value(name)) : noKeychain());
}

void MemorySecrets::write(const QString &name, const QString &secret, QObject * /*context*/,
                          Callback<void> done)
{
    if (!isAvailable) {
        done(noKeychain());
        return;
    }
    m_entries[name] = secret;
    done({});
}

void MemorySecrets::remove(const QString &name, QObject * /*context*/, Callback<void> done)
{
    m_entries.remove(name);
    done({});
}

SecretStore &missingKeychain()
{
    static MemorySecrets missing(false);
    return missing;
}

HttpResult answer(int status, const QByteArray &body)
{
    return {.delivery = Delivery::Answered, .status = status, .body = body};
}

HttpResult answer(int status, const QJsonObject &body)
{
    return answer(status, QJsonDocument(body).toJson());
}

HttpResult dated(HttpResult result, Instant now)
{
    result.headers["date"] =
        QLocale::c()
            .toString(toLocalTime(now).toUTC(), "ddd, dd MMM yyyy HH:mm:ss 'GMT'")
            .toLatin1();
    return result;
}

HttpResult lost()
{
    return {.delivery = Delivery::Lost, .failure = Message::verbatim("dropped")};
}

HttpResult neverConnected()
{
    return {.delivery = Delivery::NeverConnected, .failure = Message::verbatim("refused")};
}

} // namespace portal::test
