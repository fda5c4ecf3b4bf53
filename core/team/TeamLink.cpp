#include "core/team/TeamLink.h"

#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/storage/Database.h"
#include "core/team/TeamStores.h"

namespace portal {

TeamLink::TeamLink(Database &outbox, Journal &journal, StoreRegistry &registry,
                   Environment &environment, const TeamConnector &connector,
                   const QString &password)
    : m_outbox(outbox),
      m_registry(registry),
      m_channel(outbox, journal, environment, connector, password),
      m_sync(m_channel, outbox, journal, registry, environment.clock),
      m_claims(m_channel, outbox)
{
    connect(&m_channel, &TeamChannel::stateChanged, this, &TeamLink::changed);
    connect(&m_claims, &ClaimCalls::foundOutdated, &m_sync, &TeamSync::compare);
    connect(&m_sync, &TeamSync::exchanged, this, [this] {
        std::ignore = refresh(); // The next exchange meets the same failure, and reports it.
        if (std::exchange(m_shownProblem, problem()) != problem()) {
            emit changed();
        }
    });
}

Result<void> TeamLink::refresh()
{
    const auto identityOf = [](const std::optional<Membership> &membership) {
        const Membership known = membership.value_or(Membership());
        return std::tuple(known.deskUid, known.desk, known.epoch, known.rosterRevision);
    };
    const auto before = identityOf(m_membership);
    const Result<void> read = m_outbox.read([&](Sql &sql) -> Result<void> {
        m_membership = membership::read(sql);
        m_hasBacklog = m_membership && outgoing::hasBacklog(sql);
        if (identityOf(m_membership) != before) {
            m_roster = membership::rosterOf(sql);
            m_links = TeamStores(sql, m_registry).links();
        }
        return {};
    });
    if (!read) {
        m_membership.reset(); // So that all of it is read again.
    } else if (identityOf(m_membership) != before) {
        emit changed();
    }
    return read;
}

bool TeamLink::mayStart(const Operation &operation) const
{
    // Looking for a request's effect sends nothing, and so needs no claim.
    if (!m_membership || awaitsEffect(operation)) {
        return true;
    }
    // The database can judge a batch only once it has all of it.
    return state() == TeamState::Online && operation.isPublished() && !isBeingTakenBack(operation)
           && teamStoreOf(operation.store) && !leavesToSender(operation.store)
           && !(operation.batch && m_hasBacklog);
}

void TeamLink::acquire(const Operation &operation, QObject *context, const Answer &done)
{
    m_claims.ask(ClaimCalls::Kind::Claim, operation, m_links.value(operation.store), context, done);
}

void TeamLink::acknowledge(const Operation &operation, QObject *context, const Answer &done)
{
    m_claims.ask(ClaimCalls::Kind::Acknowledge, operation, m_links.value(operation.store), context,
                 done);
}

Member TeamLink::me() const
{
    return m_roster.member(m_membership.value_or(Membership()).login);
}

std::optional<TeamStore> TeamLink::teamStoreOf(StoreId store) const
{
    return m_roster.store(m_links.value(store));
}

QString TeamLink::problem() const
{
    if (!m_membership) {
        return {};
    }
    return m_channel.problem().isEmpty() ? m_sync.problem() : m_channel.problem();
}

bool TeamLink::leavesToSender(StoreId store) const
{
    const std::optional<TeamStore> teams = teamStoreOf(store);
    return teams && teams->isSenderOnly && (!m_isUnattended || me().role < Role::Manager);
}

void TeamLink::sendForOthers(const TeamSync::StoresWithRoom &stores)
{
    m_isUnattended = true;
    m_channel.setUnattended();
    m_sync.takeWaitingWork(
        [this, stores] { return me().role >= Role::Manager ? stores() : QList<StoreId>(); });
}

void TeamLink::ask(const QJsonObject &request, QObject *context, const Callback<QJsonObject> &done)
{
    m_sync.catchUp(context, [=, this](const Result<void> &ready) {
        if (!ready) {
            done(failureOf(ready));
            return;
        }
        m_channel.call(
            context, [request](const Membership &) { return request; },
            [=, this](const Result<TeamAnswer> &answer) {
                // It has taken effect even if the outbox cannot show that yet.
                m_sync.catchUp(context, [answer, done](const Result<void> &) {
                    done(answer.map([](const TeamAnswer &given) { return given.body; }));
                });
            });
    });
}

Callback<QJsonObject> withoutAnswer(const Callback<void> &done)
{
    return
        [done](const Result<QJsonObject> &answer) { done(answer.map([](const QJsonObject &) {})); };
}

} // namespace portal
