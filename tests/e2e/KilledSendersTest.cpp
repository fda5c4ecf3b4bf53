#include "core/outbox/BackupFile.h"
#include "tests/support/Backlog.h"
#include "tests/support/Dice.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// Real processes on one outbox, killed and stopped at random.
class KilledSendersTest : public QObject
{
    Q_OBJECT

    static constexpr int refunds = 1000;

    struct Sender
    {
        std::unique_ptr<QProcess> process;
        std::optional<QDeadlineTimer> stoppedUntil;
    };

    static void strike(Sender &sender, Dice &dice)
    {
        if (dice.chance(0.5)) {
            sender.process->kill();
        } else if (!sender.stoppedUntil) {
            setFrozen(*sender.process, true);
            // Now and then for longer than its leases last.
            sender.stoppedUntil = QDeadlineTimer(dice.chance(0.2) ? 7s : dice.between(50ms, 500ms));
        }
    }

    static void tend(Sender &sender, const Cli &cli)
    {
        if (!sender.process || sender.process->state() == QProcess::NotRunning) {
            sender = {cli.start({"send", "--timeout", "600"})};
        } else if (sender.stoppedUntil && sender.stoppedUntil->hasExpired()) {
            setFrozen(*sender.process, false);
            sender.stoppedUntil.reset();
        }
    }

private slots:
    void thousandRefundsArePaidOnceEach()
    {
        Sandbox sandbox({"--orders", "1300", "--no-guard"});
        const Cli cli(sandbox);
        const QStringList orders = saveBacklog(cli, refunds);
        for (int round = 0; round < 20; ++round) {
            sandbox.arm({{"kind", "slow"}, {"count", 45}, {"delay_ms", 200}});
            sandbox.arm({{"kind", "lose_reply"}, {"count", 5}});
        }
        sandbox.arm({{"kind", "slow"}, {"count", 100 * refunds}, {"delay_ms", 200}});

        Dice dice(1);
        const QTemporaryDir backups;
        std::unique_ptr<QProcess> backingUp;
        std::array<Sender, 4> senders;
        int strikes = 0;
        for (qsizetype paid = 0; paid < refunds; paid = sandbox.payments().size()) {
            for (Sender &sender : senders) {
                tend(sender, cli);
            }
            QTest::qWait(int(dice.between(50, 500)));
            strike(senders[size_t(dice.between(0, senders.size() - 1))], dice);
            ++strikes;
            if (!backingUp && paid > refunds / 2) {
                backingUp = cli.start({"backup", backups.filePath("meanwhile.sqlite")});
            }
        }
        for (const Sender &sender : senders) {
            sender.process->kill();
            sender.process->waitForFinished();
        }
        QCOMPARE(cli.run({"send", "--timeout", "80"}).exitCode, 0);

        QHash<QString, qint64> ledger;
        for (const auto &payment : sandbox.payments()) {
            ledger[payment.toObject()["key"].toString()] += payment.toObject()["cents"].toInteger();
        }
        QHash<QString, int> writes;
        for (const auto &write : sandbox.writes()) {
            ++writes[write.toObject()["path"].toString().section('/', 4, 4)];
        }
        const QList<QJsonObject> operations = cli.json({"outbox"}).objects();
        QCOMPARE(operations.size(), refunds);
        QCOMPARE(sandbox.payments().size(), refunds);
        int retried = 0;
        for (const QJsonObject &operation : operations) {
            QVERIFY(orders.contains(operation["order_id"].toString()));
            QCOMPARE(operation["state"].toString(), "succeeded");
            QCOMPARE(operation["amount_minor"].toInteger(),
                     ledger.value(operation["key"].toString()));
            // No request left without its attempt on disk.
            QVERIFY(writes.value(operation["order_id"].toString())
                    <= operation["attempts"].toInt());
            retried += operation["attempts"].toInt() > 1 ? 1 : 0;
        }
        qInfo("%d kills and stops; %d refunds took more than one attempt", strikes, retried);
        QVERIFY(retried > 0);
        QCOMPARE(cli.json({"doctor"})["status"].toString(), "ok");

        QVERIFY(backingUp);
        QCOMPARE(Cli::finish(*backingUp).exitCode, 0);
        QCOMPARE(backup::read(backups.filePath("meanwhile.sqlite")).value().operations, refunds);
    }
};

PORTAL_TEST(KilledSendersTest, QCoreApplication)
#include "KilledSendersTest.moc"
