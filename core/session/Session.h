#pragma once

#include "core/outbox/Journal.h"
#include "core/session/OpenStore.h"
#include "core/session/SessionLog.h"
#include "core/session/SessionOptions.h"
#include "core/team/TeamLink.h"

#include <map>

namespace portal {

/// An open data folder. It only holds the parts together: the classes beside it are the use cases.
class Session final
{
public:
    static Result<std::unique_ptr<Session>> open(const SessionOptions &options,
                                                 Environment &environment);

    const SessionOptions &options() const { return m_options; }
    Environment &environment() { return m_environment; }
    Database &outbox() { return *m_outbox; }
    StoreRegistry &registry() { return m_registry; }
    Journal &journal() { return m_journal; }
    SessionLog &log() { return m_log; }
    TeamLink &team() { return m_team; }

    /// Who the history names from now on, in every program that opens this folder. In a team, that
    /// is always the login.
    Result<void> setClerkName(const QString &name);

    /// The store that the options name, or the only one.
    Result<OpenStore *> selectedStore();
    Result<OpenStore *> storeNamed(const QString &name);
    Result<OpenStore *> store(StoreId id);
    Result<QList<OpenStore *>> stores();

private:
    Session(const SessionOptions &options, Environment &environment, std::unique_ptr<Database> lock,
            std::unique_ptr<Database> outbox);
    Result<void> takeUpClerkName();
    void actAs(const QString &name);

    SessionOptions m_options;
    Environment &m_environment;
    std::unique_ptr<Database> m_lock; ///< keeps a restore away
    std::unique_ptr<Database> m_outbox;
    StoreRegistry m_registry;
    Journal m_journal;
    SessionLog m_log;
    TeamLink m_team;
    QString m_ownName; ///< for when the desk is in no team
    std::optional<StoreId> m_ownerOfApiKey;
    std::map<StoreId, std::unique_ptr<OpenStore>> m_stores;
};

} // namespace portal
