#include "core/services/actions/ActionService.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "tests/support/Consents.h"
#include "tests/support/Fakes.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Storm.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QJsonArray>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Five desks as real processes, on a store that has no reads and lets a refund and a cancellation
/// both pay.
class StormTest : public QObject
{
    Q_OBJECT

    static constexpr int orderCount = 400;
    static constexpr int actionsPerDesk = 200;

    /// As if the desk were offline, so that it knows nothing of the others' work.
    static QStringList saveApart(const Cli &desk, QStringList orders, Dice &dice)
    {
        SystemEnvironment system(missingKeychain());
        const auto session = Session::open({desk.dataDir(), "clerk"}, system.environment).value();
        ActionService actions(*session, *session->selectedStore().value());
        QStringList keys;
        while (keys.size() < actionsPerDesk) {
            const OrderId order = idOf(orders.takeAt(dice.between(0, orders.size() - 1)));
            const Action action = dice.chance(0.5) ? Action::Refund : Action::Cancel;
            keys << saveWithYes(actions, actions.propose(action, order).value())
                        .value()
                        .operation.key;
        }
        return keys;
    }

    /// Without tax, shipping and payment methods, which a desk knows only of the orders that it has
    /// seen.
    static QList<QJsonObject> totalsAt(const Cli &desk)
    {
        QList<QJsonObject> lines = desk.json({"report"}).objects();
        lines.removeIf([](const QJsonObject &line) { return line["by"] == "method"; });
        for (QJsonObject &line : lines) {
            for (const char *field :
                 {"tax_minor", "tax_not_known", "shipping_minor", "shipping_not_known"}) {
                line.remove(field);
            }
        }
        return lines;
    }

private slots:
    void thousandClashingActionsPayEachOrderOnce()
    {
        Postgres postgres;
        Sandbox sandbox({"--orders", "1000", "--no-guard", "--no-reads"});
        Office office(postgres, sandbox);
        office.hire("mia", {"--role", "manager"});
        for (const char *clerk : {"anna", "ben", "chris"}) {
            office.hire(clerk);
        }
        QStringList orders;
        for (const auto &each : sandbox.orders()) {
            const QJsonValue order = each;
            if (orders.size() < orderCount
                && QStringList{"placed", "fulfilled"}.contains(order["status"].toString())
                && order["card_charged_cents"].toInt() > 0) {
                orders << order["id"].toString();
            }
        }
        QCOMPARE(orders.size(), orderCount);

        Dice dice(1);
        QSet<QString> keys;
        QSet<QString> askedOrders;
        for (const Cli &desk : office.desks()) {
            for (const QString &key : saveApart(desk, orders, dice)) {
                keys << key;
                askedOrders << key.section(':', 1, 1);
            }
        }
        for (int round = 0; round < 40; ++round) {
            sandbox.arm({{"kind", "slow"}, {"count", 12}, {"delay_ms", 1200}});
            sandbox.arm({{"kind", "lose_reply"}, {"count", 2}});
        }

        Storm storm(office, postgres);
        for (int strikes = 0;
             strikes < 40
             || (strikes < 200 && sandbox.payments().size() < askedOrders.size() * 9 / 10);
             ++strikes) {
            storm.rage();
        }
        storm.end();
        sandbox.calm();
        int reviews = 0;
        QVERIFY(settleAll(office, [&](const QJsonObject &) {
            ++reviews;
            return "send";
        }));

        QHash<QString, QString> paidBy;
        for (const auto &each : sandbox.payments()) {
            const QString key = each.toObject()["key"].toString();
            QVERIFY2(!paidBy.contains(key.section(':', 1, 1)), qPrintable(key));
            paidBy[key.section(':', 1, 1)] = key;
        }
        QCOMPARE(paidBy.size(), askedOrders.size());

        for (const Cli &desk : office.desks()) {
            mustRun(desk, {"outbox"});
        }
        const QMap<QString, QJsonObject> record = recordOf(office.boss());
        QCOMPARE(record.size(), keys.size());
        int retried = 0;
        for (const auto &[key, operation] : record.asKeyValueRange()) {
            QVERIFY(keys.contains(key));
            QCOMPARE(operation["state"].toString(),
                     paidBy[key.section(':', 1, 1)] == key ? "succeeded" : "rejected");
            retried += int(operation["attempts"].toInt() > 1);
        }
        for (const Cli &desk : office.desks()) {
            QCOMPARE(recordOf(desk), record);
            QCOMPARE(totalsAt(desk), totalsAt(office.boss()));
        }
        QCOMPARE(
            postgres
                .run("boss", "SELECT count(*) FROM portal.history WHERE line ->> 'kind' = 'saved'")
                .toInt(),
            actionsPerDesk * int(office.desks().size()));
        qInfo("%s; %lld keys on %lld orders; %d retried, %s taken over, %d reviews",
              qPrintable(storm.summary()), keys.size(), paidBy.size(), retried,
              qPrintable(
                  postgres.run("boss", "SELECT count(*) FROM portal.operations WHERE fence > 1")),
              reviews);
        QVERIFY(retried > 0);
    }
};

PORTAL_TEST(StormTest, QCoreApplication)
#include "StormTest.moc"
