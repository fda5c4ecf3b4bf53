#pragma once

#include "core/base/Clock.h"
#include "core/http/Transport.h"
#include "core/stores/SecretStore.h"

#include <QJsonObject>
#include <QPointer>

#include <map>

namespace portal::test {

/// Time that moves only when told to.
class VirtualClock final : public Clock
{
public:
    Instant now() const override { return m_start + m_elapsed; }
    void after(Duration delay, QObject *context, std::function<void()> task) override;

    void advance(Duration period);

    /// Sets the wall time forward or back, as a person or a time server would. No timer moves.
    void jump(Duration change) { m_start += change; }

private:
    struct Timer
    {
        QPointer<QObject> context;
        std::function<void()> task;
    };

    Instant m_start = std::chrono::sys_days(std::chrono::year(2030) / 1 / 1);
    Duration m_elapsed{};
    std::multimap<Duration, Timer> m_timers;
};

/// Answers each request from `respond`, after `latency`.
class ScriptedTransport final : public Transport
{
public:
    explicit ScriptedTransport(Clock &clock) : m_clock(clock) {}

    void send(const HttpRequest &request, QObject *context, Handler done) override;
    qsizetype writeCount() const;

    std::function<HttpResult(const HttpRequest &)> respond;
    /// In place of `respond`, for a server that takes time of its own.
    std::function<void(const HttpRequest &, const Handler &)> serve;
    std::function<Duration(const HttpRequest &)> latency = [](auto &) { return Duration(10); };
    QList<HttpRequest> requests;
    int mostInFlight = 0;

private:
    Clock &m_clock;
    int m_inFlight = 0;
};

class MemorySecrets final : public SecretStore
{
public:
    explicit MemorySecrets(bool available = true) : isAvailable(available) {}

    void read(const QString &name, QObject *context, Callback<QString> done) override;
    void write(const QString &name, const QString &secret, QObject *context,
               Callback<void> done) override;
    void remove(const QString &name, QObject *context, Callback<void> done) override;

    bool isAvailable;

private:
    QMap<QString, QString> m_entries;
};

/// Refuses every call, and so has no state.
SecretStore &missingKeychain();

HttpResult answer(int status, const QByteArray &body = "{}");
HttpResult answer(int status, const QJsonObject &body);
/// With the Date header of a server whose clock says `now`.
HttpResult dated(HttpResult result, Instant now);
HttpResult lost();
HttpResult neverConnected();

} // namespace portal::test
