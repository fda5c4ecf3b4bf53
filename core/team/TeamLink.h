#pragma once

#include "core/outbox/TeamClaims.h"
#include "core/team/ClaimCalls.h"
#include "core/team/TeamSync.h"

namespace portal {

/// This process's connection to its desk's team. On a desk that works alone it stands idle, and
/// lets everything be sent.
class TeamLink final : public QObject, public TeamClaims
{
    Q_OBJECT

public:
    /// `password` stands in for the keychain, unless it is empty.
    TeamLink(Database &outbox, Journal &journal, StoreRegistry &registry, Environment &environment,
             const TeamConnector &connector, const QString &password);

    Result<void> refresh() override;
    bool mayStart(const Operation &operation) const override;
    void acquire(const Operation &operation, QObject *context, const Answer &done) override;
    void acknowledge(const Operation &operation, QObject *context, const Answer &done) override;

    // As of the latest refresh.
    const std::optional<Membership> &membership() const { return m_membership; }
    const Roster &roster() const { return m_roster; }
    Member me() const;
    /// Nothing for a store that is not the team's.
    std::optional<TeamStore> teamStoreOf(StoreId store) const;

    TeamState state() const { return m_channel.state(); }
    /// Why this desk and its team are not in step; empty while they are.
    QString problem() const;
    /// Whether this process leaves the store's sending to an unattended sender.
    bool leavesToSender(StoreId store) const;

    TeamSync &sync() { return m_sync; }
    TeamChannel &channel() { return m_channel; }
    /// Makes this process an unattended sender.
    void sendForOthers(const TeamSync::StoresWithRoom &stores);
    /// Makes one call between two exchanges, so that the outbox shows its effect afterwards.
    void ask(const QJsonObject &request, QObject *context, const Callback<QJsonObject> &done);

signals:
    /// The membership, the roster or the connection.
    void changed();

private:
    Database &m_outbox;
    StoreRegistry &m_registry;
    TeamChannel m_channel;
    TeamSync m_sync;
    ClaimCalls m_claims;
    std::optional<Membership> m_membership;
    Roster m_roster;
    QMap<StoreId, QString> m_links;
    bool m_hasBacklog = false;
    bool m_isUnattended = false;
    QString m_shownProblem;
};

/// For a call of which only the success matters.
Callback<QJsonObject> withoutAnswer(const Callback<void> &done);

} // namespace portal
