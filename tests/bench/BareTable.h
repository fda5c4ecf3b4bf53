#pragma once

#include <QString>

#include <sqlite3.h>

namespace portal::bench {

/// A baseline: one table with no index, straight through SQLite, and as durable as the outbox.
class BareTable final
{
public:
    explicit BareTable(const QString &path)
    {
        sqlite3_open(qUtf8Printable(path), &m_database);
        run("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (a)");
        sqlite3_prepare_v2(m_database, "INSERT INTO t VALUES (?)", -1, &m_insert, nullptr);
    }

    ~BareTable()
    {
        sqlite3_finalize(m_insert);
        sqlite3_close(m_database);
    }

    Q_DISABLE_COPY_MOVE(BareTable)

    void run(const char *statements)
    {
        sqlite3_exec(m_database, statements, nullptr, nullptr, nullptr);
    }

    /// Outside a transaction, it commits.
    void insert(const QByteArray &text)
    {
        sqlite3_bind_text(m_insert, 1, text.constData(), int(text.size()), nullptr);
        if (sqlite3_step(m_insert) != SQLITE_DONE) {
            qFatal("%s", sqlite3_errmsg(m_database));
        }
        sqlite3_reset(m_insert);
    }

private:
    sqlite3 *m_database = nullptr;
    sqlite3_stmt *m_insert = nullptr;
};

} // namespace portal::bench
