#include "core/session/SessionThread.h"

#include "core/services/orders/OrderLookups.h"
#include "core/services/orders/OrderService.h"
#include "core/session/BackgroundWork.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"

namespace portal {
namespace {

/// Includes the address, so that a typed key is never sent to another address that a backup has for
/// this store.
QString keyOwnerOf(const OpenStore &store)
{
    return store.profile().uid + ' ' + store.profile().address.toString();
}

/// The secrets that are in no keychain, and would be lost with the session.
QMap<QString, Secrets> typedSecretsOf(Session &session)
{
    QMap<QString, Secrets> typed;
    for (const OpenStore *store : session.stores().value_or(QList<OpenStore *>())) {
        const Credentials &credentials = store->link->credentials();
        for (const auto &[name, value] : credentials.forThisRun().asKeyValueRange()) {
            if (credentials.sourceOf(name) == KeySource::Memory) {
                typed[keyOwnerOf(*store)][name] = value;
            }
        }
    }
    return typed;
}

} // namespace

struct SessionThread::Parts
{
    Parts(const SessionOptions &options, SecretStore &secrets)
        : system(secrets), session(Session::open(options, system.environment))
    {

        SessionLog log(options.dataDir, system.clock);
        log.noteStart();
        if (!session) {
            log.noteFailure(session.error());
        }
    }

    SystemEnvironment system;
    Result<std::unique_ptr<Session>> session;
    std::unique_ptr<BackgroundWork> work;
    QObject requests; ///< owns what is in flight for the window, and so ends it first
};

SessionThread::SessionThread(const SessionOptions &options, SecretStore &secrets)
    : m_options(options), m_secrets(secrets)
{
    m_thread.post([this] { open({}); });
}

SessionThread::~SessionThread()
{
    m_isEnding = true;
    // This runs after every queued job, so that a save that was asked for is still made.
    m_thread.post([this] { m_parts.reset(); });
}

void SessionThread::open(const QMap<QString, Secrets> &typedSecrets)
{
    m_parts = std::make_unique<Parts>(m_options, m_secrets);
    if (!m_parts->session) {
        return; // Every job is answered with the reason.
    }
    Session &session = **m_parts->session;
    for (OpenStore *store : session.stores().value_or(QList<OpenStore *>())) {
        const Secrets typed = typedSecrets[keyOwnerOf(*store)];
        for (const auto &[name, value] : typed.asKeyValueRange()) {
            store->link->credentials().setForThisRun(name, value);
        }
    }
    m_parts->work = std::make_unique<BackgroundWork>(session);
    const BackgroundWork *work = m_parts->work.get();
    connect(work, &BackgroundWork::connectionChanged, this, &SessionThread::connectionChanged);
    connect(work, &BackgroundWork::syncProgressed, this, &SessionThread::syncProgressed);
    connect(work, &BackgroundWork::outboxChanged, this, &SessionThread::outboxChanged);
    connect(work, &BackgroundWork::ordersChanged, this, &SessionThread::ordersChanged);
    connect(work, &BackgroundWork::failed, this, &SessionThread::failed);
    connect(work, &BackgroundWork::backupFailed, this, &SessionThread::backupFailed);
    m_parts->work->start();
}

void SessionThread::restore(const QString &backupPath, QObject *context,
                            const Callback<Restored> &done)
{
    m_thread.post([this, backupPath, answer = m_thread.answerTo(context, done)] {
        SessionOptions options = m_options;
        QMap<QString, Secrets> typedSecrets;
        if (m_parts->session) {
            options.actor = (*m_parts->session)->options().actor;
            typedSecrets = typedSecretsOf(**m_parts->session);
        }
        m_parts.reset();
        SystemClock clock;
        const Result<Restored> restored = portal::restore(options, backupPath, clock);
        open(typedSecrets);
        answer(restored);
    });
}

void SessionThread::refreshOrder(StoreId store, const OrderId &order, QObject *context,
                                 const Callback<void> &done)
{
    const auto read = [order](Session &session, OpenStore &open, QObject *owner,
                              const Callback<void> &answer) {
        OrderService(session, open).refresh(order, owner, answer);
    };
    startIn<void>(store, context, read, done);
}

void SessionThread::refreshOrders(StoreId store, const QList<OrderId> &orders, QObject *context,
                                  const Callback<void> &done)
{
    const auto read = [orders](Session &session, OpenStore &open, QObject *owner,
                               const Callback<void> &answer) {
        OrderLookups::start(open, session.environment().clock, orders, owner, answer);
    };
    startIn<void>(store, context, read, done);
}

void SessionThread::readLog(QObject *context, const Callback<QString> &done)
{
    m_thread.post([file = SessionLog::fileIn(dataDir()),
                   answer = m_thread.answerTo(context, done)] { answer(file.tail()); });
}

QString SessionThread::logPath() const
{
    return SessionLog::fileIn(dataDir()).path();
}

void SessionThread::sync(StoreId store)
{
    const auto begin = [](Session &, OpenStore &open) -> Result<void> {
        open.sync.start();
        return {};
    };
    ask(store, this, begin, [this](const Result<void> &started) {
        if (!started) {
            emit failed(started.error().message);
        }
    });
}

Result<OpenStore *> SessionThread::openStore(Session &session, StoreId store)
{
    return session.store(store);
}

QObject *SessionThread::requests()
{
    return &m_parts->requests;
}

void SessionThread::post(const std::function<void(const Result<Session *> &)> &job)
{
    m_thread.post([this, job] {
        job(m_parts->session.map(
            [](const std::unique_ptr<Session> &session) { return session.get(); }));
    });
}

void SessionThread::postAside(const std::function<void(const Result<Session *> &)> &job)
{
    // It is closed after each job, since an open session keeps a restore away.
    m_asideThread.post([this, job] {
        SystemEnvironment system(m_secrets);
        const Result<std::unique_ptr<Session>> session =
            Session::open(m_options, system.environment);
        // Whatever reads much must find each batch whole, but quitting need not wait for that.
        bool wasCutShort = false;
        const auto goesOn = [&] {
            wasCutShort = m_isEnding;
            return !wasCutShort;
        };
        const Result<Session *> ready =
            session.and_then([&](const std::unique_ptr<Session> &aside) {
                return aside->journal().unpackAll(goesOn).map([&] { return aside.get(); });
            });
        if (!wasCutShort) {
            job(ready);
        }
    });
}

} // namespace portal
