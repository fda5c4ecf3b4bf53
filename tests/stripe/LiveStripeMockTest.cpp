#include "tests/support/LossyProxy.h"
#include "tests/support/Office.h"
#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"
#include "tests/support/WindowDriver.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace portal;
using namespace portal::test;

/// The real programs against stripe-stateful-mock, which others wrote, judged by its own records.
class LiveStripeMockTest : public QObject
{
    Q_OBJECT

    static constexpr QLatin1String apiKey{"sk_test_sample_key"};

    /// A kept connection could be closed by the server while a test waits for a command.
    static HttpResult send(const HttpRequest &request)
    {
        NetworkTransport transport;
        return exchange(transport, request);
    }

    QJsonObject call(const QString &route, const std::optional<QByteArray> &form = {})
    {
        const HttpResult result = send({QUrl(m_url + "/v1/" + route),
                                        {{"Authorization", "Bearer " + QByteArray(apiKey.latin1())},
                                         {"Content-Type", "application/x-www-form-urlencoded"}},
                                        form});
        if (result.status != 200) {
            qFatal("The mock answered %s with %d: %s", qPrintable(route), result.status,
                   result.body.constData());
        }
        return QJsonDocument::fromJson(result.body).object();
    }

    QString charge(qint64 units, const QString &currency = "usd", const QString &more = {})
    {
        return call("charges", QString("source=tok_visa&amount=%1&currency=%2&%3")
                                   .arg(units)
                                   .arg(currency, more)
                                   .toUtf8())["id"]
            .toString();
    }

    /// "1250 key" for each, oldest first.
    QStringList refundsOf(const QString &charge)
    {
        QStringList rows;
        for (const QJsonValue refund :
             call("charges/" + charge).value("refunds")["data"].toArray()) {
            rows.prepend(QString::number(refund["amount"].toInteger()) + ' '
                         + refund["metadata"]["merchant_portal"].toString());
        }
        return rows;
    }

    void connectTo(Cli &desk, const QString &url) const
    {
        desk.environment.insert("MERCHANT_PORTAL_API_KEY", apiKey);
        mustRun(desk, {"store", "add", "shop", "--kind", "stripe", "--url", url});
        mustRun(desk, {"sync"});
    }

    const QString m_url = qEnvironmentVariable("STRIPE_MOCK_URL");

private slots:
    void initTestCase()
    {
        QVERIFY2(m_url.startsWith("http://127.0.0.1:"), "Run this through tests/stripe/run");
    }

    void partAndRestAreExactAndReplayOnAnotherDesk_data()
    {
        QTest::addColumn<qint64>("charged");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<qint64>("part");
        QTest::newRow("usd") << qint64(5000) << "12.34" << qint64(1234);
        QTest::newRow("jpy") << qint64(5000) << "1234" << qint64(1234);
        QTest::newRow("isk") << qint64(500'000) << "1234" << qint64(123'400);
        QTest::newRow("mga") << qint64(5000) << "1234" << qint64(1234);
    }
    void partAndRestAreExactAndReplayOnAnotherDesk()
    {
        QFETCH(qint64, charged);
        QFETCH(QString, typed);
        QFETCH(qint64, part);
        const QString id = charge(charged, QTest::currentDataTag());
        for (const char *outcome : {"succeeded placed", "succeeded replayed"}) {
            Cli desk;
            connectTo(desk, m_url);
            QCOMPARE(desk.json({"refund", id, "--amount", typed, "--yes"}).standing(), outcome);
            QCOMPARE(desk.json({"refund", id, "--yes"}).standing(), outcome);
            // The mock's charges are all in test mode.
            QCOMPARE(desk.json({"reconcile"}).objects().size(), 0);
        }
        QCOMPARE(refundsOf(id),
                 (QStringList{QString("%1 merchant-refund:%2:1").arg(part).arg(id),
                              QString("%1 merchant-refund:%2").arg(charged - part).arg(id)}));
    }

    void keyThatWasRefusedWithOtherInputNeedsAPerson()
    {
        const QString id = charge(5000);
        HttpRequest tooMuch{QUrl(m_url + "/v1/refunds"),
                            {{"Authorization", "Bearer " + QByteArray(apiKey.latin1())},
                             {"Content-Type", "application/x-www-form-urlencoded"},
                             {"Idempotency-Key", "merchant-refund:" + id.toLatin1() + ":1"}},
                            "amount=9000&charge=" + id.toLatin1()};
        QCOMPARE(send(tooMuch).status, 400);
        Cli desk;
        connectTo(desk, m_url);
        QCOMPARE(desk.json({"refund", id, "--amount", "5", "--yes"}).standing(),
                 "queued effect_not_found");
        QCOMPARE(desk.json({"resolve", "merchant-refund:" + id + ":1", "send", "--note",
                            "It was refused", "--yes"})
                     .standing(),
                 "succeeded placed");
        QCOMPARE(refundsOf(id), {"500 merchant-refund:" + id + ":1"});
    }

    void wrongKeyIsNamed()
    {
        Cli desk;
        connectTo(desk, m_url);
        desk.environment.insert("MERCHANT_PORTAL_API_KEY", "pk_test_sample_key");
        const CliResult checked = desk.run({"doctor"});
        QCOMPARE(checked.exitCode, 1);
        QVERIFY2(checked.output.contains("did not accept the API key"), qPrintable(checked.output));
    }

    void teamSharesARefund()
    {
        const QString id = charge(5000);
        Postgres postgres;
        Office office(postgres, [this](Cli &desk) { connectTo(desk, m_url); });
        const Cli &anna = office.hire("anna", {"--role", "clerk", "--limit", "5"});
        QCOMPARE(anna.json({"refund", id, "--amount", "10", "--yes"}).standing(),
                 "queued needs_approval");
        mustRun(office.boss(), {"approve", "merchant-refund:" + id + ":1", "--yes"});
        QCOMPARE(anna.json({"send"}).standing(), "succeeded placed");
        QCOMPARE(office.boss().json({"outbox"})["asked_by"], "anna");
        QCOMPARE(refundsOf(id).size(), 1);
    }

    void windowConnectsAndRefunds()
    {
        theme::apply(theme::Scheme::Light);
        const QString id = charge(5000, "usd", "description=Order%20770011");
        const Cli cli;
        WindowDriver ui({cli.dataDir(), "clerk"});
        QVERIFY(ui.click("connectStore"));
        QTRY_VERIFY(ui.find("address"));
        ui.fill("address", m_url);
        QVERIFY(ui.pick("storeKind", "Stripe"));
        QVERIFY(WindowDriver::textOf(ui.dialog()).contains("bypasses the shop"));
        ui.fill("apiKey", apiKey);
        QVERIFY(ui.click("testConnection") && ui.shows("result", "test mode"));
        QVERIFY(ui.click("accept") && ui.shows("copyStatus", "updated") && ui.comeBack());
        QVERIFY(ui.open("770011", "#770011") && !ui.find("cancel")->isEnabled());
        QVERIFY(ui.click("refund") && ui.readQuestion() && ui.click("refundAmount"));
        ui.fill("amount", "12.50");
        QVERIFY(ui.click("accept") && ui.comeBack() && ui.shows("operationStatus", "Placed"));
        QCOMPARE(refundsOf(id), {"1250 merchant-refund:" + id + ":1"});
    }

    void hundredPartialRefundsThroughLostRepliesAndKillsArePaidOnce()
    {
        QMap<QString, qint64> cents;
        QByteArray sheet = "Order id,Amount\n";
        for (int index = 1; index <= 100; ++index) {
            // Small enough to be paid many times over before the mock would object.
            const QString id = charge(100'000);
            cents[id] = 100 * qint64(index) + 11;
            sheet += QString("%1,%2.11\n").arg(id).arg(index).toUtf8();
        }
        LossyProxy proxy{QUrl(m_url)};
        Cli desk;
        connectTo(desk, proxy.url().toString());
        mustRun(desk, {"import", "-", "--action", "refund", "--yes", "--no-send"}, sheet);

        proxy.lose(0.3);
        Dice dice(1);
        int kills = 0;
        for (; kills < 200 && !desk.json({"outbox", "--state", "queued"}).objects().isEmpty();
             ++kills) {
            const int before = proxy.traffic().writes;
            const int enough = before + int(dice.between(1, 15));
            const std::unique_ptr<QProcess> sender = desk.start({"send", "--timeout", "600"});
            std::ignore = QTest::qWaitFor([&] { return proxy.traffic().writes >= enough; }, 3000);
            sender->kill();
            sender->waitForFinished();
        }
        QCOMPARE(desk.run({"send", "--timeout", "300"}).exitCode, 0);
        for (const auto &[id, amount] : cents.asKeyValueRange()) {
            QCOMPARE(refundsOf(id), {QString("%1 merchant-refund:%2:1").arg(amount).arg(id)});
        }
        const LossyProxy::Traffic traffic = proxy.traffic();
        qInfo("%d kills; %d of %d replies lost, %d of %d to refunds", kills, traffic.lostReplies,
              traffic.requests, traffic.lostWriteReplies, traffic.writes);
        QVERIFY(kills > 1 && traffic.lostWriteReplies > 0);
    }
};

PORTAL_TEST(LiveStripeMockTest, QApplication)
#include "LiveStripeMockTest.moc"
