#pragma once

#include "core/base/CancelToken.h"
#include "core/base/Clock.h"
#include "core/base/Permit.h"
#include "core/storage/Database.h"

#include <QPointer>

namespace portal {

/// Gathers writes that fall due together into one transaction, so that they wait for the disk once.
class GroupCommit final : public QObject
{
    Q_OBJECT

public:
    GroupCommit(Database &database, Clock &clock);

    /// Says that the holder will add work before long. A commit waits a little for it.
    Permit giveNotice();

    /// Runs `work` soon, and `done` once that is durable or has failed. Work that fails undoes only
    /// itself; a commit that fails undoes it all. Neither runs if `context` is gone by then.
    template<typename T>
    void add(QObject *context, std::function<Result<T>()> work, Callback<T> done)
    {
        add(Job{context, [work = std::move(work), done = std::move(done)]() -> Callback<void> {
                    return [result = work(), done](const Result<void> &committed) {
                        done(committed ? result : failureOf(committed));
                    };
                }});
    }

private:
    struct Job
    {
        QPointer<QObject> context;
        std::function<Callback<void>()> run; ///< gives what is to follow the commit
    };

    void add(const Job &job);
    void commit();

    Database &m_database;
    Clock &m_clock;
    QList<Job> m_jobs;
    int m_notices = 0;
    Duration m_lastDiskTime{};
    Duration m_usualDiskTime{};
    CancelToken m_waiting; ///< owns the timers for the jobs that have gathered
};

} // namespace portal
