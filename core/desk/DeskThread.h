#pragma once

#include "core/desk/Backups.h"
#include "core/desk/Restore.h"
#include "core/domain/OrderId.h"
#include "core/domain/StoreProfile.h"
#include "core/storage/WorkerThread.h"

#include <memory>

namespace portal {

class Desk;
class SecretStore;
struct OpenStore;

/// Runs a Desk and its background work on a thread of their own, so that the window's thread
/// waits for neither disk nor network. Jobs run, and are answered, in the order of asking.
class DeskThread final : public QObject
{
    Q_OBJECT

public:
    /// QtKeychain serves only the thread that used it first, so any DeskThread after a program's
    /// first needs `secrets` in its place.
    explicit DeskThread(const DeskOptions &options, SecretStore *secrets = nullptr);
    ~DeskThread() override;

    const QString &dataDir() const { return m_options.dataDir; }

    /// Runs `job(Desk &)` there, then gives its Result to `done` here, unless `context` is gone.
    template<typename Job, typename Done>
    void ask(QObject *context, Job job, Done done)
    {
        post([job, answer = m_thread.answerTo(context, done)](const Result<Desk *> &desk) {
            answer(desk.and_then([&](Desk *open) { return job(*open); }));
        });
    }

    /// The same, for `job(Desk &, OpenStore &)`.
    template<typename Job, typename Done>
    void ask(StoreId store, QObject *context, Job job, Done done)
    {
        const auto inStore = [store, job](Desk &desk) {
            return openStore(desk, store).and_then([&](OpenStore *open) {
                return job(desk, *open);
            });
        };
        ask(context, inStore, done);
    }

    /// For a job that answers later, such as ConnectStore::test(). It is given an object to own
    /// its requests, and a callback that may be called once.
    template<typename T>
    void start(QObject *context,
               const std::function<void(Desk &, QObject *, const Callback<T> &)> &job,
               const Callback<T> &done)
    {
        post([this, job, answer = m_thread.answerTo(context, done)](const Result<Desk *> &desk) {
            if (desk) {
                job(**desk, requests(), answer);
            } else {
                answer(Result<T>(failureOf(desk)));
            }
        });
    }

    /// Runs `job(const Backups &)` on yet another thread, since it can take long.
    template<typename Job, typename Done>
    void askBackups(QObject *context, Job job, Done done)
    {
        m_backupThread.post(
            [job, backups = Backups(dataDir()), answer = m_backupThread.answerTo(context, done)] {
                answer(job(backups));
            });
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

    static Result<OpenStore *> openStore(Desk &desk, StoreId store);
    void open(const QMap<QString, QString> &typedKeys);
    QObject *requests();
    void post(const std::function<void(const Result<Desk *> &)> &job);

    const DeskOptions m_options;
    SecretStore *const m_secrets;
    std::unique_ptr<Parts> m_parts; ///< touched only on the thread
    WorkerThread m_thread{"desk"};
    WorkerThread m_backupThread{"backups"};
};

} // namespace portal
