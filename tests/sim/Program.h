#pragma once

#include "core/outbox/ClaimReleaser.h"
#include "core/outbox/Dispatcher.h"
#include "core/outbox/Watcher.h"
#include "core/team/TeamLink.h"
#include "tests/sim/Judge.h"
#include "tests/sim/Network.h"
#include "tests/sim/TeamModel.h"

namespace portal::sim {

/// What the programs on one computer share.
struct Computer
{
    int number = 0; ///< a restore gives it a new one, since its outbox then forgets what it did
    QString folder;
    Judge *judge = nullptr;
    TeamModel *team = nullptr; ///< which then judges in its place
    Duration clockError{};
    QHash<QString, Order> localCopy;
    QList<int> formerNumbers;

    QString outboxPath() const { return folder + "/outbox.sqlite"; }
    QString backupPath() const { return folder + "-backup.sqlite"; }
};

/// One process: the real journal, dispatcher and backend, on a clock that can stall and jump.
class Program final : private Clock, private Transport
{
public:
    Program(Run &run, Network &network, Computer &computer);

    /// False if the outbox cannot be opened.
    bool start();

    /// Its code runs on to the end of the present call, but nothing that it does has any effect.
    void kill();
    bool isDead() const { return m_isDead; }

    /// Strikes just after its next write has left, which chance alone would seldom hit.
    void atNextSend(const std::function<void()> &mishap) { m_atNextSend = mishap; }

    /// A page now and then, so that mishaps and people come between them.
    void unpackBatches();

    void stall(Duration period);

    /// Stalls, unless it is waiting for the store's answer.
    void napIfIdle(Duration period);
    bool isResponsive() const { return !m_isDead && m_run.time.now() >= m_stalledUntil; }

    /// As a person who quits.
    void quit();

    Instant now() const override { return m_run.time.now() + m_computer.clockError; }
    Journal &journal() { return *m_journal; }
    StoreRegistry &registry() { return *m_registry; }
    StoreLink &link() { return *m_link; }
    TeamLink &team() { return *m_team; }
    Database &outbox() { return *m_outbox; }
    OutboxQueries queries() { return {*m_outbox, m_link->profile().id}; }

private:
    class Server;

    void after(Duration delay, QObject *context, std::function<void()> task) override;
    void send(const HttpRequest &request, QObject *context, Handler done) override;
    void noteFailure(const Error &error);

    Run &m_run;
    Network &m_network;
    Computer &m_computer;
    bool m_isDead = false;
    std::function<void()> m_atNextSend;
    Instant m_stalledUntil;
    std::shared_ptr<int> m_heldByRequests = std::make_shared<int>();

    test::MemorySecrets m_secrets;
    Environment m_environment;
    std::unique_ptr<Database> m_outbox;
    std::unique_ptr<StoreRegistry> m_registry;
    std::unique_ptr<Journal> m_journal;
    std::unique_ptr<StoreLink> m_link;
    std::unique_ptr<TeamLink> m_team;
    std::unique_ptr<Dispatcher> m_dispatcher;
    std::unique_ptr<Watcher> m_watcher;
    std::unique_ptr<ClaimReleaser> m_releaser;
};

} // namespace portal::sim
