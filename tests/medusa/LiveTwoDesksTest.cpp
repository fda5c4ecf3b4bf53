#include "tests/medusa/LiveShop.h"
#include "tests/support/LossyProxy.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Medusa pays for every request that reaches it, so only the claim stands between two desks and a
/// second payment.
class LiveTwoDesksTest : public QObject
{
    Q_OBJECT

    const int m_rounds = LiveMedusa::rounds();

    /// Gives the number of reviews, each decided as a clerk would after a look at the provider.
    static int decideReviews(const Cli &desk, const LiveShop &shop)
    {
        const QList<QJsonObject> reviews = desk.json({"outbox", "--review"}).objects();
        for (const QJsonObject &review : reviews) {
            const bool isPaid = !shop.paidByProvider(review["order_id"].toString()).isEmpty();
            std::ignore = desk.run({"resolve", review["key"].toString(), isPaid ? "done" : "send",
                                    "--note", "Checked", "--yes", "--no-send"});
        }
        return int(reviews.size());
    }

private slots:
    void noSharedRefundIsPaidTwice()
    {
        LiveMedusa medusa;
        LiveShop shop(medusa);
        LossyProxy proxy(medusa.url());
        std::array<Cli, 2> desks;
        for (Cli &desk : desks) {
            medusa.connect(desk, proxy.url(), false);
        }

        QStringList orders;
        Dice dice(1);
        int kills = 0;
        int lostWriteReplies = 0;
        for (int round = 0; round < m_rounds || lostWriteReplies == 0; ++round) {
            orders << shop.checkOut({{"MUG", 3}});
            proxy.lose(0);
            for (const auto &reader : {desks[0].start({"show", orders.last()}),
                                       desks[1].start({"show", orders.last()})}) {
                QCOMPARE(Cli::finish(*reader).exitCode, 0);
            }
            proxy.lose(0.15);
            const QStringList refund{"refund", orders.last(), "--amount", "5",
                                     "--yes",  "--timeout",   "1.5"};
            const std::array senders{desks[0].start(refund), desks[1].start(refund)};
            QTest::qWait(int(dice.between(50, 700)));
            if (QProcess &victim = *senders.at(round % 2);
                dice.chance(0.4) && !victim.waitForFinished(0)) {
                victim.kill();
                ++kills;
            }
            for (const std::unique_ptr<QProcess> &sender : senders) {
                sender->waitForFinished();
            }
            lostWriteReplies += proxy.traffic().lostWriteReplies;
        }

        // What was killed on its way out is looked for, for two minutes.
        proxy.lose(0);
        int reviews = 0;
        for (bool isLeft = true; isLeft;) {
            const std::array senders{desks[0].start({"send", "--timeout", "15"}),
                                     desks[1].start({"send", "--timeout", "15"})};
            isLeft = Cli::finish(*senders[0]).exitCode + Cli::finish(*senders[1]).exitCode > 0;
            reviews += decideReviews(desks[0], shop) + decideReviews(desks[1], shop);
        }

        QMap<QString, int> outcomes;
        for (const Cli &desk : desks) {
            for (const QJsonObject &operation : desk.json({"outbox"}).objects()) {
                QCOMPARE(operation["payout"].toString(), "paid");
                ++outcomes[operation["outcome"].toString()];
            }
        }
        for (const QString &order : std::as_const(orders)) {
            QCOMPARE(shop.paidByProvider(order), {"5"});
            QVERIFY2(!medusa.isClaimed(order), qPrintable(order));
        }
        qInfo("%d kills; %d replies to refunds lost; %d placed, %d replayed; %d reviews", kills,
              lostWriteReplies, outcomes["placed"], outcomes["replayed"], reviews);
        QVERIFY(kills > m_rounds / 10 && lostWriteReplies > 0
                && outcomes["replayed"] > m_rounds / 2);
    }
};

PORTAL_TEST(LiveTwoDesksTest, QCoreApplication)
#include "LiveTwoDesksTest.moc"
