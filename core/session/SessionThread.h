#pragma once

#include "core/domain/order/OrderId.h"
#include "core/domain/order/OrderSearch.h"
#include "core/domain/store/StoreProfile.h"
#include "core/services/backups/BackupService.h"
#include "core/services/backups/Restore.h"
#include "core/storage/WorkerThread.h"

#include <atomic>
#include <memory>

namespace portal {

class Session;
class SecretStore;
struct OpenStore;

/// Runs a Session and its background work on a thread of their own, so that the window's thread
/// waits for neither disk nor network. Jobs run, and are answered, in the order of asking.
class SessionThread final : public QObject
{
    Q_OBJECT

public:
    SessionThread(const SessionOptions &options, SecretStore &secrets);
    ~SessionThread() override;

    const QString &dataDir() const { return m_options.dataDir; }

    /// Runs `job(Session &)` there, then gives its Result to `done` here, unless `context` is gone.
    template<typename Job, typename Done>
    void ask(QObject *context, const Job &job, const Done &done)
    {
        post([job, answer = m_thread.answerTo(context, done)](const Result<Session *> &session) {
            answer(session.and_then([&](Session *open) { return job(*open); }));
        });
    }

    /// The same, for `job(Session &, OpenStore &)`.
    template<typename Job, typename Done>
    void ask(StoreId store, QObject *context, const Job &job, const Done &done)
    {
        ask(context, inStore(store, job), done);
    }

    /// For a job that answers later, such as ConnectService::test(). It is given an object to own
    /// its requests, and a callback that may be called once.
    template<typename T>
    void start(QObject *context,
               const std::function<void(Session &, QObject *, const Callback<T> &)> &job,
               const Callback<T> &done)
    {
        post([this, job,
              answer = m_thread.answerTo(context, done)](const Result<Session *> &session) {
            if (session) {
                job(**session, requests(), answer);
            } else {
                answer(Result<T>(failureOf(session)));
            }
        });
    }

    /// The same, within a store.
    template<typename T>
    void
    startIn(StoreId store, QObject *context,
            const std::function<void(Session &, OpenStore &, QObject *, const Callback<T> &)> &job,
            const Callback<T> &done)
    {
        const auto begin = [store, job](Session &session, QObject *owner,
                                        const Callback<T> &answer) {
            if (const Result<OpenStore *> open = openStore(session, store)) {
                job(session, **open, owner, answer);
            } else {
                answer(failureOf(open));
            }
        };
        start<T>(context, begin, done);
    }

    /// As ask(), for a job that reads much. It gets a session of its own on another thread, so that
    /// no refund and no search waits for it. That session must not call the store.
    template<typename Job, typename Done>
    void askAside(StoreId store, QObject *context, const Job &job, const Done &done)
    {
        postAside([store, job, answer = m_asideThread.answerTo(context, done)](
                      const Result<Session *> &session) {
            answer(session.and_then([&](Session *aside) { return inStore(store, job)(*aside); }));
        });
    }

    /// Runs `job(const BackupService &)` on yet another thread, since it can take long.
    template<typename Job, typename Done>
    void askBackups(QObject *context, const Job &job, const Done &done)
    {
        m_backupThread.post(
            [job, backups = BackupService(dataDir()),
             answer = m_backupThread.answerTo(context, done)] { answer(job(backups)); });
    }

    /// Closes the outbox, restores the backup, and opens whichever outbox is there then. Jobs from
    /// start() that are still under way are never answered.
    void restore(const QString &backupPath, QObject *context, const Callback<Restored> &done);

    /// The log's latest lines. It needs no outbox, since a damaged one is when it matters.
    void readLog(QObject *context, const Callback<QString> &done);
    QString logPath() const;

    /// Reads an order from the store; ordersChanged() follows if there is news.
    void refreshOrder(StoreId store, const OrderId &order, QObject *context,
                      const Callback<void> &done);

    /// The same for many.
    void refreshOrders(StoreId store, const QList<OrderId> &orders, QObject *context,
                       const Callback<void> &done);

    /// Starts a sync, unless one is under way.
    void sync(StoreId store);

signals:
    void connectionChanged();
    void syncProgressed();
    void outboxChanged();
    void ordersChanged();
    void failed(const QString &message);
    void backupFailed(const QString &message);

private:
    struct Parts;

    template<typename Job>
    static auto inStore(StoreId store, const Job &job)
    {
        return [store, job](Session &session) {
            return openStore(session, store).and_then([&](OpenStore *open) {
                return job(session, *open);
            });
        };
    }

    static Result<OpenStore *> openStore(Session &session, StoreId store);
    void open(const QMap<QString, Secrets> &typedSecrets);
    QObject *requests();
    void post(const std::function<void(const Result<Session *> &)> &job);
    void postAside(const std::function<void(const Result<Session *> &)> &job);

    const SessionOptions m_options;
    SecretStore &m_secrets;
    std::unique_ptr<Parts> m_parts; ///< touched only on the thread
    std::atomic<bool> m_isEnding = false;
    WorkerThread m_thread{"session"};
    WorkerThread m_backupThread{"backups"};
    WorkerThread m_asideThread{"aside"};
};

} // namespace portal
