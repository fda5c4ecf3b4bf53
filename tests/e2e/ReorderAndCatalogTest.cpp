#include "tests/support/Cli.h"
#include "tests/support/TestMain.h"

#include <QJsonDocument>
#include <QTest>

using namespace portal::test;

class ReorderAndCatalogTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Cli> m_cli;

    std::unique_ptr<Cli> newDesk() const
    {
        auto cli = std::make_unique<Cli>(*m_sandbox);
        cli->addStorefront(*m_sandbox);
        return cli;
    }

    QStringList reorder() const { return {"reorder", m_sandbox->orderId(1003), "--yes"}; }

    static QStringList add(const QString &kind, const QString &slug, const QString &name = "Mug")
    {
        return {"catalog", "add", kind, "--slug", slug, "--name", name, "--yes"};
    }

    static QStringList addVariant(const QString &slug, const QString &price = "1250")
    {
        return {"catalog", "add", "variant",       "--slug", slug,
                "--sku",   "M/1", "--price-minor", price,    "--yes"};
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_cli = newDesk();
    }

    void reorderIsPlacedThenReplayedWithItsNumber()
    {
        const CliResult placed = m_cli->json(reorder());
        QCOMPARE(placed.standing(), "succeeded placed");
        QCOMPARE(placed["key"].toString(), "merchant-reorder:" + m_sandbox->orderId(1003) + ":1");
        QCOMPARE(placed["new_order_number"].toString(), "1031");
        QCOMPARE(placed["amount_minor"],
                 m_sandbox->order(1031).value("store_credit_applied_cents"));
        QCOMPARE(m_sandbox->cardCharge(1031), 0);
        QCOMPARE(m_sandbox->order(1031).value("subtotal_cents"), placed["amount_minor"]);
        QCOMPARE(m_cli->json({"find"})["number"].toString(), "1031");
        QCOMPARE(m_sandbox->items(1031).size(), m_sandbox->items(1003).size());
        const QJsonObject sent =
            QJsonDocument::fromJson(m_sandbox->writes().at(0)["body"].toString().toUtf8()).object();
        QCOMPARE(sent.keys(),
                 (QStringList{"apply_store_credit", "customer_ref", "items", "person_id"}));

        for (const QString &text :
             {m_cli->run(reorder()).output, newDesk()->run(reorder()).output}) {
            QVERIFY2(text.contains("Replayed") && text.contains("#1031"), qPrintable(text));
        }
        QCOMPARE(m_cli
                     ->json(reorder() << "--seq"
                                      << "2")["new_order_number"]
                     .toString(),
                 "1032");
        QCOMPARE(m_sandbox->orders().size(), 32);
    }

    void reorderDoesNotStandInTheWayOfARefundNorTheOtherWayRound()
    {
        QCOMPARE(m_cli->run(reorder()).exitCode, 0);
        QCOMPARE(m_cli->json({"refund", "1003", "--yes"}).standing(), "succeeded placed");
        QCOMPARE(m_cli
                     ->json(reorder() << "--seq"
                                      << "2")
                     .standing(),
                 "succeeded placed");
    }

    void tooLittleCreditIsARefusal()
    {
        const QString customer = m_sandbox->order(1003).value("customer_ref").toString();
        m_sandbox->changeRecord("store_credit", customer, {{"cents", 1}});
        const CliResult refused = m_cli->json(reorder());
        QCOMPARE(refused.exitCode, 3);
        QCOMPARE(refused["error_code"].toString(), "payment_declined");
        QVERIFY(m_sandbox->payments().isEmpty());

        m_sandbox->changeRecord("store_credit", customer, {{"cents", 1'000'000}});
        QCOMPARE(m_cli->json(reorder()).standing(), "succeeded placed");
    }

    void brokenCheckoutKeepsItsIdsAndIsFinishedUnderItsKey_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("500") << "captured_but_not_placed";
        QTest::newRow("502") << "payment_outcome_indeterminate";
    }
    void brokenCheckoutKeepsItsIdsAndIsFinishedUnderItsKey()
    {
        QFETCH(QString, code);
        m_sandbox->arm({{"kind", code}, {"count", 1000}});
        const CliResult broken = m_cli->json(reorder() << "--timeout"
                                                       << "3");
        const QJsonValue audit = m_sandbox->records("audit").at(0);
        QCOMPARE(broken.standing(), "unknown");
        QCOMPARE(broken["charge_id"], audit["charge_id"]);
        QCOMPARE(broken["intent_id"], audit["intent_id"]);
        QCOMPARE(broken["new_order_id"], audit["order_id"]);
        QVERIFY(m_cli->run({"history", broken["key"].toString()})
                    .output.contains(audit["charge_id"].toString()));

        m_sandbox->calm();
        m_sandbox->changeOrder(1003, {{"status", "fulfilled"}});
        const CliResult finished = m_cli->json({"send"});
        QCOMPARE(finished.standing(), "succeeded placed");
        QCOMPARE(finished["charge_id"], audit["charge_id"]);
        QCOMPARE(m_sandbox->orderId(1031), audit["order_id"].toString());
        QCOMPARE(m_sandbox->payments().size(), 3);
        for (const auto &write : m_sandbox->writes()) {
            QCOMPARE(write.toObject().value("idempotency_key"), broken["key"]);
        }
    }

    void whatExistsIsDone()
    {
        const auto other = newDesk();
        for (const auto &[command, key] : {std::pair(add("product", "mug"), "catalog-product:mug"),
                                           {add("collection", "mug"), "catalog-collection:mug"},
                                           {addVariant("mug"), "catalog-variant:M/1"}}) {
            const CliResult placed = m_cli->json(command);
            QCOMPARE(placed.standing(), "succeeded placed");
            QCOMPARE(placed["key"].toString(), key);
            QVERIFY(placed["order_id"].isNull());
            QCOMPARE(m_cli->json(command).standing(), "succeeded replayed");
            QCOMPARE(other->json(command).standing(), "succeeded replayed");
        }
        QCOMPARE(m_sandbox->writes().size(), 6);
        QCOMPARE(m_sandbox->records("variant").at(0)["price_cents"].toInt(), 1250);
        QVERIFY(m_cli->json({"report"}).objects().isEmpty());
    }

    void scopeEscalationIsARefusal()
    {
        const CliResult refused = m_cli->json(add("product", "platform-mug"));
        QCOMPARE(refused.exitCode, 3);
        QCOMPARE(refused["error_code"].toString(), "scope_escalation");

        // It says nothing about an earlier attempt, and there is no order to ask.
        m_sandbox->arm({{"kind", "lose_request"}});
        QCOMPARE(m_cli->json(add("collection", "platform-mug")).standing(),
                 "unknown refused_in_doubt");
    }

    void otherInputIsAConflictAndBadInputIsWrongUsage()
    {
        QCOMPARE(m_cli->run(add("product", "mug")).exitCode, 0);
        QCOMPARE(m_cli->run(add("product", "mug", "Cup")).exitCode, 3);
        for (const QStringList &bad :
             {add("product", ".."), add("product", "a/b"), add("product", "blue mug"),
              add("product", "cup", " "), add("product", "cup", "two\nlines"),
              addVariant("mug", "12.50"), addVariant("mug", "-1"), addVariant("mug", ""),
              QStringList{"catalog", "add", "variant", "--slug", "mug", "--sku", "M", "--yes"}}) {
            QCOMPARE(m_cli->run(bad).exitCode, 2);
        }
        QCOMPARE(m_sandbox->writes().size(), 1);
    }

    void variantWaitsForItsProduct()
    {
        QCOMPARE(m_cli->run(add("product", "mug") << "--no-send").exitCode, 0);
        QCOMPARE(m_cli->json(addVariant("mug")).standing(), "queued");
        m_sandbox->arm({{"kind", "error_before_commit"}});
        QCOMPARE(m_cli->run({"send"}).exitCode, 0);
        QCOMPARE(m_sandbox->records("variant").size(), 1);
    }
};

PORTAL_TEST(ReorderAndCatalogTest, QCoreApplication)
#include "ReorderAndCatalogTest.moc"
