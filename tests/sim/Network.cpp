#include "tests/sim/Network.h"

#include "tests/sim/FlightdeckModel.h"

using namespace std::chrono_literals;

namespace portal::sim {
namespace {

constexpr Duration deadline = 30s;

/// Often none: a fault that is always there hides what only the others can reach.
double rateUpTo(double highest, test::Dice &dice)
{
    return dice.chance(0.4) ? 0 : dice.fraction() * highest;
}

} // namespace

Network::Network(Run &run, StoreModel &store)
    : m_run(run),
      m_store(store),
      m_rates{.lostRequest = rateUpTo(0.3, run.dice),
              .lostReply = rateUpTo(0.3, run.dice),
              .delay = rateUpTo(0.3, run.dice),
              .repeat = rateUpTo(0.3, run.dice),
              .errorBeforeCommit = rateUpTo(0.2, run.dice),
              .errorAfterCommit = rateUpTo(0.2, run.dice),
              .garbledReply = rateUpTo(0.1, run.dice),
              .unauthorized = rateUpTo(0.05, run.dice),
              .rateLimited = rateUpTo(0.1, run.dice),
              .foreignRefusal = rateUpTo(0.05, run.dice)},
      m_slowestTrip(run.dice.oneOf<Duration>({5ms, 150ms, 1500ms}))
{}

void Network::carry(const HttpRequest &request, int desk, const Transport::Handler &reply)
{
    const auto answerOnce =
        [pending = std::make_shared<Transport::Handler>(reply)](const HttpResult &result) {
            if (*pending) {
                std::exchange(*pending, nullptr)(result);
            }
        };
    const auto answer = [this, answerOnce](const HttpResult &result) {
        m_run.after(travelTime(), [answerOnce, result] { answerOnce(result); });
    };
    if (!m_run.isCalm && m_run.time.now() < m_offlineUntil) {
        m_run.after(1ms, [answerOnce] { answerOnce(test::neverConnected()); });
        return;
    }
    // The request may still arrive after its sender has given up.
    m_run.after(deadline, [answerOnce] { answerOnce(test::lost()); });
    if (const std::optional<HttpResult> turnedAway = turnAway()) {
        answer(*turnedAway);
        return;
    }
    deliver(request, desk, travelTime(),
            [this, answer](const HttpResult &result) { answer(spoil(result)); });
    // Nothing that a client does can save a write with no key from this.
    const bool survivesRepeat = !request.body || m_store.enforces(m_store.keyOf(request));
    if (survivesRepeat && strikes(m_rates.repeat, "repeated delivery")) {
        deliver(request, desk, m_run.dice.between(0ms, 20s), [](const HttpResult &) {});
    }
}

void Network::goOffline(Duration period)
{
    m_run.note("outage");
    m_offlineUntil = m_run.time.now() + period;
}

bool Network::isCarrying(std::optional<int> desk, const QString &key) const
{
    return std::ranges::any_of(m_inTheAir.keys(), [&](const std::pair<int, QString> &write) {
        return write == std::pair(desk.value_or(write.first), key) && m_inTheAir[write] > 0;
    });
}

bool Network::strikes(double rate, const char *fault)
{
    if (m_run.isCalm || !m_run.dice.chance(rate)) {
        return false;
    }
    m_run.note(fault);
    return true;
}

std::optional<HttpResult> Network::turnAway()
{
    if (strikes(m_rates.lostRequest, "lost request")) {
        return test::lost();
    }
    if (strikes(m_rates.errorBeforeCommit, "5xx before commit")) {
        return refusal(503, "internal_error");
    }
    if (strikes(m_rates.unauthorized, "401")) {
        return refusal(401, "unauthorized");
    }
    if (strikes(m_rates.rateLimited, "429")) {
        HttpResult limited = refusal(429, "rate_limited");
        limited.headers["retry-after"] = QByteArray::number(m_run.dice.between(0, 10));
        return limited;
    }
    if (strikes(m_rates.foreignRefusal, "4xx from a proxy")) {
        return test::answer(403, "<html>Blocked");
    }
    return std::nullopt;
}

HttpResult Network::spoil(const HttpResult &answer)
{
    if (strikes(m_rates.lostReply, "lost reply")) {
        return test::lost();
    }
    if (strikes(m_rates.errorAfterCommit, "5xx after commit")) {
        return refusal(500, "internal_error");
    }
    return strikes(m_rates.garbledReply, "garbled reply")
               ? test::answer(answer.status, answer.body.left(1))
               : answer;
}

Duration Network::travelTime()
{
    if (strikes(m_rates.delay, "delay")) {
        return m_run.dice.between(1s, m_run.dice.chance(0.2) ? deadline + 10s : 8s);
    }
    return m_run.dice.between(1ms, m_slowestTrip);
}

void Network::deliver(const HttpRequest &request, int desk, Duration delay,
                      const Transport::Handler &answer)
{
    const std::pair write(desk, m_store.keyOf(request));
    ++m_inTheAir[write];
    m_run.after(delay, [this, request, write, answer] {
        --m_inTheAir[write];
        m_store.serve(request, write.first, answer);
    });
}

} // namespace portal::sim
