#include "core/team/TeamChannel.h"

#include "core/base/Assert.h"
#include "core/base/Text.h"
#include "core/storage/Database.h"

#include <QJsonArray>
#include <QSysInfo>

namespace portal {

TeamChannel::TeamChannel(Database &outbox, Journal &journal, Environment &environment,
                         TeamConnector connector, const QString &password)
    : m_outbox(outbox),
      m_journal(journal),
      m_environment(environment),
      m_connector(std::move(connector)),
      m_password(password)
{}

void TeamChannel::call(QObject *context, const Request &request, const Callback<TeamAnswer> &done)
{
    m_calls.append({context, request, done});
    startNext();
}

void TeamChannel::reset(const QString &password)
{
    m_password = password.isEmpty() ? m_password : password;
    m_serverFor.clear();
    enter(TeamState::Connecting, {});
}

/// Never at once: the caller may be in a transaction, and others may have more to ask.
void TeamChannel::startNext()
{
    if (m_underWay.isActive() || m_calls.isEmpty()) {
        return;
    }
    m_environment.clock.after({}, m_underWay.renew(), [this] {
        const Result<std::optional<Membership>> stored = m_outbox.read(
            [](Sql &sql) -> Result<std::optional<Membership>> { return membership::read(sql); });
        if (!stored) {
            finish(failureOf(stored));
        } else if (!*stored) {
            finish(failure(ErrorCode::Refused, Tr::tr("This desk is in no team.")));
        } else if (m_serverFor != (*stored)->database + (*stored)->deskUid) {
            connectFor(**stored);
        } else {
            send(**stored);
        }
    });
}

void TeamChannel::connectFor(const Membership &membership)
{
    // A server that trusts this computer needs no password, so a keychain that fails is no error.
    const auto use = [this, membership](const Result<QString> &password) {
        m_server = m_connector(membership.database, password.value_or(QString()));
        m_serverFor = membership.database + membership.deskUid;
        connect(m_server.get(), &TeamServer::hasNews, this, &TeamChannel::hasNews);
        send(membership);
    };
    if (m_password.isEmpty()) {
        m_environment.secrets.read(membership.keychainEntry(), m_underWay.context(), use);
    } else {
        use(m_password);
    }
}

void TeamChannel::send(const Membership &membership)
{
    const Call call = m_calls.first();
    Result<QJsonObject> request = call.context ? call.request(membership) : QJsonObject();
    if (!request || request->isEmpty()) {
        finish(request.map([&](const QJsonObject &) { return TeamAnswer{{}, membership}; }));
        return;
    }
    QJsonArray seen;
    for (const QJsonObject &each :
         {membership.seen, m_seenInEpoch == membership.epoch ? m_seen : QJsonObject()}) {
        if (!each.isEmpty()) {
            seen << each;
        }
    }
    request->insert("format", TeamServer::format);
    request->insert("team", membership.teamUid);
    request->insert("epoch", membership.epoch);
    request->insert("seen", seen);
    request->insert("desk", membership.deskUid);
    request->insert("computer", QSysInfo::machineHostName());
    request->insert("unattended", m_isUnattended);

    PORTAL_ASSERT(!m_outbox.isInTransaction());
    m_server->call(*request, m_underWay.context(),
                   [this, membership](const Result<QJsonObject> &reply) {
                       finish(answerFrom(reply, membership));
                   });
}

Result<TeamAnswer> TeamChannel::answerFrom(const Result<QJsonObject> &reply,
                                           const Membership &asked)
{
    if (!reply) {
        const Error &error = reply.error();
        if (error.code == ErrorCode::TeamUnavailable) {
            enter(TeamState::Unreachable, error.message);
        } else if (QList{ErrorCode::NoCredential, ErrorCode::NoPassword, ErrorCode::NoTeam,
                         ErrorCode::NewerFormat}
                       .contains(error.code)) {
            m_serverFor.clear(); // The keychain may have a better password next time.
            enter(TeamState::Refused, error.message);
        }
        return failureOf(reply);
    }
    enter(TeamState::Online, {});
    if (reply->contains("new_epoch")) {
        emit hasNews();
        return membership::startOver(m_outbox, m_journal, asked.epoch,
                                     reply->value("new_epoch").toString())
            .and_then([]() -> Result<TeamAnswer> {
                return failure(
                    ErrorCode::Overtaken,
                    Tr::tr("The team's database has gone back to an earlier state. This desk is "
                           "publishing its work again, and what was unsettled is in review."));
            });
    }
    m_seenInEpoch = asked.epoch;
    m_seen = reply->value("seen").toObject();
    return TeamAnswer{*reply, asked};
}

void TeamChannel::finish(const Result<TeamAnswer> &answer)
{
    const Call call = m_calls.takeFirst();
    m_underWay.cancel();
    startNext();
    if (call.context) {
        call.done(answer);
    }
}

void TeamChannel::enter(TeamState state, const QString &problem)
{
    const bool isNew = m_state != state || m_problem != problem;
    m_state = state;
    m_problem = problem;
    if (isNew) {
        emit stateChanged();
    }
}

} // namespace portal
