#pragma once

#include "core/base/Result.h"
#include "core/base/Time.h"
#include "core/storage/Record.h"

#include <QDeadlineTimer>
#include <QVariant>

#include <memory>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace portal {

/// Longer than stopping the largest batch takes.
inline constexpr std::chrono::seconds longestWaitForLock{60};

/// Runs the statements of one transaction. After the first failure every statement does nothing,
/// and Database returns that failure in place of the transaction's result. So the code between
/// needs no check after each line.
///
/// It calls SQLite itself. Qt's driver describes every column anew at each run, which costs more
/// than most of these statements do.
class Sql final
{
public:
    QList<Record> rows(const QString &statement, const QVariantList &values = {});
    std::optional<Record> row(const QString &statement, const QVariantList &values = {});

    /// The first column of the first row; null where there is no row.
    QVariant value(const QString &statement, const QVariantList &values = {});

    /// Returns how many rows changed.
    int run(const QString &statement, const QVariantList &values = {});

    /// As run(), but a refusal by the schema is an answer (nothing) and not a failure.
    std::optional<int> runUnlessRefused(const QString &statement, const QVariantList &values = {});

    qint64 lastInsertedId() const;

    /// For a row that no release could have written.
    void reportDamage(const QString &detail);

private:
    friend class Database;

    struct Closer
    {
        void operator()(sqlite3 *connection) const;
        void operator()(sqlite3_stmt *statement) const;
    };

    struct Prepared
    {
        std::unique_ptr<sqlite3_stmt, Closer> statement;
        QByteArrayList columns;
    };

    Sql(const QString &path, bool isReadOnly);

    Prepared *prepare(const QString &statement);

    /// False if it failed or was refused.
    bool execute(const QString &statement, const QVariantList &values, bool mayBeRefused,
                 const std::function<void(Prepared &)> &takeRow = {});
    void waitForLocks();
    void rollBack();
    void checkpoint();
    void treatAsEmpty();
    void fail();
    void fail(int code, const QString &text);
    bool wasLockedOut() const;
    bool wasWriteRefused() const;

    QString m_path;
    std::unique_ptr<sqlite3, Closer> m_connection;
    std::unordered_map<QString, Prepared> m_prepared;
    std::optional<Error> m_failure;
    QDeadlineTimer m_lockDeadline;
    int m_pagesInLog = 0; ///< as of this connection's latest commit
    int m_causeCode = 0;  ///< of the latest failure, like the text
    QString m_causeText;
};

Error damageOf(const QString &path, const QString &detail);

QVariant toSql(const std::optional<Instant> &instant);
std::optional<Instant> instantFrom(const QVariant &value);

template<typename T>
QVariant orNull(const std::optional<T> &value)
{
    return value ? QVariant::fromValue(*value) : QVariant();
}

} // namespace portal
