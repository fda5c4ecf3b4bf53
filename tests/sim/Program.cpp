#include "tests/sim/Program.h"

#include "core/storage/Schemas.h"

namespace portal::sim {

/// A stalled or dead program neither asks nor hears.
class Program::Server final : public TeamServer
{
public:
    explicit Server(Program &program) : m_program(program) {}

    void call(const QJsonObject &request, QObject *context,
              const Callback<QJsonObject> &done) override
    {
        const Computer &computer = m_program.m_computer;
        if (!m_program.m_isDead) {
            computer.team->carry(computer.number, request,
                                 [&program = m_program, context = QPointer(context),
                                  done](const Result<QJsonObject> &answer) {
                                     if (context) {
                                         program.after({}, context,
                                                       [done, answer] { done(answer); });
                                     }
                                 });
        }
    }

private:
    Program &m_program;
};

Program::Program(Run &run, Network &network, Computer &computer)
    : m_run(run),
      m_network(network),
      m_computer(computer),
      m_environment{*this, [&run] { return run.dice.fraction(); }, *this, m_secrets}
{}

bool Program::start()
{
    static const Schema schema = outboxSchema();
    const Result<StoreProfile> profile = Database::open(m_computer.outboxPath(), schema)
                                             .and_then([this](std::unique_ptr<Database> &&opened) {
                                                 m_outbox = std::move(opened);
                                                 m_registry =
                                                     std::make_unique<StoreRegistry>(*m_outbox);
                                                 return m_registry->select({});
                                             });
    if (!profile) {
        noteFailure(profile.error());
        return false;
    }
    m_journal = std::make_unique<Journal>(*m_outbox, m_environment.clock, "clerk");
    m_link =
        StoreLink::open(*profile, *m_registry, m_environment,
                        {{apiKeyName, "fdk_simulated"}, {"storefront-token", "simulated_token"}})
            .value();
    m_team = std::make_unique<TeamLink>(
        *m_outbox, *m_journal, *m_registry, m_environment,
        [this](const QString &, const QString &) { return std::make_unique<Server>(*this); },
        "password");
    if (m_computer.team) {
        m_journal->setActor(QString("desk%1").arg(m_computer.number));
        if (m_computer.number == 2) {
            m_team->sendForOthers([id = profile->id] { return QList{id}; });
        }
        m_team->sync().start();
    }
    const LastSeen lastSeen = [this](const OrderId &id) {
        const auto found = m_computer.localCopy.constFind(id.text());
        return found == m_computer.localCopy.constEnd() ? std::nullopt : std::optional(*found);
    };
    m_dispatcher = std::make_unique<Dispatcher>(*m_outbox, *m_journal, *m_link, *m_team, lastSeen,
                                                m_environment);

    QObject::connect(m_journal.get(), &Journal::recorded, m_journal.get(),
                     [this](const Operation &operation, const Event &event) {
                         if (!m_isDead && m_computer.team) {
                             m_computer.team->noteStep(m_computer.number, operation, event);
                         } else if (!m_isDead) {
                             m_computer.judge->noteStep(operation, event);
                         }
                     });
    QObject::connect(&m_link->client(), &StoreClient::orderSeen, m_link.get(),
                     [this](const Order &order) { m_computer.localCopy[order.id.text()] = order; });
    QObject::connect(m_dispatcher.get(), &Dispatcher::failed, m_dispatcher.get(),
                     [this](const Error &error) { noteFailure(error); });
    m_watcher = std::make_unique<Watcher>(*m_outbox, *m_journal, *m_link, m_environment);
    m_releaser = std::make_unique<ClaimReleaser>(*m_outbox, *m_journal, *m_link, m_environment);
    m_dispatcher->start();
    m_watcher->start();
    m_releaser->start();
    unpackBatches();
    return true;
}

void Program::unpackBatches()
{
    after(m_run.dice.between(Duration(1), Duration(3000)), m_journal.get(), [this] {
        int pagesSeen = 0;
        const Result<void> unpacked = m_journal->unpackAll([&] { return ++pagesSeen == 1; });
        if (pagesSeen > 0) {
            m_run.note("batch unpacked later");
        }
        if (!unpacked || pagesSeen > 1) {
            unpackBatches();
        }
    });
}

void Program::kill()
{
    if (!std::exchange(m_isDead, true)) {
        m_run.note("exit", QString("desk %1").arg(m_computer.number));
    }
}

void Program::stall(Duration period)
{
    m_run.note("stall", QString("desk %1, %2 ms").arg(m_computer.number).arg(period.count()));
    m_stalledUntil = m_run.time.now() + period;
}

void Program::napIfIdle(Duration period)
{
    if (m_heldByRequests.use_count() == 1) {
        m_stalledUntil = std::max(m_stalledUntil, m_run.time.now() + period);
    }
}

void Program::quit()
{
    m_run.note("quit");
    m_dispatcher->stop();
    kill();
}

void Program::after(Duration delay, QObject *context, std::function<void()> task)
{
    m_run.time.after(delay, context, [this, context, task = std::move(task)] {
        if (isResponsive()) {
            task();
        } else if (!m_isDead) {
            after(m_stalledUntil - m_run.time.now(), context, task);
        }
    });
}

void Program::send(const HttpRequest &request, QObject *context, Handler done)
{
    if (m_isDead) {
        return;
    }
    // The context belongs to this program, so while it lives, so does `this`.
    m_network.carry(request, m_computer.number,
                    [this, context = QPointer(context), done = std::move(done),
                     held = m_heldByRequests](const HttpResult &result) {
                        if (context) {
                            after({}, context, [done, result] { done(result); });
                        }
                    });
    if (m_network.isPayment(request) && m_atNextSend && !m_run.isCalm) {
        std::exchange(m_atNextSend, nullptr)();
    }
}

void Program::noteFailure(const Error &error)
{
    m_run.require(m_isDead || error.code == ErrorCode::Disk, "a program failed", error.message);
}

} // namespace portal::sim
