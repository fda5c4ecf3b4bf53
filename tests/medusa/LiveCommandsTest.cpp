#include "tests/medusa/LiveMedusa.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Single refunds and cancellations, each checked against Medusa's own refund rows.
class LiveCommandsTest : public QObject
{
    Q_OBJECT

    static CliResult refund(const Cli &desk, const QString &order, const QStringList &options = {})
    {
        return desk.json(QStringList{"refund", order, "--yes"} + options);
    }

    static QString rowOf(const QString &amount, const QString &order, int sequence)
    {
        return QString("%1 merchant-refund:%2:%3").arg(amount, order).arg(sequence);
    }

    LiveMedusa m_medusa;
    Cli m_session;
    Cli m_otherDesk;

private slots:
    void initTestCase()
    {
        m_medusa.connect(m_session);
        m_medusa.connect(m_otherDesk);
    }

    void ordersAreFetchedFoundAndShown()
    {
        const QString order =
            m_medusa.addOrderOf({{"KET-01", "19.99", 3}, {"MUG-02", "5"}}, {"64.97"});
        const QString number = m_medusa.numberOf(order);
        QCOMPARE(m_session.run({"sync"}).exitCode, 0);
        const CliResult found = m_session.json({"find", '#' + number});
        QCOMPARE(found["id"].toString(), order);
        QCOMPARE(found["customer_name"].toString(), "Sample Zoë");
        QCOMPARE(found["total_minor"].toInt(), 6497);
        QCOMPARE(found["items"].toArray().size(), 2);
        for (const char *query : {"zoe", "zoe@example.com", "202 555 0143", "64.97"}) {
            QVERIFY2(m_session.json({"find", query, "--limit", "999"}).output.contains(order),
                     query);
        }

        m_medusa.refund(order, "4.97", "Chipped");
        QCOMPARE(m_session.run({"sync"}).exitCode, 0);
        QCOMPARE(m_session.json({"find", '#' + number})["refunded_minor"].toInt(), 497);
        const CliResult shown = m_session.json({"show", number});
        QCOMPARE(shown["total_minor"].toInt(), 6497);
        QCOMPARE(shown["left_to_refund_minor"].toInt(), 6000);
    }

    void amountsAreExact_data()
    {
        QTest::addColumn<QString>("currency");
        QTest::addColumn<QString>("price");
        QTest::addColumn<QString>("part");
        QTest::addColumn<int>("partMinor");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<int>("restMinor");
        QTest::addRow("USD") << "usd"
                             << "19.99"
                             << "4.35" << 435 << "15.64" << 1564;
        QTest::addRow("USD, a cent") << "usd"
                                     << "0.3"
                                     << "0.01" << 1 << "0.29" << 29;
        QTest::addRow("USD, large") << "usd"
                                    << "9999999.99"
                                    << "1234567.89" << 123456789 << "8765432.1" << 876543210;
        QTest::addRow("JPY") << "jpy"
                             << "1999"
                             << "501" << 501 << "1498" << 1498;
        QTest::addRow("KWD") << "kwd"
                             << "12.345"
                             << "1.005" << 1005 << "11.34" << 11340;
        QTest::addRow("KWD, a fils") << "kwd"
                                     << "8.2"
                                     << "0.001" << 1 << "8.199" << 8199;
    }

    void amountsAreExact()
    {
        QFETCH(const QString, currency);
        QFETCH(const QString, price);
        QFETCH(const QString, part);
        QFETCH(const QString, rest);
        const QString order = m_medusa.addOrder(price, currency);

        const CliResult first = refund(m_session, order, {"--amount", part});
        QCOMPARE(first.standing(), "succeeded placed");
        QTEST(first["amount_minor"].toInt(), "partMinor");
        QCOMPARE(first["currency"].toString(), currency.toUpper());
        QTEST(refund(m_session, order)["amount_minor"].toInt(), "restMinor");
        QCOMPARE(m_medusa.refundRows(order),
                 QStringList({rowOf(part, order, 1), rest + " merchant-refund:" + order}));
        QCOMPARE(m_session.json({"show", order})["status"].toString(), "refunded");
    }

    void whatMedusaWouldAcceptWronglyIsNotSent()
    {
        const QString order = m_medusa.addOrder("20");
        for (const char *amount : {"0", "-1", "0.001"}) {
            QCOMPARE(refund(m_session, order, {"--amount", amount}).exitCode, 2);
        }
        QCOMPARE(refund(m_session, order, {"--amount", "20.01"}).exitCode, 3);
        QCOMPARE(m_medusa.refundRows(order), QStringList());
    }

    void cancellationPaysOnlyTheRemainder()
    {
        const QString order = m_medusa.addOrder("50");
        QCOMPARE(refund(m_session, order, {"--amount", "12.50"}).exitCode, 0);
        const CliResult cancelled = m_session.json({"cancel", order, "--yes"});
        QCOMPARE(cancelled.standing(), "succeeded placed");
        QCOMPARE(cancelled["amount_minor"].toInt(), 3750);
        QVERIFY(cancelled["amount_confirmed"].toBool());

        QCOMPARE(m_otherDesk.json({"cancel", order, "--yes"}).standing(), "succeeded confirmed");
        QCOMPARE(refund(m_otherDesk, order).exitCode, 3);
        QCOMPARE(m_medusa.refundRows(order), QStringList({rowOf("12.5", order, 1), "37.5"}));
        QCOMPARE(m_medusa.statusOf(order), "canceled");
    }

    void secondDeskReplaysOrConflicts()
    {
        const QString order = m_medusa.addOrder("50");
        const QString otherOrder = m_medusa.addOrder("50");
        QCOMPARE(m_otherDesk.run({"sync"}).exitCode, 0);
        // Saved before the first desk pays, so that it is the pre-check that finds the key.
        QCOMPARE(refund(m_otherDesk, order, {"--amount", "10", "--no-send"}).exitCode, 0);
        QCOMPARE(refund(m_otherDesk, otherOrder, {"--amount", "11", "--no-send"}).exitCode, 0);
        QCOMPARE(refund(m_session, order, {"--amount", "10"}).standing(), "succeeded placed");
        QCOMPARE(refund(m_session, otherOrder, {"--amount", "10"}).standing(), "succeeded placed");

        const QList<QJsonObject> sent = m_otherDesk.json({"send"}).objects();
        QCOMPARE(sent.size(), 2);
        for (const QJsonObject &each : sent) {
            const bool isSame = each["order_id"] == order;
            QCOMPARE(each[isSame ? "outcome" : "error_code"].toString(),
                     isSame ? "replayed" : "key_conflict");
            QCOMPARE(each["attempts"].toInt(), 0);
        }
        QCOMPARE(m_medusa.refundRows(order), {rowOf("10", order, 1)});
        QCOMPARE(m_medusa.refundRows(otherOrder), {rowOf("10", otherOrder, 1)});
    }

    void wholeRefundIsReplayedOnAnyDesk()
    {
        const QString order = m_medusa.addOrder("50");
        QCOMPARE(refund(m_session, order).standing(), "succeeded placed");
        QCOMPARE(refund(m_session, order).standing(), "succeeded replayed");
        QCOMPARE(refund(m_otherDesk, order).standing(), "succeeded replayed");
        QCOMPARE(m_medusa.refundRows(order), {"50 merchant-refund:" + order});
    }

    void sameAmountIsPaidAgainOnlyUnderTheNextNumber()
    {
        const QString order = m_medusa.addOrder("50");
        QCOMPARE(refund(m_session, order, {"--amount", "10"}).standing(), "succeeded placed");
        QCOMPARE(refund(m_session, order, {"--amount", "10.00"}).standing(), "succeeded replayed");
        QCOMPARE(refund(m_session, order, {"--amount", "11"}).exitCode, 3);
        const CliResult second = refund(m_session, order, {"--amount", "10", "--seq", "2"});
        QCOMPARE(second.standing(), "succeeded placed");
        QVERIFY2(second.messages.contains("a second time"), qPrintable(second.messages));
        QCOMPARE(m_medusa.refundRows(order),
                 QStringList({rowOf("10", order, 1), rowOf("10", order, 2)}));
    }

    void chosenItemsAreRefundedAtWhatTheyCost()
    {
        const QString order =
            m_medusa.addOrderOf({{"KET-01", "19.99", 3}, {"MUG-02", "5"}}, {"64.97"});
        QCOMPARE(refund(m_session, order, {"--line", "KET-01=2"}).exitCode, 0);
        QCOMPARE(refund(m_session, order, {"--line", "KET-01=2", "--seq", "2"}).exitCode, 3);
        QCOMPARE(m_medusa.refundedByPayment(order), {"39.98"});
        QVERIFY(m_medusa.refundRows(order).first().endsWith(" x2)"));
    }

    void oneOfSeveralPaymentsMustBeChosen()
    {
        const QString order = m_medusa.addOrderOf({{"KET-01", "50"}}, {"30", "20"});
        const CliResult unchosen = refund(m_session, order);
        QCOMPARE(unchosen.exitCode, 3);
        QVERIFY2(unchosen.messages.contains("payment 2 with $20.00"),
                 qPrintable(unchosen.messages));
        QCOMPARE(refund(m_session, order, {"--payment", "2", "--amount", "25"}).exitCode, 3);
        QCOMPARE(refund(m_session, order, {"--payment", "2", "--amount", "15"}).exitCode, 0);
        QCOMPARE(m_medusa.refundedByPayment(order), QStringList({"0", "15"}));

        QCOMPARE(m_session.json({"cancel", order, "--yes"})["amount_minor"].toInt(), 3500);
        QCOMPARE(m_medusa.refundedByPayment(order), QStringList({"30", "20"}));
    }

    void unpaidOrderIsCancelledAndCompletedOneRefunded()
    {
        const QString unpaid = m_medusa.addOrderOf({{"KET-01", "50"}}, {});
        QCOMPARE(refund(m_session, unpaid).exitCode, 3);
        QCOMPARE(m_session.json({"cancel", unpaid, "--yes"})["amount_minor"], 0);
        QCOMPARE(m_medusa.statusOf(unpaid), "canceled");

        const QString completed = m_medusa.addOrder("50");
        m_medusa.complete(completed);
        QCOMPARE(m_session.run({"cancel", completed, "--yes"}).exitCode, 3);
        QCOMPARE(refund(m_session, completed).standing(), "succeeded placed");
    }

    void refundInTheStoreMeanwhilePutsItInReview()
    {
        const QString order = m_medusa.addOrder("50");
        QCOMPARE(m_session.run({"sync"}).exitCode, 0);
        QCOMPARE(refund(m_session, order, {"--amount", "10", "--no-send"}).exitCode, 0);
        m_medusa.refund(order, "10", "By phone");
        QCOMPARE(m_session.json({"send"}).standing(), "queued order_changed");
        QCOMPARE(m_medusa.refundRows(order), {"10 By phone"});
    }

    void wrongKeyPaysNothingAndLosesNothing()
    {
        const QString order = m_medusa.addOrder("50");
        Cli desk;
        m_medusa.connect(desk);
        QCOMPARE(desk.run({"doctor"}).exitCode, 0);
        desk.environment.insert("MERCHANT_PORTAL_API_KEY", "sk_wrong");
        QCOMPARE(desk.run({"doctor"}).exitCode, 1);
        QCOMPARE(refund(desk, order, {"--amount", "10"}).standing(), "queued");

        desk.environment.insert("MERCHANT_PORTAL_API_KEY", m_medusa.apiKey());
        QCOMPARE(desk.json({"send"}).standing(), "succeeded placed");
        QCOMPARE(m_medusa.refundRows(order), {rowOf("10", order, 1)});
    }
};

PORTAL_TEST(LiveCommandsTest, QCoreApplication)
#include "LiveCommandsTest.moc"
