#include "core/session/BackgroundWork.h"

#include "core/base/CancelToken.h"
#include "core/outbox/Dispatcher.h"
#include "core/services/erasure/FinishErasures.h"
#include "core/services/orders/OrderService.h"
#include "core/session/DailyBackup.h"
#include "core/session/Session.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

constexpr Duration watchInterval = 500ms;

} // namespace

BackgroundWork::BackgroundWork(Session &session, std::optional<StoreId> onlyStore)
    : m_session(session),
      m_onlyStore(onlyStore),
      m_unpacker(session.outbox(), session.options().dataDir)
{
    connect(&m_unpacker, &Unpacker::failed, this, &BackgroundWork::report);
    connect(&session.team(), &TeamLink::changed, this, &BackgroundWork::connectionChanged);
    connect(&session.journal(), &Journal::changed, this, &BackgroundWork::outboxChanged);
    connect(&session.team().sync(), &TeamSync::notesArrived, this, &BackgroundWork::outboxChanged);
}

BackgroundWork::~BackgroundWork()
{
    for (const auto &[store, dispatcher] : m_dispatchers) {
        dispatcher->stop();
    }
}

void BackgroundWork::sendForTeam()
{
    m_session.team().sendForOthers([this, self = QPointer(this)] {
        // A little at a time, so that a sender that fails leaves little behind.
        constexpr qint64 room = 100;
        QList<StoreId> stores;
        if (!self) {
            return stores;
        }
        for (OpenStore *store : m_session.stores().value_or(QList<OpenStore *>())) {
            const LinkStatus status = store->link->status();
            if (m_dispatchers.contains(store->profile().id) && !store->profile().readOnly
                && status.gate == Gate::Open && !status.unreachable
                && store->operations.counts().value_or(OutboxCounts()).waiting < room) {
                stores << store->profile().id;
            }
        }
        return stores;
    });
}

void BackgroundWork::start()
{
    m_session.team().sync().start();
    watch();
    auto *backup = new DailyBackup(m_session.options().dataDir, m_session.environment().clock);
    backup->setParent(this);
    connect(backup, &DailyBackup::failed, this, &BackgroundWork::reportFailedBackup);
    backup->start();
}

void BackgroundWork::watch()
{
    m_session.environment().clock.after(watchInterval, this, [this] { watch(); });
    if (const Result<void> taken = takeUpForeignChanges(); !taken) {
        report(taken.error());
    }
    m_unpacker.check();
    finishErasing();
}

void BackgroundWork::finishErasing()
{
    if (m_isErasing
        || erasures::unfinished(m_session.outbox()).value_or(QList<Erasure>()).isEmpty()) {
        return;
    }
    m_isErasing = true;
    const auto answer = m_erasingThread.answerTo(this, [this](const Result<void> &finished) {
        if (!finished) {
            report(finished.error());
        }
        m_session.environment().clock.after(finished ? 0min : 10min, this,
                                            [this] { m_isErasing = false; });
    });
    m_erasingThread.post([dataDir = m_session.options().dataDir, answer] {
        SystemClock clock;
        answer(finishErasures(dataDir, clock));
    });
}

void BackgroundWork::report(const Error &error)
{
    m_session.log().noteFailure(error);
    emit failed(error.message);
}

void BackgroundWork::reportFailedBackup(const Error &error)
{
    m_session.log().noteFailure(error);
    // A backup reads the whole file, so it may be the first to meet damage. Checking through the
    // session's own connection then makes that stop sending too.
    if (error.code == ErrorCode::DamagedFile && !m_session.outbox().checkIntegrity()) {
        emit outboxChanged();
    } else {
        emit backupFailed(error.message);
    }
}

Result<void> BackgroundWork::takeUpForeignChanges()
{
    const Result<qint64> commits = m_session.outbox().foreignCommitCount();
    if (!commits) {
        return failureOf(commits);
    }
    if (std::exchange(m_foreignCommits, *commits) != *commits) {
        emit outboxChanged();
    }
    return m_session.stores().map([this](const QList<OpenStore *> &stores) {
        for (OpenStore *store : stores) {
            const StoreId id = store->profile().id;
            if (!m_dispatchers.contains(id) && m_onlyStore.value_or(id) == id) {
                serve(*store);
            }
            // A removed store is not among these, so its deleted file is not made again.
            store->orders.checkForChanges();
        }
    });
}

void BackgroundWork::serve(OpenStore &store)
{
    StoreLink &link = *store.link;
    auto *dispatcher =
        new Dispatcher(m_session.outbox(), m_session.journal(), link, m_session.team(),
                       store.lastSeen, m_session.environment(), {}, this);
    m_dispatchers[store.profile().id] = dispatcher;

    connect(dispatcher, &Dispatcher::failed, this, &BackgroundWork::report);
    connect(
        dispatcher, &Dispatcher::succeeded, this,
        [this, &store](const OrderId &order, bool replyShowedOrder) {
            if (!replyShowedOrder) {
                OrderService(m_session, store).refresh(order, this, [](const Result<void> &) {});
            }
        });
    connect(&link, &StoreLink::statusChanged, this, &BackgroundWork::connectionChanged);
    connect(&link, &StoreLink::statusChanged, this, [&store] {
        const LinkStatus status = store.link->status();
        if (allowsReading(status.gate) && !status.unreachable) {
            store.sync.start();
        }
    });
    connect(&store.orders, &OrderCache::changed, this, &BackgroundWork::ordersChanged);
    connect(&store.sync, &OrderSync::progressed, this, &BackgroundWork::syncProgressed);
    connect(&store.sync, &OrderSync::finished, this, &BackgroundWork::syncProgressed);

    dispatcher->start();
    store.watcher.start();
    store.releaser.start();
    keepInSync(store);
}

void BackgroundWork::keepInSync(OpenStore &store)
{
    // Each finished sync restarts the wait, also one that a person has asked for.
    const auto rest = std::make_shared<CancelToken>();
    connect(&store.sync, &OrderSync::finished, this, [this, &store, rest] {
        m_session.environment().clock.after(store.sync.restingTime(), rest->renew(),
                                            [&store] { store.sync.start(); });
    });
    store.sync.start();
}

} // namespace portal
