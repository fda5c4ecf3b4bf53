#include "core/storage/Schemas.h"
#include "tests/support/Cli.h"
#include "tests/support/Files.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Backup and restore through the real command line.
class RestoreTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Cli> m_cli;
    std::unique_ptr<QTemporaryDir> m_drive;

    /// With the characters that mean something in SQL or a URL. Windows allows no "?" in a name.
    QString backup() const
    {
        return m_drive->filePath(isWindows ? "it's 100% #1.sqlite" : "it's 100% #1?.sqlite");
    }
    QString outbox() const { return m_cli->dataDir() + "/outbox.sqlite"; }
    QString key(int number) const { return "merchant-refund:" + m_sandbox->orderId(number); }

    static void setFormat(const QString &path, int version)
    {
        QVERIFY(Database::openAsItIs(path, Database::Access::ReadWrite)
                    .value()
                    ->write([&](Sql &sql) -> Result<void> {
                        sql.run(QString("PRAGMA user_version = %1").arg(version));
                        return {};
                    }));
    }

private slots:
    /// A backup in which #1001 is refunded, and #1002, #1003 and #1004 are waiting.
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_cli = std::make_unique<Cli>(*m_sandbox);
        m_drive = std::make_unique<QTemporaryDir>();
        QCOMPARE(m_cli->run({"sync"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1001", "--yes"}).exitCode, 0);
        for (const char *order : {"1002", "1003", "1004"}) {
            QCOMPARE(m_cli->run({"refund", order, "--yes", "--no-send"}).exitCode, 0);
        }
        QCOMPARE(m_cli->json({"backup", backup()})["file"].toString(), backup());
    }

    void whatWasSentOrTakenBackSinceIsNotPaidAgain()
    {
        QCOMPARE(m_cli->run({"withdraw", key(1003)}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1002", "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1005", "--yes"}).exitCode, 0);
        const QByteArray before = contentsOf(backup());

        QCOMPARE(m_cli->run({"restore", backup()}).exitCode, 2);
        const CliResult restored = m_cli->json({"restore", backup(), "--yes"});
        QCOMPARE(restored.exitCode, 0);
        QCOMPARE(restored["in_review"].toInt(), 3);
        QVERIFY(restored.messages.contains("is missing from it"));
        QVERIFY(contentsOf(backup()) == before);
        QCOMPARE(m_cli->json({"send"}).standing(), "unknown restored");
        QCOMPARE(m_sandbox->writes().size(), 3);

        QCOMPARE(m_cli->run({"resolve", key(1003), "not-done", "--note", "Taken back"}).exitCode,
                 0);
        const QStringList sendAll{"resolve", "--every", "restored", "send", "--note", "Checked"};
        QCOMPARE(m_cli->run(sendAll).exitCode, 2);
        const CliResult sent = m_cli->json(sendAll + QStringList{"--yes"});
        QCOMPARE(sent.exitCode, 0);
        QCOMPARE(sent.objects().value(0)["outcome"].toString(), "replayed");
        QCOMPARE(sent.objects().value(1)["outcome"].toString(), "placed");
        QCOMPARE(m_cli->json({"refund", "1005", "--yes"}).standing(), "succeeded confirmed");
        QCOMPARE(m_sandbox->payments().size(), 4);

        // The file that was replaced is a way back.
        QCOMPARE(
            m_cli->json({"restore", restored["replaced_file"].toString(), "--yes"})["operations"]
                .toInt(),
            5);
        QCOMPARE(m_cli->states(key(1003)), "queued withdrawn");
    }

    void movesToANewComputer()
    {
        Cli next;
        next.environment.insert("MERCHANT_PORTAL_API_KEY", m_sandbox->apiKey());
        QVERIFY(next.json({"restore", backup(), "--yes"})["replaced_file"].isNull());
        QCOMPARE(next.json({"refund", m_sandbox->orderId(1001), "--yes"}).standing(),
                 "succeeded replayed");
        QCOMPARE(next.run({"resolve", key(1002), key(1004), "send", "--note", "Moved", "--yes"})
                     .exitCode,
                 0);
        QCOMPARE(next.json({"outbox", "--review"})["key"].toString(), key(1003));
        QCOMPARE(m_sandbox->payments().size(), 3);
    }

    void whatTheStoreShowsSortsTheRestoredWork()
    {
        QCOMPARE(m_cli->run({"refund", "1002", "--yes"}).exitCode, 0);
        QVERIFY(QFile::remove(outbox()));
        QVERIFY(m_cli->run({"outbox"}).messages.contains("it is missing, though it has backups"));
        QCOMPARE(m_cli->run({"restore", backup(), "--yes"}).exitCode, 0);
        const auto resolveShownAs = [&](const QString &decision) {
            return m_cli
                ->json({"resolve", "--every", "restored", "--shown-as", decision, decision,
                        "--note", "Checked", "--yes"})
                .objects()
                .size();
        };
        QCOMPARE(resolveShownAs("not-done"), 0);
        QCOMPARE(m_cli->run({"sync"}).exitCode, 0);
        QCOMPARE(resolveShownAs("not-done"), 2);
        QCOMPARE(resolveShownAs("done"), 1);
        QCOMPARE(m_cli->states(key(1002)), "queued unknown succeeded");
    }

    void refusesWhileAnotherProcessHasTheOutboxOpen()
    {
        const QStringList restore{"restore", backup(), "--yes"};
        {
            const auto stranger =
                Database::openAsItIs(outbox(), Database::Access::ReadWrite).value();
            QVERIFY(stranger->checkIntegrity());
            QCOMPARE(m_cli->run(restore).exitCode, 3);
        }
        m_sandbox->arm({{"kind", "slow"}, {"count", 3}, {"delay_ms", 600'000}});
        const auto sender = m_cli->start({"send", "--timeout", "600"});
        QTRY_COMPARE_WITH_TIMEOUT(m_sandbox->writes().size(), 4, 20'000);
        const CliResult refused = m_cli->run(restore);
        QCOMPARE(refused.exitCode, 3);
        QVERIFY(refused.messages.contains("Another program has the outbox open"));
        QCOMPARE(QDir(m_cli->dataDir()).entryList({"*replaced*", "*restoring*"}), QStringList());

        sender->kill();
        sender->waitForFinished();
        const QString kept = m_cli->json(restore)["replaced_file"].toString();
        // With what was only in the killed program's log.
        QCOMPARE(m_cli->run({"restore", kept, "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->states(key(1002)), "queued sending unknown");
    }

    void damagedOutboxPointsToRestoreAndIsKept_data()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("header") << 0;
        QTest::newRow("a page within") << 3 * 4096;
    }
    void damagedOutboxPointsToRestoreAndIsKept()
    {
        QFETCH(int, offset);
        QVERIFY(overwrite(outbox(), offset));
        const QByteArray damaged = contentsOf(outbox());
        const CliResult stopped = m_cli->run({"send"});
        QCOMPARE(stopped.exitCode, 1);
        QVERIFY2(stopped.messages.contains("merchant-portal-cli restore "
                                           + m_cli->json({"backups"})["file"].toString()),
                 qPrintable(stopped.messages));
        QCOMPARE(m_cli->run({"backup", backup()}).exitCode, 1);

        const CliResult restored = m_cli->json({"restore", backup(), "--yes"});
        QVERIFY(contentsOf(restored["replaced_file"].toString()) == damaged);
        QCOMPARE(m_cli->json({"outbox"}).objects().size(), 4);
    }

    void newerOutboxIsRefusedUntouched()
    {
        setFormat(outbox(), 99);
        const QByteArray newer = contentsOf(outbox());
        const CliResult refused = m_cli->run({"send"});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.messages.contains("newer Merchant Portal"));
        QVERIFY(contentsOf(outbox()) == newer);
    }

    void badBackupChangesNothing_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "There is no file";
        QTest::newRow("empty") << "not a backup";
        QTest::newRow("cut short") << "not a backup";
        QTest::newRow("spoilt") << "not a backup";
        QTest::newRow("an order file") << "not a backup";
        QTest::newRow("newer") << "newer Merchant Portal";
    }
    void badBackupChangesNothing()
    {
        QFETCH(QString, cause);
        const QString fault = QTest::currentDataTag();
        QString path = backup();
        if (fault == "missing") {
            QVERIFY(QFile::remove(path));
        } else if (fault == "spoilt") {
            QVERIFY(overwrite(path, 8192));
        } else if (fault == "an order file") {
            path = QDir(m_cli->dataDir()).entryInfoList({"orders-*.sqlite"}).first().filePath();
        } else if (fault == "newer") {
            setFormat(path, 99);
        } else {
            QVERIFY(QFile::resize(path, fault == "empty" ? 0 : 20'000));
        }
        const QByteArray before = contentsOf(outbox());
        const CliResult refused = m_cli->run({"restore", path, "--yes"});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY2(refused.messages.contains(cause), qPrintable(refused.messages));
        QVERIFY(contentsOf(outbox()) == before);
    }

    void backupReplacesNothingButABackup()
    {
        const Cli other(*m_sandbox);
        for (const QString &precious :
             {outbox(), other.dataDir() + "/outbox.sqlite", m_cli->dataDir() + "/portal.log"}) {
            const QByteArray before = contentsOf(precious);
            QCOMPARE(m_cli->run({"backup", precious}).exitCode, 3);
            QVERIFY(contentsOf(precious) == before);
        }
        QCOMPARE(m_cli->run({"backup", m_drive->filePath("no such folder/a.sqlite")}).exitCode, 1);
        QCOMPARE(other.run({"backup", backup()}).exitCode, 3);
        QCOMPARE(m_cli->run({"backup", backup()}).exitCode, 0);
        QCOMPARE(QDir(m_drive->path()).entryList(QDir::Files).size(), 1);
    }

    void failedDailyBackupIsToldAndStopsNoRefund()
    {
        QVERIFY(m_cli->json({"backups", "--folder", m_drive->path()})["file"].toString().startsWith(
            m_drive->path()));
        QVERIFY(QDir(m_drive->path()).removeRecursively());
        const CliResult sent = m_cli->run({"send"});
        QCOMPARE(sent.exitCode, 0);
        QVERIFY(sent.messages.contains("The daily backup failed"));

        QCOMPARE(m_cli->run({"backups", "--folder", ""}).exitCode, 0);
        QVERIFY(!m_cli->run({"outbox"}).messages.contains("backup"));
    }
};

PORTAL_TEST(RestoreTest, QCoreApplication)
#include "RestoreTest.moc"
