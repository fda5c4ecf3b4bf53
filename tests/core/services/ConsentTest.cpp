#include "core/domain/rules/Decisions.h"
#include "core/services/batches/BatchService.h"
#include "core/services/orders/OrderService.h"
#include "core/services/stores/StoreService.h"
#include "core/text/MessageText.h"
#include "core/text/StatusWords.h"
#include "tests/support/Consents.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// Nothing is paid that nobody has agreed to, as it stands at the moment of paying.
class ConsentTest : public QObject
{
    Q_OBJECT

    /// In the store and in the local copy.
    void showOrder(const QString &status, qint64 cents = 5000)
    {
        m_order = {{"id", "o1"},
                   {"status", status},
                   {"currency", "usd"},
                   {"card_charged_cents", cents},
                   {"refunded_cents", status == "refunded" ? cents : 0}};
        const Order order{.id = idOf("o1"),
                          .status = status,
                          .stage = stageOfStatus(status),
                          .currency = "USD",
                          .cardCharged = dollars(cents),
                          .items = {{"Mug"}}};
        m_world->putOrders({order});
    }

    ActionService asking() const { return {*m_world->session, *m_world->store}; }
    OutboxService outbox() const { return {*m_world->session, *m_world->store}; }
    BatchImportService batches() const { return {*m_world->session, *m_world->store}; }
    Proposal refund() const { return asking().propose(Action::Refund, idOf("o1")).value(); }
    BatchPreview preview() const
    {
        return batches().preview(BatchRequest::ofOrders(Action::Refund, {idOf("o1")})).value();
    }
    Operation saved() const { return m_world->stored("o1"); }
    qsizetype writes() const { return m_world->network.writeCount(); }

    void edit(const StoreEdit &change) const
    {
        QVERIFY(StoreService(*m_world->session).edit(*m_world->store, change));
        QVERIFY(m_world->store->link->refresh());
    }

    void sendFor(Duration period) const
    {
        const std::unique_ptr<Dispatcher> sender = m_world->startSending();
        m_world->clock.advance(period);
    }

    std::unique_ptr<VirtualDesk> m_world;
    QJsonObject m_order;
    HttpResult m_reply;

private slots:
    void init()
    {
        m_world = std::make_unique<VirtualDesk>();
        m_reply = answer(201);
        m_world->network.respond = [this](const HttpRequest &request) {
            return request.body ? m_reply : answer(200, QJsonObject{{"order", m_order}});
        };
        showOrder("placed");
    }

    void consentIsVoidOnceTheAmountOrTheWarningsChange()
    {
        const Proposal shown = refund();
        showOrder("placed", 500'000);
        QVERIFY(failedWith(saveWithYes(asking(), shown), ErrorCode::Overtaken));
        showOrder("disputed");
        QVERIFY(failedWith(saveWithYes(asking(), shown), ErrorCode::Overtaken));
        showOrder("placed");
        const Proposal other = asking().propose(Action::Cancel, idOf("o1")).value();
        QVERIFY(!asking().save(shown, yesTo(other.confirmation)));
        QVERIFY(!asking().save(shown, {shown.confirmation, Consent::How::Commanded}));
        QVERIFY(m_world->store->operations.all({})->isEmpty());
    }

    void largeAmountMustBeTypedAndTheHistorySaysSo()
    {
        edit({.confirmAbove = "10"});
        const Proposal shown = refund();
        QVERIFY(!asking().save(shown, {shown.confirmation}));
        QVERIFY(asking().save(shown, {shown.confirmation, Consent::How::Answered, "50"}));
        QVERIFY(toText(outbox().record(saved().key)->history.first().message)
                    .contains("by typing \"50\""));
    }

    void sendingAGrownAmountNeedsAsking()
    {
        edit({.confirmAbove = "100"});
        QVERIFY(saveWithYes(asking(), refund()));
        showOrder("placed", 500'000);
        sendFor(1s);
        const Confirmation question = outbox().confirmation(saved(), Decision::Send);
        const auto send = [&](Consent::How how, const QString &typed) {
            return outbox().resolve(saved(), Decision::Send, Consent{question, how, typed},
                                    "Checked");
        };
        QVERIFY(!send(Consent::How::Commanded, {}));
        QVERIFY(!send(Consent::How::Answered, "50"));
        sendFor(1s);
        QCOMPARE(writes(), 0);
        QVERIFY(send(Consent::How::Answered, "5000"));
        sendFor(1s);
        QCOMPARE(writes(), 1);
    }

    void unsafeOrderIsPaidOnlyByAPersonWhoWasTold_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("code");
        QTest::newRow("disputed") << "Disputed"
                                  << "order_disputed";
        QTest::newRow("refund pending") << "refund_pending"
                                        << "refund_pending";
        QTest::newRow("unpaid") << "awaiting_payment"
                                << "order_unpaid";
        QTest::newRow("unknown") << "frozen"
                                 << "unknown_status";
    }

    void unsafeOrderIsPaidOnlyByAPersonWhoWasTold()
    {
        QFETCH(const QString, status);
        QFETCH(const QString, code);
        showOrder(status);
        QCOMPARE(preview().rows.last().verdict, Verdict::Blocked);
        QVERIFY(saveWithYes(asking(), refund()));
        sendFor(1min);
        QCOMPARE(standing(saved()), "queued unsafe_status");
        QCOMPARE(saved().problem.code, code);
        QVERIFY(sendingNeedsAsking(saved()));
        QCOMPARE(writes(), 0);

        QVERIFY(resolveWithYes(outbox(), saved(), Decision::Send, "Agreed with the bank"));
        sendFor(1s);
        QCOMPARE(writes(), 1);
    }

    void warningThatAPersonReadNeedsNoReview()
    {
        showOrder("disputed");
        const Proposal shown = refund();
        QVERIFY(shown.confirmation.warnings.value(0).contains("disputed"));
        QVERIFY(asking().save(shown, {shown.confirmation}));
        sendFor(1s);
        QCOMPARE(standing(saved()), "succeeded placed");
    }

    void storeWithoutReadsIsHeldToItsExport()
    {
        showOrder("disputed");
        edit({.readsOrders = false});
        QVERIFY(saveWithYes(asking(), refund()));
        sendFor(1s);
        QCOMPARE(standing(saved()), "queued unsafe_status");
    }

    void unknownWordIsExplainedOnceForTheStore()
    {
        showOrder("On hold");
        QVERIFY(!edited(m_world->store->profile(), {.statuses = {"disputed=open"}}));
        QVERIFY(!edited(m_world->store->profile(), {.statuses = {"on_hold=fine"}}));
        edit({.statuses = {"on_hold=Refunded"}});
        QCOMPARE(m_world->store->orders.find({.filter = {OrderGroup::Refunded}})->hits.size(), 1);
        edit({.statuses = {"on_hold=open"}});
        QCOMPARE(preview().rows.last().verdict, Verdict::Ready);
        QVERIFY(saveWithYes(asking(), refund()));
        sendFor(1s);
        QCOMPARE(standing(saved()), "succeeded placed");
    }

    void stoppedBatchOnlyReads_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("result");
        QTest::newRow("it had paid") << "refunded"
                                     << "succeeded confirmed";
        QTest::newRow("it had not") << "placed"
                                    << "unknown stopped";
    }

    void stoppedBatchOnlyReads()
    {
        QFETCH(const QString, status);
        QFETCH(const QString, result);
        const BatchId batch = saveWithYes(batches(), preview()).value();
        m_reply = lost();
        sendFor(100ms);
        BatchService manage(*m_world->session, *m_world->store);
        QVERIFY(manage.setPaused(batch, true) && manage.stop(batch)
                && manage.setPaused(batch, false));
        m_reply = answer(201);
        showOrder(status);
        sendFor(10min);
        QCOMPARE(standing(saved()), result);
        QCOMPARE(writes(), 1);
    }

    void readingThatHasGrownOldIsTakenAgain_data()
    {
        QTest::addColumn<bool>("isInCommit");
        QTest::newRow("waiting for the lock") << false;
        QTest::newRow("waiting for the disk") << true;
    }

    void readingThatHasGrownOldIsTakenAgain()
    {
        QFETCH(const bool, isInCommit);
        QVERIFY(saveWithYes(asking(), refund()));
        // No timer runs meanwhile, as when the thread is blocked. Another desk cancels the order.
        const auto standStill = [this] {
            if (m_order["status"] == "placed") {
                m_world->clock.jump(4s);
                m_order["status"] = "cancelled";
            }
        };
        if (isInCommit) {
            connect(&m_world->session->journal(), &Journal::recorded, this, standStill);
        } else {
            connect(&m_world->store->link->client(), &StoreClient::orderSeen, this, standStill);
        }
        sendFor(1s);
        QCOMPARE(saved().problem.code, paidAnotherWayCode);
        QCOMPARE(writes(), 0);
    }

    void replyThatStaysUnclearGoesToReview()
    {
        m_reply = answer(200, R"({"ok":false})");
        QVERIFY(saveWithYes(asking(), refund()));
        sendFor(1min);
        QCOMPARE(standing(saved()), "unknown effect_not_found");
    }

    void slowStoreIsStillSentTo()
    {
        m_world->network.latency = [](const HttpRequest &) { return Duration(4s); };
        QVERIFY(saveWithYes(asking(), refund()));
        sendFor(13s);
        QCOMPARE(standing(saved()), "succeeded placed");
    }

    void replayOfAPayoutThatTheOrderLacksIsNotPaid()
    {
        m_reply = answer(200, R"({"replayed":true})");
        QVERIFY(saveWithYes(asking(), refund()));
        sendFor(1s);
        QCOMPARE(saved().payout, Payout::Pending);
        m_order["status"] = "refund_failed";
        m_world->store->watcher.start();
        m_world->clock.advance(5min);
        QCOMPARE(saved().payout, Payout::Failed);
    }

    void refundThatTheStoreNeverMadeFailsAndStopsBarringACancellation()
    {
        QVERIFY(saveWithYes(asking(), refund()));
        sendFor(3min);
        QVERIFY(!asking().propose(Action::Cancel, idOf("o1")));
        m_world->store->link->client().readOrder(idOf("o1"), this, [](const Reading<Order> &) {});
        m_world->clock.advance(1s);
        QCOMPARE(saved().payout, Payout::Failed);
        QVERIFY(saveWithYes(asking(), asking().propose(Action::Cancel, idOf("o1")).value()));
    }
};

PORTAL_TEST(ConsentTest, QCoreApplication)
#include "ConsentTest.moc"
