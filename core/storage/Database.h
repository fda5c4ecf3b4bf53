#pragma once

#include "core/storage/Sql.h"

#include <memory>

namespace portal {

struct Schema
{
    int applicationId = 0;  ///< tells our files from other programs'
    QStringList migrations; ///< scripts; the format version is the number that have been applied
    QStringList settings;   ///< PRAGMA statements, for each connection
    bool isIrreplaceable = true; ///< so every commit waits for the disk
    int pagesPerCheckpoint = 1000;

    /// Runs while nobody else can write to the file. Its failure leaves the file in its old format.
    std::function<Result<void>()> beforeMigrating;
    /// Runs in the transaction of the scripts, for what SQL alone cannot do.
    std::function<void(Sql &)> afterMigrating;

    /// The scripts in a resource folder, in the order of their names.
    static QStringList scriptsIn(const QString &folder);
};

/// One connection to one SQLite file, for the thread that opened it.
class Database final
{
public:
    enum class Access { ReadOnly, ReadWrite };
    enum class Lock { Shared, Exclusive };

    /// Creates or migrates the file. One that is damaged, foreign or newer is refused untouched.
    static Result<std::unique_ptr<Database>> open(const QString &path, const Schema &schema);

    /// For a file that exists. It is neither checked nor migrated.
    static Result<std::unique_ptr<Database>> openAsItIs(const QString &path, Access access);

    /// The same, holding the lock until it closes or its process dies. Null if another connection
    /// stands in the way for longer than `patience`; in WAL mode, any that is open does.
    static Result<std::unique_ptr<Database>> openAndLock(const QString &path, Lock lock,
                                                         Duration patience);

    /// Makes the next open() check the whole file, however large it is.
    static void noteDamage(const QString &path);

    /// Leaves an empty database in place of whatever the file holds, even if that is damaged or
    /// other connections have it open.
    static Result<void> wipe(const QString &path);

    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs `work(Sql &)`, which returns a Result, and commits if that holds a value. A write
    /// inside another joins it, and is durable only when the outer one has committed.
    template<typename Work>
    auto write(Work &&work)
    {
        return transact(true, work);
    }

    /// Runs `work(Sql &)` on one snapshot.
    template<typename Work>
    auto read(Work &&work)
    {
        return transact(false, work);
    }

    /// Runs `task` once the transaction under way is durable, and never if it is rolled back.
    void afterCommit(std::function<void()> task) { m_transactions.last().append(std::move(task)); }

    bool isInTransaction() const { return !m_transactions.isEmpty(); }

    /// Reads the whole file, so it takes time in proportion to its size.
    Result<void> checkIntegrity();

    /// Fails for a file that is foreign or newer. An empty one has the version 0.
    Result<int> formatVersion(const Schema &schema);

    /// Writes one snapshot into an empty file, while others go on writing. Not within a
    /// transaction.
    Result<void> copyTo(const QString &path);

    /// Rewrites the file and empties its log, so that neither holds anything that was deleted. Not
    /// within a transaction.
    Result<void> compact();

    /// Changes whenever another connection commits.
    Result<qint64> foreignCommitCount();

private:
    using Tasks = QList<std::function<void()>>;

    Database(const QString &path, Access access);

    template<typename Work>
    auto transact(bool writes, Work &work) -> decltype(work(std::declval<Sql &>()))
    {
        begin(writes);
        auto result = work(*m_sql);
        if (const std::optional<Error> error = end(result.has_value())) {
            return tl::unexpected(*error);
        }
        return result;
    }

    void begin(bool writes);
    std::optional<Error> end(bool commit);
    Error revokeFailedCommit(const Error &cause);
    void checkpointIfDue();
    Result<void> takeFailure();
    Result<void> inspect(const Schema &schema);
    Result<void> prepare(const Schema &schema);
    Result<void> configure(const Schema &schema);

    QString m_path;
    bool m_notesDamage = false;
    int m_pagesPerCheckpoint = Schema().pagesPerCheckpoint;
    std::unique_ptr<Sql> m_sql;
    QList<Tasks> m_transactions; ///< those under way, the outermost first
};

} // namespace portal
