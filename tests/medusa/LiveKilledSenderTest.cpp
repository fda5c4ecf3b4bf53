#include "tests/medusa/LiveMedusa.h"
#include "tests/support/LossyProxy.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Medusa pays for every request that reaches it, so only the outbox stands between a lost reply
/// and a second payment.
class LiveKilledSenderTest : public QObject
{
    Q_OBJECT

    static qsizetype neverSent(const Cli &cli)
    {
        return std::ranges::count_if(cli.json({"outbox"}).objects(), [](const QJsonObject &each) {
            return each["attempts"].toInt() == 0 && each["review"].isNull();
        });
    }

private slots:
    void noPartialRefundIsPaidTwice()
    {
        const int refunds = LiveMedusa::rounds();
        LiveMedusa medusa;
        QMap<QString, QString> amounts;
        QByteArray sheet = "Order id,Amount\n";
        for (int index = 0; index < refunds; ++index) {
            // Small enough to be paid many times over before Medusa would object.
            const QString amount = QString("%1.%2").arg(1 + index % 9).arg(11 + 2 * (index % 44));
            const QString order = medusa.addOrder("100");
            amounts.insert(order, amount);
            sheet += QString("%1,%2\n").arg(order, amount).toUtf8();
        }
        LossyProxy proxy(medusa.url());
        Cli cli;
        medusa.connect(cli, proxy.url());
        const CliResult saved =
            cli.run({"import", "-", "--action", "refund", "--yes", "--no-send"}, sheet);
        QCOMPARE(saved.exitCode, 0);

        proxy.lose(0.3);
        Dice dice(1);
        int kills = 0;
        for (; neverSent(cli) > 0; ++kills) {
            const std::unique_ptr<QProcess> sender = cli.start({"send", "--timeout", "600"});
            QTest::qWait(int(dice.between(500, 8000)));
            sender->kill();
            sender->waitForFinished();
        }
        // What was killed on its way out is looked for, for two minutes.
        while (cli.json({"outbox", "--state", "succeeded"}).objects().size()
                   + cli.json({"outbox", "--review"}).objects().size()
               < refunds) {
            std::ignore = cli.run({"send", "--timeout", "30"});
        }

        QMap<QString, int> standings;
        for (const QJsonObject &operation : cli.json({"outbox"}).objects()) {
            const QString order = operation["order_id"].toString();
            const QString amount = amounts.take(order);
            if (operation["state"] == "succeeded") {
                QCOMPARE(medusa.refundRows(order), {amount + " merchant-refund:" + order + ":1"});
                QCOMPARE(operation["amount_minor"].toInt(), QString(amount).remove('.').toInt());
                ++standings[operation["outcome"].toString()];
            } else {
                QCOMPARE(operation["review"].toString(), "effect_not_found");
                QCOMPARE(medusa.refundRows(order), QStringList());
                ++standings["in review"];
            }
        }
        QVERIFY(amounts.isEmpty());
        const LossyProxy::Traffic traffic = proxy.traffic();
        QCOMPARE(traffic.writesByPath.size(), traffic.writes);
        qInfo("%d kills; %d of %d replies lost, %d of %d to writes; %d placed, %d replayed, %d in "
              "review",
              kills, traffic.lostReplies, traffic.requests, traffic.lostWriteReplies,
              traffic.writes, standings["placed"], standings["replayed"], standings["in review"]);
        QVERIFY(kills > 1 && traffic.lostWriteReplies > 0 && standings["replayed"] > 0);
    }
};

PORTAL_TEST(LiveKilledSenderTest, QCoreApplication)
#include "LiveKilledSenderTest.moc"
