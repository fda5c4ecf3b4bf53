#include "core/outbox/Dispatcher.h"

#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/PrecheckRules.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

// Polling, unlike a timer for each due time, is not fooled by other processes or a clock's jumps.
constexpr Duration tickInterval = 200ms;

// Beside an attempt that takes longer, the wait for the disk is too small to be worth filling.
constexpr Duration quickAttempt = 250ms;

// For each slot: one that uses it, one that is being committed, and one that waits to send.
constexpr int mostAttempts = 3 * RequestSlots::count;

} // namespace

Dispatcher::Dispatcher(Database &database, Journal &journal, StoreLink &link, TeamClaims &team,
                       const LastSeen &lastSeen, Environment &environment, const QString &onlyKey,
                       QObject *parent)
    : QObject(parent),
      m_journal(journal),
      m_queries(database, link.profile().id),
      m_link(link),
      m_team(team),
      m_lastSeen(lastSeen),
      m_environment(environment),
      m_onlyKey(onlyKey)
{}

void Dispatcher::start()
{
    connect(&m_link.requestSlots(), &RequestSlots::freed, this, &Dispatcher::pump);
    connect(&m_link.health(), &StoreHealth::cameBack, this, &Dispatcher::wake);
    connect(&m_journal, &Journal::changed, this, &Dispatcher::pumpSoon);
    connect(&m_journal, &Journal::urged, this, [this](StoreId store) {
        if (store == m_link.profile().id) {
            m_failedProbes = 0;
            m_rest.cancel();
        }
    });
    wake();
    m_link.whenKeyKnown(this, [this](const Result<void> &) {
        m_environment.clock.after({}, this, [this] { tick(); });
    });
}

void Dispatcher::stop()
{
    m_isStopped = true;
    for (Attempt *attempt : m_inFlight.values()) {
        attempt->abandon();
    }
}

void Dispatcher::tick()
{
    m_environment.clock.after(tickInterval, this, [this] { tick(); });
    m_restsUntilTick = false;
    m_hasTicked = true;
    pump();
}

void Dispatcher::wake()
{
    if (const Result<void> woken = m_journal.wake(m_link.profile().id, m_onlyKey); !woken) {
        emit failed(woken.error());
    }
}

void Dispatcher::pumpSoon()
{
    if (!std::exchange(m_pumpsSoon, true)) {
        m_environment.clock.after({}, this, [this] {
            m_pumpsSoon = false;
            pump();
        });
    }
}

void Dispatcher::pump()
{
    if (m_restsUntilTick || m_isStopped) {
        return;
    }
    // While attempts are running, the profile and the leases are checked only once a tick. Each
    // attempt reads the profile itself.
    const bool looksAround = std::exchange(m_hasTicked, false) || m_inFlight.isEmpty();
    const Result<void> started = (looksAround ? lookAround() : Result<void>()).and_then([this] {
        return startDueAttempts();
    });
    if (!started) {
        m_restsUntilTick = true;
        emit failed(started.error());
    } else if (m_inFlight.isEmpty()) {
        emit idle();
    }
}

Result<void> Dispatcher::lookAround()
{
    return m_link.refresh().and_then([this] { return m_team.refresh(); }).and_then([this] {
        return m_journal.expireLeases(m_link.profile().id, m_inFlight.keys());
    });
}

Result<void> Dispatcher::startDueAttempts()
{
    if (m_rest.isActive() || m_link.status().gate != Gate::Open
        || m_link.requestSlots().free() == 0) {
        return {};
    }
    const Instant now = m_environment.clock.now();
    m_earlyClaims.removeIf([&](QMap<qint64, EarlyClaim>::iterator claim) {
        return std::chrono::abs(now - claim->askedAt) > schedule::oldestReading;
    });
    const bool looksAhead =
        m_isSendingForTeam && !m_link.claims() && m_earlyClaims.size() < RequestSlots::count / 2;
    // Those in flight still look due while their pre-check runs.
    const int wanted = m_link.requestSlots().free() + int(m_inFlight.size())
                       + (looksAhead ? 2 * RequestSlots::count : 0);
    // Held actions are left alone. Backing them off would delay another process that has their
    // secret.
    return m_queries.due(now, wanted, m_onlyKey, m_link.heldActions())
        .map([&](const QList<Operation> &due) {
            for (const Operation &operation : due) {
                if (m_inFlight.contains(operation.id) || !m_team.mayStart(operation)) {
                    continue;
                }
                if (m_link.requestSlots().free() > 0 && m_inFlight.size() < mostAttempts) {
                    startAttempt(operation);
                } else if (looksAhead) {
                    claimEarly(operation);
                }
            }
        });
}

/// So that no request slot stands empty while the team's database is asked.
void Dispatcher::claimEarly(const Operation &operation)
{
    if (m_earlyClaims.contains(operation.id) || !operation.isPublished()
        || awaitsEffect(operation)) {
        return;
    }
    m_earlyClaims[operation.id] = {operation.version, m_environment.clock.now()};
    m_team.acquire(operation, this,
                   [this, id = operation.id, version = operation.version](
                       const std::optional<TeamClaims::Refusal> &refusal) {
                       if (const auto claim = m_earlyClaims.find(id);
                           claim != m_earlyClaims.end() && claim->version == version) {
                           claim->isGiven = !refusal;
                       }
                   });
}

void Dispatcher::startAttempt(const Operation &operation)
{
    auto *attempt =
        new Attempt(operation, m_journal, m_link, m_team, m_lastSeen, m_environment, this);
    m_inFlight.insert(operation.id, attempt);
    connect(attempt, &Attempt::finished, this,
            [this, id = operation.id,
             began = m_environment.clock.now()](const std::optional<Error> &error) {
                m_inFlight.remove(id);
                m_isStoreQuick = m_environment.clock.now() - began < quickAttempt;
                restAfterProbe();
                // After an error no back-off was stored, so the operation may be due again at once.
                m_restsUntilTick = m_restsUntilTick || error;
                if (error && error->code != ErrorCode::Overtaken) {
                    emit failed(*error);
                }
            });
    connect(attempt, &Attempt::succeeded, this, &Dispatcher::succeeded);
    m_isSendingForTeam = operation.isPublished();
    const EarlyClaim claim = m_earlyClaims.take(operation.id);
    attempt->start(claim.isGiven && claim.version == operation.version, m_isStoreQuick);
}

/// Pauses between tries while the store is unreachable. Otherwise thousands of waiting operations
/// would each find that out in turn.
void Dispatcher::restAfterProbe()
{
    if (m_rest.isActive() || !m_link.status().unreachable) {
        return;
    }
    m_rest.renew();
    const Duration rest = schedule::backOff(++m_failedProbes, m_environment.random());
    m_environment.clock.after(std::min(rest, schedule::longestRestWhileOffline), m_rest.context(),
                              [this] { m_rest.cancel(); });
}

} // namespace portal
