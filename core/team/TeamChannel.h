#pragma once

#include "core/base/CancelToken.h"
#include "core/stores/Environment.h"
#include "core/team/Membership.h"
#include "core/team/TeamServer.h"

#include <QPointer>

namespace portal {

struct TeamAnswer
{
    QJsonObject body;
    Membership asked; ///< as it was when the request left
};

/// A member's calls to the team's database, one at a time. Each says what this desk has seen
/// before, which is how a database that has gone back in time is noticed.
class TeamChannel final : public QObject
{
    Q_OBJECT

public:
    /// Writes the request at the moment that it leaves. An empty one is answered without a call.
    using Request = std::function<Result<QJsonObject>(const Membership &)>;

    /// `password` stands in for the keychain, unless it is empty.
    TeamChannel(Database &outbox, Journal &journal, Environment &environment,
                TeamConnector connector, const QString &password);

    void call(QObject *context, const Request &request, const Callback<TeamAnswer> &done);
    /// Drops the connection. A `password` is used from then on, until the program ends.
    void reset(const QString &password = {});
    void setUnattended() { m_isUnattended = true; }

    TeamState state() const { return m_state; }
    /// Why it is not online.
    const QString &problem() const { return m_problem; }

signals:
    void stateChanged();
    void hasNews();

private:
    struct Call
    {
        QPointer<QObject> context;
        Request request;
        Callback<TeamAnswer> done;
    };

    void startNext();
    void connectFor(const Membership &membership);
    void send(const Membership &membership);
    Result<TeamAnswer> answerFrom(const Result<QJsonObject> &reply, const Membership &asked);
    void finish(const Result<TeamAnswer> &answer);
    void enter(TeamState state, const QString &problem);

    Database &m_outbox;
    Journal &m_journal;
    Environment &m_environment;
    TeamConnector m_connector;
    QString m_password;
    bool m_isUnattended = false;

    std::unique_ptr<TeamServer> m_server;
    QString m_serverFor; ///< the database and the desk that it was made for
    QList<Call> m_calls; ///< the first is under way while `m_underWay` is active
    CancelToken m_underWay;
    QString m_seenInEpoch;
    QJsonObject m_seen; ///< which may be later than what is on disk
    TeamState m_state = TeamState::Connecting;
    QString m_problem;
};

} // namespace portal
