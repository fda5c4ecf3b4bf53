#include "core/services/outbox/Alerts.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "tests/support/Fakes.h"
#include "tests/support/Office.h"
#include "tests/support/TestMain.h"
#include "tests/woocommerce/WooShop.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// The real command line on WooCommerce, judged by what the shop's gateway was asked to pay.
class WooCommandsTest : public QObject
{
    Q_OBJECT

    CliResult act(const QStringList &arguments) const
    {
        return m_desk->json(arguments + QStringList{"--yes"});
    }
    CliResult refund(const QString &id, const QStringList &options = {}) const
    {
        return act(QStringList{"refund", "id:" + id} + options);
    }
    static bool says(const CliResult &result, const QString &part)
    {
        const QString all = result.output + result.messages;
        if (!all.simplified().contains(part)) {
            qWarning().noquote() << all;
        }
        return all.simplified().contains(part);
    }
    qint64 settledTotal() const
    {
        qint64 sum = 0;
        for (const QJsonObject &line : m_desk->json({"report", "--by", "currency"}).objects()) {
            sum += line["settled_minor"].toInteger();
        }
        return sum;
    }

    WooShop m_shop;
    std::unique_ptr<Cli> m_desk;

private slots:
    void init()
    {
        m_desk = std::make_unique<Cli>();
        m_desk->environment.insert("MERCHANT_PORTAL_API_KEY", m_shop.key());
        mustRun(*m_desk, {"store", "add", "shop", "--kind", "woocommerce", "--url", m_shop.url()});
    }

    void partAndRestAreExactAndReplayOnAnotherDesk_data()
    {
        QTest::addColumn<QJsonObject>("options");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QStringList>("paid");
        const auto in = [](const char *currency, int decimals, int scale) {
            return QJsonObject{{"currency", currency}, {"decimals", decimals}, {"scale", scale}};
        };
        QTest::newRow("USD, with a comma")
            << in("USD", 2, 1) << "1,50" << QStringList{"1.50", "53.50"};
        QTest::newRow("JPY") << in("JPY", 0, 100) << "1234" << QStringList{"1234", "4266"};
        QTest::newRow("JPY in a shop with cents")
            << in("JPY", 2, 100) << "1234" << QStringList{"1234", "4266"};
        QTest::newRow("KWD") << in("KWD", 3, 1) << "0.125" << QStringList{"0.125", "54.875"};
        QTest::newRow("HUF in a shop without cents")
            << in("HUF", 0, 100) << "1234" << QStringList{"1234.00", "4266.00"};
    }
    void partAndRestAreExactAndReplayOnAnotherDesk()
    {
        QFETCH(QJsonObject, options);
        QFETCH(QString, typed);
        QFETCH(QStringList, paid);
        const QString id = m_shop.checkOut(options);
        for (const char *outcome : {"succeeded placed", "succeeded replayed"}) {
            QCOMPARE(refund(id, {"--amount", typed}).standing(), outcome);
            QCOMPARE(refund(id).standing(), outcome);
            init();
        }
        QCOMPARE(m_shop.paid(id), paid);
        QCOMPARE(m_shop.order(id)["status"], "refunded");
        QVERIFY(!m_shop.isClaimed(id));
    }

    void amountThatTheShopWouldRoundIsRefused()
    {
        const QString id = m_shop.checkOut({{"currency", "KWD"}, {"decimals", 2}});
        QVERIFY(says(refund(id, {"--amount", "0.125"}), "only multiples of KWD 0.010"));
        QCOMPARE(m_shop.paid(id), {});
    }

    void itemsAndShippingBookTheirTaxAndRestockOnlyWhenAsked()
    {
        const QString id = m_shop.checkOut();
        QCOMPARE(refund(id, {"--line", "MUG=1"}).standing(), "succeeded placed");
        QCOMPARE(m_shop.mugsInStock(id), 7);
        QVERIFY(says(refund(id, {"--amount", "5", "--restock", "--seq", "2"}),
                     "refund items or the whole order"));
        QCOMPARE(
            refund(id, {"--line", "MUG=1", "--shipping", "--restock", "--seq", "2"}).standing(),
            "succeeded placed");
        QCOMPARE(m_shop.mugsInStock(id), 8);
        QCOMPARE(m_shop.order(id)["refunds"][0]["total_tax"], "-1.50");
        QCOMPARE(m_shop.order(id)["refunds"][0]["reason"], "Ref. MP-" + id + "-2");
        QCOMPARE(refund(id, {"--restock"}).standing(), "succeeded placed");
        QCOMPARE(m_shop.mugsInStock(id), 10 - 1);
        QCOMPARE(m_shop.order(id)["refunds"][0]["total_tax"], "-2.50");
        QCOMPARE(refund(id).standing(), "succeeded replayed");
        QCOMPARE(m_shop.paid(id), (QStringList{"11.00", "16.50", "27.50"}));
        QCOMPARE(settledTotal(), 5500);
    }

    void itemsThatTheShopHasRefundedItselfAreNotPaidAgain()
    {
        const QString id = m_shop.checkOut();
        const QJsonValue items = m_shop.order(id)["line_items"];
        for (const auto &[index, amount] : {std::pair(1, "16.50"), {0, "11.00"}}) {
            const QJsonObject line{
                {"id", items[index]["id"]}, {"quantity", 1}, {"refund_total", amount}};
            m_shop.call("wc/v3/orders/" + id + "/refunds",
                        QJsonObject{{"amount", amount}, {"line_items", QJsonArray{line}}});
        }
        QVERIFY(says(refund(id, {"--line", "POSTER=1"}), "more than can be refunded"));
        QVERIFY(says(refund(id, {"--line", "MUG=3"}), "3 × Mug & saucer is more than"));
        QCOMPARE(m_shop.paid(id).size(), 2);
    }

    void numberThatIsAnotherOrdersIdIsNeverGuessed()
    {
        const QString first = m_shop.checkOut({{"number", "WEB-1"}});
        const QString second = m_shop.checkOut({{"number", first}});
        mustRun(*m_desk, {"sync"});
        QVERIFY(says(act({"refund", first}), "could mean 2 different orders"));
        QVERIFY(says(act({"refund", second}), "whose id that is, write id:" + second));
        const auto preview = [&](const QByteArray &heading, const QString &order) {
            return m_desk->run({"import", "-", "--action", "refund", "--json"},
                               heading + '\n' + order.toLatin1() + '\n');
        };
        QCOMPARE(preview("Order id", first)["verdict"], "blocked");
        QCOMPARE(preview("Order", second)["verdict"], "blocked");
        QCOMPARE(preview("Order id", second)["order_id"], second);
        QCOMPARE(preview("Order no.", first)["order_id"], second);
        QCOMPARE(act({"refund", '#' + first, "--amount", "2"})["order_id"], second);
        QCOMPARE(refund(first, {"--amount", "3"})["order_number"], "WEB-1");
        QCOMPARE(m_shop.paid(first) + m_shop.paid(second), (QStringList{"3.00", "2.00"}));
    }

    void gatewayThatCannotRefundIsSaidBeforehand()
    {
        const QString id = m_shop.checkOut({{"gateway", "bacs"}});
        const QString cause =
            "cannot pay a refund through this order's payment method (Bank transfer)";
        mustRun(*m_desk, {"sync"});
        QVERIFY(
            says(m_desk->run({"import", "-", "--action", "refund"}, "Order\nid:" + id.toLatin1()),
                 cause));
        QVERIFY(says(refund(id), cause) && says(act({"cancel", "id:" + id}), cause));
        QCOMPARE(m_desk->json({"outbox"}).objects().size(), 0);
    }

    void refundThatIsOnlyRecordedIsNeverShownAsPaid()
    {
        const QString whole = m_shop.checkOut();
        m_shop.setStatus(whole, "refunded");
        const QString part = m_shop.checkOut();
        m_shop.call("wc/v3/orders/" + part + "/refunds",
                    QJsonObject{{"amount", "5.00"}, {"api_refund", false}});
        mustRun(*m_desk, {"sync"});
        for (const QString &id : {whole, part}) {
            const CliResult shown = m_desk->json({"show", "id:" + id});
            QCOMPARE(shown["stage"], "refund_recorded");
            QCOMPARE(shown["refunded_minor"], 0);
            QVERIFY(says(m_desk->run({"show", "id:" + id}), "no confirmed refund"));
        }
        QVERIFY(says(refund(whole), "does not show that it was paid"));
        QCOMPARE(refund(part).standing(), "queued unsafe_status");
        QCOMPARE(act({"cancel", "id:" + whole}).standing(), "queued unsafe_status");
        QVERIFY(says(m_desk->run({"resolve", "merchant-cancel:" + whole + ":refund", "send",
                                  "--note", "Paid by hand", "--yes"}),
                     "Cancelled, with nothing paid back"));
        QCOMPARE(m_shop.paid(whole) + m_shop.paid(part), {});
    }

    void cancellingRefundsWhatIsLeftAndThenCancels()
    {
        const QString id = m_shop.checkOut();
        QCOMPARE(refund(id, {"--amount", "5"}).standing(), "succeeded placed");
        const CliResult cancelled = act({"cancel", "id:" + id});
        QCOMPARE(cancelled.standing(), "succeeded placed");
        QCOMPARE(cancelled["payout"], "paid");
        QCOMPARE(m_shop.order(id)["status"], "cancelled");
        QCOMPARE(m_shop.mugsInStock(id), 10);
        QCOMPARE(settledTotal(), 5500);
        QVERIFY(!m_desk->json({"reconcile"}).output.contains(":" + id + ":"));
        init();
        QCOMPARE(act({"cancel", "id:" + id}).standing(), "succeeded replayed");
        QCOMPARE(m_shop.paid(id), (QStringList{"5.00", "50.00"}));
    }

    void cancellationThatIsKilledHalfWaySaysSoAndGoesOn()
    {
        const QString id = m_shop.checkOut();
        m_shop.setFault(id, "cannot_cancel");
        const std::unique_ptr<QProcess> sender =
            m_desk->start({"cancel", "id:" + id, "--yes", "--timeout", "600"});
        QTRY_VERIFY_WITH_TIMEOUT(m_desk->json({"outbox"})["attempts"].toInt() > 1, 60'000);
        sender->kill();
        sender->waitForFinished();
        QVERIFY(says(m_desk->run({"outbox"}), "Refunded, not cancelled"));
        QCOMPARE(m_shop.order(id)["status"], "refunded");

        m_shop.setFault(id, {});
        QCOMPARE(m_desk->json({"send", "--timeout", "60"}).standing(), "succeeded placed");
        QCOMPARE(m_shop.order(id)["status"], "cancelled");
        QCOMPARE(m_shop.paid(id), {"55.00"});
    }

    void unpaidOrderIsOnlyCancelledAndACompletedOneOnlyRefunded()
    {
        const QString unpaid = m_shop.checkOut({{"paid", false}});
        QVERIFY(says(refund(unpaid), "nothing to refund"));
        QCOMPARE(act({"cancel", "id:" + unpaid}).standing(), "succeeded placed");
        const QString completed = m_shop.checkOut();
        m_shop.setStatus(completed, "completed");
        QVERIFY(says(act({"cancel", "id:" + completed}), "Refund it instead"));
        QCOMPARE(m_shop.order(unpaid)["status"], "cancelled");
        QCOMPARE(m_shop.paid(unpaid) + m_shop.paid(completed), {});
    }

    void paidOrderOnHoldNeedsAPerson()
    {
        const QString id = m_shop.checkOut();
        m_shop.setStatus(id, "on-hold");
        QCOMPARE(refund(id).standing(), "queued unsafe_status");
        QCOMPARE(m_shop.paid(id), {});
    }

    void refundThatFailsLateRaisesItsAlertAndLeavesTheTotals()
    {
        const QString id = m_shop.checkOut();
        QCOMPARE(refund(id, {"--amount", "5"}).standing(), "succeeded placed");
        // So that the order is no longer among the latest changes.
        QTest::qWait(6100);
        m_shop.checkOut();
        mustRun(*m_desk, {"sync"});
        QCOMPARE(settledTotal(), 500);
        m_shop.deleteLatestRefund(id);
        mustRun(*m_desk, {"sync"});
        QCOMPARE(m_desk->json({"outbox"})["payout"], "failed");
        SystemEnvironment system(missingKeychain());
        const auto session =
            Session::open({m_desk->dataDir(), "clerk"}, system.environment).value();
        QCOMPARE(Alerts(*session).pending()->count, 1);
        QCOMPARE(settledTotal(), 0);
        // The gateway has paid it all the same.
        QVERIFY(says(refund(id), "has dropped an earlier refund of $5.00"));
        QCOMPARE(m_shop.paid(id), {"5.00"});
    }

    void errorOrEmptyReplyIsNoVerdict_data()
    {
        QTest::addColumn<int>("payments");
        QTest::newRow("declines") << 0;
        QTest::newRow("pays_then_fails") << 1;
        QTest::newRow("dies_before_paying") << 0;
        QTest::newRow("dies_after_paying") << 1;
    }
    void errorOrEmptyReplyIsNoVerdict()
    {
        QFETCH(int, payments);
        const QString id = m_shop.checkOut();
        m_shop.setFault(id, QTest::currentDataTag());
        QCOMPARE(refund(id, {"--amount", "5", "--timeout", "4"}).standing(), "unknown");
        QCOMPARE(m_shop.paid(id).size(), payments);
        QVERIFY(m_shop.isClaimed(id));
    }

    void batchRefundsItemsAndRestocks()
    {
        const QStringList ids{m_shop.checkOut(), m_shop.checkOut()};
        mustRun(*m_desk, {"sync"});
        mustRun(*m_desk, {"import", "-", "--action", "refund", "--restock", "--yes"},
                QString("Order,SKU,Quantity\nid:%1,MUG,2\nid:%2,mug,all\n")
                    .arg(ids[0], ids[1])
                    .toUtf8());
        QCOMPARE(m_shop.paid(ids[0]) + m_shop.paid(ids[1]), (QStringList{"22.00", "33.00"}));
        QCOMPARE(m_shop.mugsInStock(ids[0]) + m_shop.mugsInStock(ids[1]), 9 + 10);
    }

    void teamApprovesACancellation()
    {
        const QString id = m_shop.checkOut();
        Postgres postgres;
        Office office(postgres, [this](Cli &desk) { m_shop.connect(desk); });
        const Cli &anna = office.hire("anna", {"--role", "clerk", "--limit", "5"});
        QCOMPARE(anna.json({"cancel", "id:" + id, "--yes"}).standing(), "queued needs_approval");
        mustRun(office.boss(), {"approve", "merchant-cancel:" + id + ":refund", "--yes"});
        QCOMPARE(anna.json({"send"}).standing(), "succeeded placed");
        QCOMPARE(office.boss().json({"outbox"})["amount_minor"], 5500);
        QCOMPARE(m_shop.order(id)["status"], "cancelled");
        QCOMPARE(m_shop.paid(id), {"55.00"});
    }

    void troubleWithTheKeyNamesItsCause()
    {
        const QString id = m_shop.checkOut();
        const auto useKey = [this](const QString &key) {
            m_desk->environment.insert("MERCHANT_PORTAL_API_KEY", key);
        };
        useKey("ck_wrong:cs_wrong");
        QVERIFY(says(m_desk->run({"doctor"}), "does not know this consumer key"));
        useKey(m_shop.key() + 'x');
        QVERIFY(says(m_desk->run({"doctor"}), "Consumer secret is invalid"));
        useKey(WooShop::subscribersKey());
        QVERIFY(says(m_desk->run({"doctor"}), "Make the key for a shop manager"));
        useKey(WooShop::readOnlyKey());
        const CliResult held = refund(id);
        QCOMPARE(held.standing(), "queued");
        QVERIFY(says(held, "Read/Write"));
        useKey(m_shop.key());
        QCOMPARE(m_desk->json({"send"}).standing(), "succeeded placed");
    }
};

PORTAL_TEST(WooCommandsTest, QCoreApplication)
#include "WooCommandsTest.moc"
