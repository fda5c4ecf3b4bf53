#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// The other tests trust the sandbox's ledger, so it must be able to show a double payment.
class SandboxTest : public QObject
{
    Q_OBJECT

private slots:
    void keyPaysOncePerTenant()
    {
        Sandbox sandbox({"--tenant", "north", "--tenant", "south"});
        const QString refund = '/' + sandbox.orderId(1001) + "/refund";
        QCOMPARE(sandbox.call(refund, true, "fdk_sandbox_north").status, 201);
        QCOMPARE(sandbox.call(refund, true, "fdk_sandbox_north").status, 200);
        QCOMPARE(sandbox.call(refund, true, "fdk_sandbox_south").status, 201);
        QCOMPARE(sandbox.call(refund, true, "fdk_sandbox_west").status, 401);

        const qint64 charge = sandbox.cardCharge(1001);
        QCOMPARE(sandbox.payments().size(), 2);
        QCOMPARE(sandbox.payments().at(0)["entries"].toObject(),
                 (QJsonObject{{"card", -charge}, {"refunds", charge}}));
    }

    void guardsRefundAgainstCancelUnlessToldNotTo()
    {
        Sandbox guarded;
        Sandbox unguarded({"--least-helpful"});
        const QString order = '/' + guarded.orderId(1001);
        QCOMPARE(guarded.call(order + "/refund", true).status, 201);
        QCOMPARE(guarded.call(order + "/cancel", true).status, 409);
        QCOMPARE(guarded.payments().size(), 1);

        QCOMPARE(unguarded.call(order, false).status, 404);
        QCOMPARE(unguarded.call(order + "/refund", true).body, "{}");
        QCOMPARE(unguarded.call(order + "/cancel", true).status, 200);
        QCOMPARE(unguarded.payments().size(), 2);
    }

    void keepsItsBooksAcrossARestart()
    {
        const QTemporaryDir folder;
        const QStringList arguments{"--db", folder.filePath("sandbox.sqlite")};
        for (const int status : {201, 200}) {
            Sandbox sandbox(arguments);
            QCOMPARE(sandbox.call('/' + sandbox.orderId(1001) + "/refund", true).status, status);
            QCOMPARE(sandbox.payments().size(), 1);
        }
    }

    void seedsTheSameVariedOrdersFromOneSeed()
    {
        Sandbox sandbox({"--orders", "100"});
        QCOMPARE(Sandbox().order(1005)["customer_email"], sandbox.order(1005)["customer_email"]);
        QVERIFY(Sandbox({"--seed", "2"}).orderId(1005) != sandbox.orderId(1005));

        QSet<QString> currencies;
        QSet<QString> tenders;
        const QJsonDocument page = QJsonDocument::fromJson(sandbox.call("?limit=500", false).body);
        for (const auto &entry : page["orders"].toArray()) {
            const QJsonObject order = entry.toObject();
            const auto cents = [&](const QString &name) {
                return order[name + "_cents"].toInteger();
            };
            QCOMPARE(cents("total"),
                     cents("subtotal") - cents("discount") + cents("shipping") + cents("tax"));
            QCOMPARE(cents("total"), cents("card_charged") + cents("gift_card_applied")
                                         + cents("store_credit_applied"));
            currencies << order["currency"].toString();
            tenders << QString("%1%2")
                           .arg(cents("card_charged") > 0)
                           .arg(cents("card_charged") < cents("total"));
        }
        QCOMPARE(currencies, (QSet<QString>{"usd", "eur", "gbp", "jpy", "kwd"}));
        QCOMPARE(tenders.size(), 3);
    }
};

PORTAL_TEST(SandboxTest, QCoreApplication)
#include "SandboxTest.moc"
