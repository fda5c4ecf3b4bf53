#include "core/base/Money.h"
#include "tests/support/Cli.h"
#include "tests/support/TestMain.h"

#include <QDirIterator>
#include <QTest>

using namespace portal::test;

/// Order #1003 has one candle (CAN-08), two kettles (KET-03) and two towels (TOW-06). The sandbox
/// has no guard, so only the portal stands between an order and a second payment.
class ReturnsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Cli> m_cli;

    std::unique_ptr<Cli> newDesk() const
    {
        auto cli = std::make_unique<Cli>(*m_sandbox);
        cli->addStorefront(*m_sandbox);
        std::ignore = cli->run({"sync"});
        return cli;
    }

    void start(const QStringList &flags)
    {
        m_sandbox = std::make_unique<Sandbox>(flags);
        m_cli = newDesk();
    }

    static CliResult create(const Cli &cli, const QStringList &more)
    {
        return cli.json(QStringList{"return", "create", "1003", "--yes", "--line"} + more);
    }

    static CliResult receive(const Cli &cli, const CliResult &created)
    {
        return cli.json({"return", "receive", "1003", created["return_id"].toString(), "--yes"});
    }

    /// A pre-check reads the order, and then its returns.
    void spoilNextReturnsRead(QJsonObject fault) const
    {
        fault["on"] = "reads";
        m_sandbox->arm({{"kind", "slow"}, {"on", "reads"}, {"delay_ms", 0}});
        m_sandbox->arm(fault);
    }

private slots:
    void init() { start({"--no-guard"}); }

    void customerIsToldTheSumOfSeveralReturns()
    {
        qint64 paid = 0;
        for (const auto &[line, sequence] : {std::pair("KET-03=1", "1"), {"TOW-06=1", "2"}}) {
            const CliResult created = m_cli->json(
                {"return", "create", "1003", "--line", line, "--seq", sequence, "--yes"});
            paid += receive(*m_cli, created)["amount_minor"].toInteger();
        }
        const QString said = m_cli->json({"show", "1003"})["customer_status"].toString();
        QVERIFY2(said.contains(portal::toText(portal::Money{paid, "GBP"})), qPrintable(said));
    }

    void isCreatedListedAndReceived()
    {
        const CliResult created =
            create(*m_cli, {"KET-03=1", "--line", "TOW-06=2", "--reason", "Dented"});
        const QString key = "merchant-return:" + m_sandbox->orderId(1003) + ":1";
        QCOMPARE(created.standing(), "succeeded placed");
        QCOMPARE(created["key"].toString(), key);
        QVERIFY(created["amount_minor"].isNull());
        const QString reason = m_sandbox->records("return").at(0)["reason"].toString();
        QVERIFY(reason.startsWith(key) && !reason.contains("Dented"));
        QVERIFY(m_sandbox->payments().isEmpty());

        const CliResult listed = m_cli->json({"return", "list", "1003"});
        QCOMPARE(listed["id"], created["return_id"]);
        QCOMPARE(listed["summary"].toString(), "1 × Pour-over kettle, 2 × Cotton tea towel");

        const CliResult received = receive(*m_cli, created);
        QCOMPARE(received.standing(), "succeeded placed");
        QCOMPARE(received["reason"].toString(), "Dented");
        QCOMPARE(received["key"].toString(), "merchant-receive:" + created["return_id"].toString());
        QCOMPARE(m_sandbox->writes().last()["idempotency_key"].toString(),
                 received["key"].toString());
        QCOMPARE(received["amount_minor"], m_sandbox->payments().at(0)["cents"]);
        QCOMPARE(receive(*m_cli, created).standing(), "succeeded replayed");
        QCOMPARE(receive(*newDesk(), created).standing(), "succeeded confirmed");
        QCOMPARE(m_sandbox->writes().size(), 2);

        m_sandbox->setOnline(false);
        QCOMPARE(m_cli->json({"return", "list", "1003"})["status"].toString(), "refunded");
    }

    void sameLinesInAnySpellingAreOneReturn()
    {
        QCOMPARE(create(*m_cli, {"KET-03=2", "TOW-06=1"}).standing(), "succeeded placed");
        QCOMPARE(create(*m_cli, {" tow-06 = 1", "KET-03=1", "ket-03=1"}).standing(),
                 "succeeded replayed");
        QCOMPARE(create(*newDesk(), {"TOW-06=1", "KET-03=2"}).standing(), "succeeded replayed");
        QCOMPARE(m_sandbox->writes().size(), 1);
    }

    void otherInputUnderOneKeyIsAConflictOnEveryDesk()
    {
        start({"--no-replay-marks"}); // It then names no lines either.
        const auto offline = newDesk();
        QCOMPARE(create(*offline, {"TOW-06=1", "--no-send"}).standing(), "queued");
        QCOMPARE(create(*m_cli, {"KET-03=1"}).exitCode, 0);

        QCOMPARE(create(*m_cli, {"KET-03=2"}).exitCode, 3);
        QCOMPARE(create(*newDesk(), {"KET-03=2"}).exitCode, 3);
        QCOMPARE(offline->json({"send"})["error_code"].toString(), "key_conflict");
        QCOMPARE(m_sandbox->writes().size(), 1);

        QCOMPARE(create(*m_cli, {"KET-03=2", "--seq", "2"}).exitCode, 3);
        QCOMPARE(create(*m_cli, {"KET-03=1", "--seq", "2"}).standing(), "succeeded placed");
        QCOMPARE(m_sandbox->records("return").size(), 2);
    }

    void badInputSavesNothing()
    {
        for (const QString line :
             {"KET-03", "KET-03=0", "KET-03=-1", "KET-03=1.5", "=1", "KET-03=99999999999"}) {
            QCOMPARE(create(*m_cli, {line}).exitCode, 2);
        }
        for (const QString sequence : {"0", "-1", "two", "10000"}) {
            QCOMPARE(create(*m_cli, {"KET-03=1", "--seq", sequence}).exitCode, 2);
        }
        QVERIFY(create(*m_cli, {"MUG-01=1"}).messages.contains("KET-03 (2 × Pour-over kettle)"));
        QCOMPARE(create(*m_cli, {"KET-03=3"}).exitCode, 3);
        QCOMPARE(m_cli->run({"return", "create", "1003", "--yes"}).exitCode, 2);
        QCOMPARE(m_cli->run({"return", "create", "1003", "--line", "KET-03=1"}).exitCode, 2);
        QCOMPARE(m_cli->run({"return", "receive", "1003", "..", "--yes"}).exitCode, 2);
        QCOMPARE(m_cli->run({"import", "-", "--action", "return"}, "1003\n").exitCode, 2);
        QVERIFY(m_cli->json({"outbox"}).objects().isEmpty());
    }

    void returnOfAnotherOrderOrARejectedOneIsNotReceived()
    {
        const CliResult created = create(*m_cli, {"KET-03=1"});
        const QString id = created["return_id"].toString();
        QCOMPARE(m_cli->run({"return", "receive", "1001", id, "--yes"}).exitCode, 3);
        QCOMPARE(m_cli->run({"return", "receive", "1003", id, "--yes", "--no-send"}).exitCode, 0);
        m_sandbox->changeRecord("return", id, {{"status", "rejected"}});
        QCOMPARE(m_cli->json({"send"})["error_code"].toString(), "return_rejected");
        QVERIFY(m_sandbox->payments().isEmpty());
    }

    void oneOrderHasOneWayToPay_data()
    {
        QTest::addColumn<QString>("whole");
        QTest::addColumn<bool>("isReturnFirst");
        QTest::addColumn<bool>("isOneDesk");
        for (const char *whole : {"refund", "cancel"}) {
            for (const bool isReturnFirst : {false, true}) {
                for (const bool isOneDesk : {false, true}) {
                    QTest::addRow("%s %s the return, on %s desk", whole,
                                  isReturnFirst ? "after" : "before", isOneDesk ? "one" : "another")
                        << whole << isReturnFirst << isOneDesk;
                }
            }
        }
    }
    void oneOrderHasOneWayToPay()
    {
        QFETCH(QString, whole);
        QFETCH(bool, isReturnFirst);
        QFETCH(bool, isOneDesk);
        const CliResult created = create(*m_cli, {"KET-03=1"});
        const std::unique_ptr<Cli> other = isOneDesk ? nullptr : newDesk();
        const auto pay = [&](const Cli &cli, bool byReturn) {
            return byReturn ? receive(cli, created) : cli.json({whole, "1003", "--yes"});
        };
        QCOMPARE(pay(*m_cli, isReturnFirst).exitCode, 0);
        const CliResult second = pay(other ? *other : *m_cli, !isReturnFirst);
        QCOMPARE(second.exitCode, 3);
        QVERIFY((second.messages + second.output).contains("pay it twice"));
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void returnThatWasCreatedTwiceIsRefundedOnce()
    {
        const CliResult created = create(*m_cli, {"KET-03=1"});
        QJsonObject twin = m_sandbox->records("return").at(0).toObject();
        twin["id"] = "twin";
        m_sandbox->changeRecord("return", "twin", twin);
        QCOMPARE(receive(*m_cli, created).exitCode, 0);
        QCOMPARE(m_cli->run({"return", "receive", "1003", "twin", "--yes"}).exitCode, 3);
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void itemThatIsInTwoReturnsIsRefundedOnce()
    {
        const CliResult created = create(*m_cli, {"CAN-08=1"});
        QJsonObject shoppers = m_sandbox->records("return").at(0).toObject();
        shoppers["id"] = "shoppers";
        shoppers["reason"] = "Broken";
        m_sandbox->changeRecord("return", "shoppers", shoppers);
        QCOMPARE(m_cli->run({"return", "receive", "1003", "shoppers", "--yes"}).exitCode, 0);
        QCOMPARE(receive(*m_cli, created)["error_code"].toString(), "paid_another_way");
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void refundSeesAReturnThatTheOrdersFiguresLeaveOut()
    {
        const auto other = newDesk();
        QCOMPARE(receive(*m_cli, create(*m_cli, {"KET-03=1"})).exitCode, 0);
        m_sandbox->changeOrder(1003, {{"refunded_cents", 0}});
        QCOMPARE(other->json({"refund", "1003", "--yes"}).standing(), "rejected");
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void approvalSkipsAnUnreadableListButNotTheOrder()
    {
        const CliResult created = create(*m_cli, {"KET-03=1"});
        m_sandbox->arm({{"kind", "reply"}, {"status", 403}});
        const CliResult inReview = receive(*m_cli, created);
        QCOMPARE(inReview.standing(), "queued foreign_reply");
        QCOMPARE(newDesk()->run({"refund", "1003", "--yes"}).exitCode, 0);

        spoilNextReturnsRead({{"kind", "error_before_commit"}});
        QCOMPARE(m_cli->json({"resolve", inReview["key"].toString(), "send", "--note", "Mended"})
                     .standing(),
                 "rejected");
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void troubleWithTheListNeverHoldsUpARefund()
    {
        int number = 1001;
        for (const int status : {302, 401, 404, 503}) {
            spoilNextReturnsRead({{"kind", "reply"}, {"status", status}});
            const CliResult refund = m_cli->json({"refund", QString::number(number++), "--yes"});
            QCOMPARE(refund.standing(), "succeeded placed");
        }
    }

    void wrongOrderNeverTakesAReturnsKey()
    {
        const QString id = create(*m_cli, {"KET-03=1"})["return_id"].toString();
        m_sandbox->setOnline(false);
        QCOMPARE(m_cli->run({"return", "receive", "1001", id, "--yes", "--no-send"}).exitCode, 1);
        QCOMPARE(m_cli->run({"return", "receive", "1003", id, "--yes", "--no-send"}).exitCode, 0);
    }

    void restoreKeepsACorrectedTenant()
    {
        const QTemporaryDir drive;
        QCOMPARE(m_cli->run({"store", "edit", "--tenant", "mistyped"}).exitCode, 0);
        QCOMPARE(create(*m_cli, {"KET-03=1", "--no-send"}).exitCode, 0);
        QCOMPARE(m_cli->run({"backup", drive.filePath("b.sqlite")}).exitCode, 0);
        QCOMPARE(m_cli->run({"store", "edit", "--tenant", "demo"}).exitCode, 0);
        const QString key = m_cli->json({"send"})["key"].toString();
        QCOMPARE(m_cli->run({"restore", drive.filePath("b.sqlite"), "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->json({"resolve", key, "send", "--note", "Restored", "--yes"}).standing(),
                 "succeeded replayed");
        QCOMPARE(m_sandbox->records("return").size(), 1);
    }

    void refundsOfSeveralReturnsAddUpInTheBooks_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("amount in the reply") << QStringList();
        QTest::newRow("amount only in the list") << QStringList{"--no-replay-marks"};
    }
    void refundsOfSeveralReturnsAddUpInTheBooks()
    {
        QFETCH(QStringList, flags);
        start(flags);
        const qint64 first =
            receive(*m_cli, create(*m_cli, {"KET-03=1"}))["amount_minor"].toInteger();
        const qint64 second =
            receive(*m_cli, create(*m_cli, {"TOW-06=1", "--seq", "2"}))["amount_minor"].toInteger();
        QCOMPARE(m_cli->run({"reorder", "1003", "--yes"}).exitCode, 0);
        QVERIFY(first > 0 && second > 0);
        QCOMPARE(m_sandbox->order(1003)["refunded_cents"].toInteger(), first + second);

        const CliResult report = m_cli->json({"report"});
        QCOMPARE(report["settled_minor"].toInteger(), first + second);
        QCOMPARE(report["settled_count"].toInt(), 2);
        QCOMPARE(m_cli->json({"show", "1003"})["left_to_refund_minor"].toInteger(),
                 m_sandbox->cardCharge(1003) - first - second);
        const CliResult agreed = m_cli->run({"reconcile"});
        QVERIFY(!agreed.output.contains("#1003"));
        QVERIFY((agreed.output + agreed.messages).contains("agree with the store: 2"));

        m_sandbox->changeOrder(1003, {{"refunded_cents", first + second + 1}});
        QCOMPARE(m_cli->run({"reconcile"}).output.count("#1003"), 1);
    }

    void saysWhatToAdd()
    {
        Cli bare(*m_sandbox);
        std::ignore = bare.run({"sync"});
        const QList<QStringList> commands{{"return", "create", "1003", "KET-03=1", "--yes"},
                                          {"return", "receive", "1003", "any", "--yes"},
                                          {"return", "list", "1003"},
                                          {"reorder", "1003", "--yes"}};
        for (const char *remedy : {"store edit --tenant", "store set-token"}) {
            for (const QStringList &command : commands) {
                const CliResult result = bare.run(command);
                QCOMPARE(result.exitCode, 1);
                QVERIFY2(result.messages.contains(remedy), qPrintable(result.messages));
            }
            QCOMPARE(bare.run({"store", "edit", "--tenant", "demo"}).exitCode, 0);
        }
        QVERIFY(bare.json({"outbox"}).objects().isEmpty());
    }

    void refusedTokenHoldsBackOnlyWhatNeedsIt()
    {
        m_cli->environment.insert("MERCHANT_PORTAL_STOREFRONT_TOKEN", "outdated");
        const CliResult waiting = create(*m_cli, {"KET-03=1"});
        QCOMPARE(waiting.exitCode, 4);
        QVERIFY(waiting.messages.contains("storefront token"));
        QCOMPARE(m_cli->run({"refund", "1001", "--yes", "--no-send"}).exitCode, 0);
        QCOMPARE(m_cli->run({"send"}).exitCode, 4);
        QCOMPARE(m_sandbox->payments().size(), 1);

        m_cli->environment.insert("MERCHANT_PORTAL_STOREFRONT_TOKEN", m_sandbox->token());
        QCOMPARE(m_cli->json({"send"}).standing(), "succeeded placed");
    }

    void tenantCanBeCorrectedUntilWorkDependsOnIt()
    {
        QCOMPARE(m_cli->run({"store", "edit", "--tenant", "mistyped"}).exitCode, 0);
        QCOMPARE(create(*m_cli, {"KET-03=1"}).exitCode, 4);
        QCOMPARE(m_cli->run({"store", "edit", "--tenant", "demo"}).exitCode, 0);
        QCOMPARE(m_cli->run({"send"}).exitCode, 0);
        QCOMPARE(m_cli->run({"store", "edit", "--tenant", "other"}).exitCode, 3);
        // A second profile at its old place would not know what this one has paid.
        QCOMPARE(m_cli->run({"store", "add", "twin", "--url", m_sandbox->url()}).exitCode, 3);

        QCOMPARE(
            m_cli->run({"store", "add", "b", "--url", m_sandbox->url(), "--tenant", "b"}).exitCode,
            0);
        QCOMPARE(m_cli->run({"store", "edit", "b", "--tenant", "c"}).exitCode, 3);
    }

    void tokenIsNeverStored()
    {
        m_sandbox->arm({{"kind", "reply"},
                        {"status", 400},
                        {"body", "Got " + m_sandbox->token() + ' ' + m_sandbox->apiKey()}});
        QCOMPARE(create(*m_cli, {"KET-03=1"}).standing(), "queued foreign_reply");
        bool hasEcho = false;
        for (QDirIterator files(m_cli->dataDir(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray content = file.readAll();
            QVERIFY2(!content.contains(m_sandbox->token().toLatin1()), qPrintable(file.fileName()));
            hasEcho = hasEcho || content.contains("Got [storefront-token] [api-key]");
        }
        QVERIFY(hasEcho);
    }
};

PORTAL_TEST(ReturnsTest, QCoreApplication)
#include "ReturnsTest.moc"
