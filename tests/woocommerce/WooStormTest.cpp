#include "tests/support/LossyProxy.h"
#include "tests/support/Office.h"
#include "tests/support/TestMain.h"
#include "tests/woocommerce/WooShop.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// WooCommerce pays for every request that reaches it, so only the portal stands between a lost
/// reply, or a second desk, and a second payment.
class WooStormTest : public QObject
{
    Q_OBJECT

    /// Sends until nothing is left, and decides each review as a clerk would after a look at the
    /// gateway. Gives the number of reviews.
    int settle(const Cli &desk) const
    {
        int reviews = 0;
        // A request that was killed on its way out is looked for, for two minutes.
        for (const QDeadlineTimer deadline(std::chrono::minutes(20));
             desk.run({"send", "--timeout", "15"}).exitCode != 0 && !deadline.hasExpired();) {
            for (const QJsonObject &review : desk.json({"outbox", "--review"}).objects()) {
                const bool isPaid = !m_shop.paid(review["order_id"].toString()).isEmpty();
                mustRun(desk, {"resolve", review["key"].toString(), isPaid ? "done" : "send",
                               "--note", "Checked", "--yes", "--no-send"});
                ++reviews;
            }
        }
        return reviews;
    }

    WooShop m_shop;

private slots:
    void twoDesksInTheSameMomentPayOnce()
    {
        constexpr int rounds = 20;
        std::array<Cli, 2> desks;
        for (Cli &desk : desks) {
            m_shop.connect(desk);
        }
        for (int round = 0; round < rounds; ++round) {
            const QString id = m_shop.checkOut();
            const QStringList refund{"refund", "id:" + id, "--amount", "5", "--yes", "--json"};
            const std::array senders{desks[0].start(refund), desks[1].start(refund)};
            QStringList standings{Cli::finish(*senders[0]).standing(),
                                  Cli::finish(*senders[1]).standing()};
            standings.sort();
            QCOMPARE(standings.join(", "), "succeeded placed, succeeded replayed");
            QCOMPARE(m_shop.paid(id), {"5.00"});
            QVERIFY(!m_shop.isClaimed(id));
        }
    }

    void hundredPartialRefundsThroughLostRepliesAndKillsArePaidOnce()
    {
        QMap<QString, QString> amounts;
        QByteArray sheet = "Order,Amount\n";
        for (int index = 0; index < 100; ++index) {
            // Small enough to be paid many times over before the shop would object.
            const QString id = m_shop.checkOut();
            amounts[id] = QString("1.%1").arg(index, 2, 10, QChar('0'));
            sheet += QString("id:%1,%2\n").arg(id, amounts[id]).toUtf8();
        }
        LossyProxy proxy{QUrl(m_shop.url())};
        Cli desk;
        m_shop.connect(desk, proxy.url().toString());
        mustRun(desk, {"import", "-", "--action", "refund", "--yes", "--no-send"}, sheet);

        proxy.lose(0.15);
        Dice dice(1);
        int kills = 0;
        for (; kills < 200 && !desk.json({"outbox", "--state", "queued"}).objects().isEmpty();
             ++kills) {
            const int enough = proxy.traffic().writes + int(dice.between(1, 15));
            const std::unique_ptr<QProcess> sender = desk.start({"send", "--timeout", "600"});
            std::ignore = QTest::qWaitFor([&] { return proxy.traffic().writes >= enough; },
                                          WooShop::isReal() ? 20'000 : 3000);
            sender->kill();
            sender->waitForFinished();
        }
        const LossyProxy::Traffic traffic = proxy.traffic();
        proxy.lose(0);
        const int reviews = settle(desk);
        for (const auto &[id, amount] : amounts.asKeyValueRange()) {
            QCOMPARE(m_shop.paid(id), {amount});
            QVERIFY2(!m_shop.isClaimed(id), qPrintable(id));
        }
        qInfo("%d kills; %d of %d replies lost, %d of %d to refunds; %d reviews", kills,
              traffic.lostReplies, traffic.requests, traffic.lostWriteReplies, traffic.writes,
              reviews);
        QVERIFY(kills > 1 && traffic.lostWriteReplies > 0);
    }
};

PORTAL_TEST(WooStormTest, QCoreApplication)
#include "WooStormTest.moc"
