#include "core/storage/Schemas.h"
#include "tests/support/TestDisk.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTemporaryDir>
#include <QTest>

using namespace portal;
using namespace portal::test;

class DatabaseTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("test.sqlite"); }

    Result<std::unique_ptr<Database>> open(const QStringList &later = {},
                                           int applicationId = 7) const
    {
        const QString first =
            "CREATE TABLE t (a TEXT NOT NULL);\n\nINSERT INTO t VALUES ('kept');\n";
        return Database::open(path(), {applicationId, QStringList{first} + later});
    }

    static QString text(Database &database,
                        const QString &statement = "SELECT group_concat(a) FROM t")
    {
        return database
            .read([&](Sql &sql) -> Result<QString> { return sql.value(statement).toString(); })
            .value();
    }

    QByteArray bytes() const
    {
        QFile file(path());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void fileThatAnotherHasOpenCanBeWiped()
    {
        const auto other = open({"INSERT INTO t VALUES ('private')"}).value();
        QVERIFY(Database::wipe(path()));
        QCOMPARE(text(*other, "SELECT count(*) FROM sqlite_schema"), "0");
        QVERIFY(!bytes().contains("private"));
        QCOMPARE(QFileInfo(path() + "-wal").size(), 0);
        QCOMPARE(text(*open().value()), "kept");
    }

    void damagedFileCanBeWiped()
    {
        QFile file(path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArray(10'000, 'x'));
        file.close();
        QVERIFY(Database::wipe(path()));
        QCOMPARE(text(*open().value()), "kept");
    }

    void nobodyCanWriteDuringACheckpoint()
    {
        TestDisk disk;
        const auto database = open().value();
        const auto other = open().value();
        text(*other, "PRAGMA busy_timeout = 0");
        int pagesCopied = 0;
        int writesBesideThem = 0;
        disk.setJudge([&](const TestDisk::Access &access) {
            if (access.call == TestDisk::Call::Write && access.path.endsWith(".sqlite")) {
                ++pagesCopied;
                writesBesideThem +=
                    int(other->write([](Sql &) { return Result<void>(); }).has_value());
            }
            return TestDisk::Fault::None;
        });
        for (int commit = 0; commit < 100; ++commit) {
            QVERIFY(database->write([](Sql &sql) -> Result<void> {
                sql.run("INSERT INTO t VALUES (hex(randomblob(100000)))");
                return {};
            }));
        }
        disk.setJudge({});
        QVERIFY(pagesCopied > 4000);
        QCOMPARE(writesBesideThem, 0);
        // The log is begun afresh after each, and so stays near its 1,000 pages.
        QVERIFY(QFileInfo(path() + "-wal").size() < 5'000'000);
    }

    void outboxWaitsForTheDisk()
    {
        const auto outbox = Database::open(path(), outboxSchema()).value();
        QCOMPARE(text(*outbox, "PRAGMA journal_mode"), "wal");
        QCOMPARE(text(*outbox, "PRAGMA synchronous"), "2");
        QCOMPARE(text(*outbox, "PRAGMA foreign_keys"), "1");
        QCOMPARE(text(*outbox, "PRAGMA user_version"), "12");
    }

    void migratesStepByStepAndKeepsTheData()
    {
        QVERIFY(open());
        const auto newer =
            open({"ALTER TABLE t ADD b DEFAULT 2", "UPDATE t SET a = a || b"}).value();
        QCOMPARE(text(*newer), "kept2");
        QCOMPARE(text(*newer, "PRAGMA user_version"), "3");
    }

    void failedMigrationChangesNothing()
    {
        QVERIFY(open());
        QVERIFY(!open({"DELETE FROM t", "not SQL"}));
        QCOMPARE(text(*open().value()), "kept");
    }

    void newerOrForeignFileIsRefusedUntouched()
    {
        QVERIFY(open({"CREATE TABLE u (a)"}));
        const QByteArray before = bytes();
        QVERIFY(failedWith(open(), ErrorCode::NewerFormat));
        QVERIFY(failedWith(open({"CREATE TABLE u (a)"}, 8), ErrorCode::DamagedFile));
        QVERIFY(bytes() == before);
    }

    void oneFailedStatementUndoesTheTransaction()
    {
        const auto database = open().value();
        const Result<void> result = database->write([](Sql &sql) -> Result<void> {
            sql.run("INSERT INTO t VALUES ('before')");
            sql.run("INSERT INTO t VALUES (NULL)");
            sql.run("INSERT INTO t VALUES ('after')");
            return {};
        });
        QVERIFY(failedWith(result, ErrorCode::Disk));
        QCOMPARE(text(*database), "kept");
    }

    void tasksRunOnlyForWhatWasCommitted()
    {
        const auto database = open().value();
        QString done;
        const auto write = [&](const QString &name, const std::function<Result<void>()> &work) {
            return database->write([&](Sql &) {
                database->afterCommit([&done, name] { done += name; });
                return work();
            });
        };
        const auto refuse = []() -> Result<void> { return failure(ErrorCode::Refused, {}); };
        const auto agree = []() -> Result<void> { return {}; };
        QVERIFY(!write("a", [&] { return write("b", agree).and_then(refuse); }));
        QVERIFY(write("c", [&] {
            std::ignore = write("d", refuse);
            return write("e", agree).map([&] { done += '|'; });
        }));
        QCOMPARE(done, "|ce");
    }

    void refusedInnerWriteUndoesOnlyItself()
    {
        const auto database = open().value();
        QVERIFY(database->write([&](Sql &sql) -> Result<void> {
            sql.run("INSERT INTO t VALUES (?)", {QString()});
            std::ignore = database->write([](Sql &inner) -> Result<void> {
                inner.run("INSERT INTO t VALUES ('inner')");
                return failure(ErrorCode::Refused, {});
            });
            return {};
        }));
        QCOMPARE(text(*database), "kept,");
    }
};

PORTAL_TEST(DatabaseTest, QCoreApplication)
#include "DatabaseTest.moc"
