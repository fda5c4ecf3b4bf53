#include "tests/medusa/LiveMedusa.h"
#include "tests/medusa/LiveShop.h"
#include "tests/support/LossyProxy.h"
#include "tests/support/Storm.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Five desks in a team, on a store that pays for every request that reaches it.
class LiveTeamTest : public QObject
{
    Q_OBJECT

    static constexpr int orderCount = 6;

private slots:
    void clashingRefundsCancelsAndPartialRefundsPayOnce()
    {
        LiveMedusa medusa;
        LiveShop shop(medusa);
        LossyProxy proxy(medusa.url());
        Postgres postgres;
        Office office(postgres, [&](Cli &desk) { medusa.connect(desk, proxy.url(), false); });
        for (const char *clerk : {"anna", "ben", "chris", "dana"}) {
            office.hire(clerk);
        }
        QStringList orders;
        while (orders.size() < orderCount) {
            orders << shop.checkOut({{"MUG", 3}});
            for (const Cli &desk : office.desks()) {
                mustRun(desk, {"show", orders.last()});
            }
        }

        // Apart, so that the partial refunds all take the number 1.
        postgres.kill();
        Dice dice(1);
        for (const QString &order : std::as_const(orders)) {
            for (const Cli &desk : office.desks()) {
                const auto action = dice.oneOf<QStringList>({{"refund", order},
                                                             {"cancel", order},
                                                             {"refund", order, "--amount", "5"},
                                                             {"refund", order, "--amount", "5"},
                                                             {"refund", order, "--amount", "3"}});
                mustRun(desk, action + QStringList{"--yes", "--no-send"});
            }
        }
        postgres.start();
        proxy.lose(0.05);
        Storm storm(office, postgres);
        for (int strikes = 0; strikes < 25; ++strikes) {
            storm.rage();
        }
        storm.end();
        proxy.lose(0);

        // Nobody wants a further refund, so only what the provider has paid is done.
        QMap<QString, int> reviews;
        QVERIFY(settleAll(office, [&](const QJsonObject &review) {
            ++reviews[review["review"].toString()];
            const bool isPaid = review["state"] == "unknown"
                                && !shop.paidByProvider(review["order_id"].toString()).isEmpty();
            return isPaid ? "done" : "not-done";
        }));
        QVERIFY(reviews["number_taken"] > 0);

        for (const Cli &desk : office.desks()) {
            mustRun(desk, {"outbox"});
        }
        const QMap<QString, QJsonObject> record = recordOf(office.boss());
        int payments = 0;
        for (const QString &order : std::as_const(orders)) {
            const qsizetype paid = shop.paidByProvider(order).size();
            const auto done = std::ranges::count_if(record, [&](const QJsonObject &each) {
                return each["order_id"] == order && each["state"] == "succeeded";
            });
            QVERIFY2(paid <= 1 && (paid == 1) == (done > 0), qPrintable(order));
            payments += int(paid);
        }
        QVERIFY(payments > orderCount / 2);
        for (const Cli &desk : office.desks()) {
            QCOMPARE(recordOf(desk), record);
        }
        qInfo("%s; %d of %d orders paid; %d numbers taken", qPrintable(storm.summary()), payments,
              orderCount, reviews["number_taken"]);
    }
};

PORTAL_TEST(LiveTeamTest, QCoreApplication)
#include "LiveTeamTest.moc"
