#include "core/session/DeskThread.h"

#include "core/services/orders/LookUpOrders.h"
#include "core/services/orders/OrderLookups.h"
#include "core/session/BackgroundWork.h"
#include "core/session/Desk.h"
#include "core/session/SystemEnvironment.h"

namespace portal {
namespace {

/// With the address, since a backup may have the same store at another one.
QString keyOwnerOf(const OpenStore &store)
{
    return store.profile().uid + ' ' + store.profile().address.toString();
}

QString tokenOwnerOf(const OpenStore &store)
{
    return keyOwnerOf(store) + " token";
}

/// The keys and tokens that are in no keychain, and would be lost with the desk.
QMap<QString, QString> typedKeysOf(Desk &desk)
{
    QMap<QString, QString> keys;
    for (const OpenStore *store : desk.stores().value_or(QList<OpenStore *>())) {
        if (store->link->status().keySource == KeySource::Memory) {
            keys[keyOwnerOf(*store)] = store->link->keyForThisRun();
        }
        keys[tokenOwnerOf(*store)] = store->link->token().forThisRun();
    }
    return keys;
}

} // namespace

struct DeskThread::Parts
{
    Parts(const DeskOptions &options, SecretStore *secrets)
        : system(secrets), desk(Desk::open(options, system.environment))
    {
        system.environment.surface = Surface::Window;
        DeskLog log(options.dataDir, system.clock);
        log.noteStart();
        if (!desk) {
            log.noteFailure(desk.error());
        }
    }

    SystemEnvironment system;
    Result<std::unique_ptr<Desk>> desk;
    std::unique_ptr<BackgroundWork> work;
    QObject requests; ///< owns what is in flight for the window, and so ends it first
};

DeskThread::DeskThread(const DeskOptions &options, SecretStore *secrets)
    : m_options(options), m_secrets(secrets)
{
    m_thread.post([this] { open({}); });
}

DeskThread::~DeskThread()
{
    // Queued behind every job, so that a save that was asked for is still made.
    m_thread.post([this] { m_parts.reset(); });
}

void DeskThread::open(const QMap<QString, QString> &typedKeys)
{
    m_parts = std::make_unique<Parts>(m_options, m_secrets);
    if (!m_parts->desk) {
        return; // Every job is answered with the reason.
    }
    Desk &desk = **m_parts->desk;
    for (OpenStore *store : desk.stores().value_or(QList<OpenStore *>())) {
        if (typedKeys.contains(keyOwnerOf(*store))) {
            store->link->setKeyForThisRun(typedKeys[keyOwnerOf(*store)]);
        }
        if (typedKeys.contains(tokenOwnerOf(*store))) {
            store->link->token().setForThisRun(typedKeys[tokenOwnerOf(*store)]);
        }
    }
    m_parts->work = std::make_unique<BackgroundWork>(desk);
    const BackgroundWork *work = m_parts->work.get();
    connect(work, &BackgroundWork::connectionChanged, this, &DeskThread::connectionChanged);
    connect(work, &BackgroundWork::syncProgressed, this, &DeskThread::syncProgressed);
    connect(work, &BackgroundWork::outboxChanged, this, &DeskThread::outboxChanged);
    connect(work, &BackgroundWork::ordersChanged, this, &DeskThread::ordersChanged);
    connect(work, &BackgroundWork::failed, this, &DeskThread::failed);
    connect(work, &BackgroundWork::backupFailed, this, &DeskThread::backupFailed);
    m_parts->work->start();
}

void DeskThread::restore(const QString &backupPath, QObject *context,
                         const Callback<Restored> &done)
{
    m_thread.post([this, backupPath, answer = m_thread.answerTo(context, done)] {
        DeskOptions options = m_options;
        QMap<QString, QString> typedKeys;
        if (m_parts->desk) {
            options.actor = (*m_parts->desk)->options().actor;
            typedKeys = typedKeysOf(**m_parts->desk);
        }
        m_parts.reset();
        SystemClock clock;
        const Result<Restored> restored = portal::restore(options, backupPath, clock);
        open(typedKeys);
        answer(restored);
    });
}

void DeskThread::refreshOrder(StoreId store, const OrderId &order, QObject *context,
                              const Callback<void> &done)
{
    const auto read = [order](Desk &desk, OpenStore &open, QObject *owner,
                              const Callback<void> &answer) {
        LookUpOrders(desk, open).refresh(order, owner, answer);
    };
    startIn<void>(store, context, read, done);
}

void DeskThread::refreshOrders(StoreId store, const QList<OrderId> &orders, QObject *context,
                               const Callback<void> &done)
{
    const auto read = [orders](Desk &desk, OpenStore &open, QObject *owner,
                               const Callback<void> &answer) {
        OrderLookups::start(open, desk.environment().clock, orders, owner, answer);
    };
    startIn<void>(store, context, read, done);
}

void DeskThread::syncAndWait(StoreId store, QObject *context, const Callback<SyncSummary> &done)
{
    const auto begin = [](Desk &desk, OpenStore &open, QObject *owner,
                          const Callback<SyncSummary> &answer) {
        LookUpOrders(desk, open)
            .sync(
                owner, [](qint64) {}, answer);
    };
    startIn<SyncSummary>(store, context, begin, done);
}

void DeskThread::readLog(QObject *context, const Callback<QString> &done)
{
    m_thread.post([file = DeskLog::fileIn(dataDir()), answer = m_thread.answerTo(context, done)] {
        answer(file.tail());
    });
}

QString DeskThread::logPath() const
{
    return DeskLog::fileIn(dataDir()).path();
}

void DeskThread::sync(StoreId store)
{
    const auto begin = [](Desk &, OpenStore &open) -> Result<void> {
        open.sync.start();
        return {};
    };
    ask(store, this, begin, [this](const Result<void> &started) {
        if (!started) {
            emit failed(started.error().message);
        }
    });
}

Result<OpenStore *> DeskThread::openStore(Desk &desk, StoreId store)
{
    return desk.store(store);
}

QObject *DeskThread::requests()
{
    return &m_parts->requests;
}

void DeskThread::post(const std::function<void(const Result<Desk *> &)> &job)
{
    m_thread.post([this, job] {
        job(m_parts->desk.map([](const std::unique_ptr<Desk> &desk) { return desk.get(); }));
    });
}

void DeskThread::postAside(const std::function<void(const Result<Desk *> &)> &job)
{
    // It is closed after each job, since an open desk keeps a restore away.
    m_asideThread.post([this, job] {
        SystemEnvironment system(m_secrets);
        const Result<std::unique_ptr<Desk>> desk = Desk::open(m_options, system.environment);
        job(desk.map([](const std::unique_ptr<Desk> &aside) { return aside.get(); }));
    });
}

} // namespace portal
