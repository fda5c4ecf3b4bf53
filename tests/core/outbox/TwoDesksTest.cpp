#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/Payouts.h"
#include "core/services/actions/RefundService.h"
#include "core/services/orders/OrderService.h"
#include "core/services/outbox/Alerts.h"
#include "core/services/reports/ReportService.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/views/OrderTimeline.h"
#include "core/views/Receipt.h"
#include "tests/support/Consents.h"
#include "tests/support/MedusaModel.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;
using Provider = MedusaModel::Provider;

namespace {

/// A running program with an outbox of its own, on a store whose one order is "order_1".
struct Clerk : VirtualDesk
{
    Clerk(MedusaModel &medusa, int number) : VirtualDesk("medusa")
    {
        network.serve = [this, &medusa, number](const HttpRequest &request,
                                                const Transport::Handler &reply) {
            const bool isLost = losesReplies && !MedusaModel::keyOf(request).isEmpty();
            if (isOffline || isLost) {
                reply(isOffline ? neverConnected() : lost());
            }
            if (!isOffline) {
                medusa.serve(request, number, isLost ? [](const HttpResult &) {} : reply);
            }
        };
        store->watcher.start();
        store->releaser.start();
        sender = startSending();
    }

    void refresh()
    {
        bool isRead = false;

        OrderService(*session, *store)
            .refresh(idOf("order_1"), &receiver, [&](const Result<void> &) { isRead = true; });
        // The local copy is written on a thread of its own.
        QVERIFY(QTest::qWaitFor([&] {
            clock.advance(5ms);
            return isRead;
        }));
    }

    Result<Proposal> propose(const QString &amount, int sequence = 1)
    {
        refresh();
        return RefundService(*session, *store)
            .propose(idOf("order_1"), {.amount = amount, .sequence = sequence});
    }

    Result<Saved> save(const Proposal &proposal, const QString &reason = {}) const
    {
        return saveWithYes({*session, *store}, proposal, reason);
    }
    void refund(const QString &amount, int sequence = 1)
    {
        std::ignore = save(propose(amount, sequence).value()).value();
    }
    void cancel()
    {
        refresh();
        std::ignore =
            save(ActionService(*session, *store).propose(Action::Cancel, idOf("order_1")).value())
                .value();
    }
    Result<Operation> decide(Decision decision) const
    {
        return resolveWithYes({*session, *store}, latest(), decision, "Checked");
    }
    Operation latest() const { return store->operations.all({}).value().last(); }
    OrderView view() const { return OrderService(*session, *store).view(idOf("order_1")).value(); }

    QObject receiver;
    std::unique_ptr<Dispatcher> sender;
    bool losesReplies = false;
    bool isOffline = false;
};

} // namespace

/// Claims and payouts on a model of Medusa, judged by its payment provider's ledger.
class TwoDesksTest : public QObject
{
    Q_OBJECT

    void pass(Duration period)
    {
        const Duration step = period > 1min ? 250ms : 10ms;
        for (Duration passed{}; passed < period; passed += step) {
            for (VirtualClock *clock : {m_storeClock.get(), &m_anna->clock, &m_ben->clock}) {
                clock->advance(step);
            }
        }
    }

    void nextProviderCall(Provider does, Duration takes)
    {
        m_medusa->provider = [call =
                                  std::optional(MedusaModel::ProviderCall{does, takes})]() mutable {
            return std::exchange(call, std::nullopt).value_or(MedusaModel::ProviderCall());
        };
    }

    qint64 paidCents() const
    {
        qint64 cents = 0;
        for (const MedusaModel::Payout &payout : m_medusa->ledger()) {
            cents += payout.cents;
        }
        return cents;
    }

    std::unique_ptr<VirtualClock> m_storeClock;
    std::unique_ptr<MedusaModel> m_medusa;
    std::unique_ptr<Clerk> m_anna;
    std::unique_ptr<Clerk> m_ben;

private slots:
    void init()
    {
        m_storeClock = std::make_unique<VirtualClock>();
        m_medusa = std::make_unique<MedusaModel>(*m_storeClock);
        m_medusa->addOrder("order_1", 5000);
        m_anna = std::make_unique<Clerk>(*m_medusa, 1);
        m_ben = std::make_unique<Clerk>(*m_medusa, 2);
    }

    void oneRefundFromBothIsPaidOnce()
    {
        m_anna->refund("10");
        m_ben->refund("10");
        pass(5s);
        QCOMPARE(paidCents(), 1000);
        QCOMPARE(standing(m_anna->latest()), "succeeded placed");
        QCOMPARE(standing(m_ben->latest()), "succeeded replayed");
        QCOMPARE(m_ben->latest().payout, Payout::Paid);
        QCOMPARE(m_ben->latest().storeIds.refundId, m_anna->latest().storeIds.refundId);
        QVERIFY(operationStatus(m_ben->latest()).explanation.contains("--seq"));
        QCOMPARE(m_medusa->claimedOrders(), QStringList());
    }

    void colleaguesOtherRefundTakesTheNumberAndAFurtherOneIsOffered()
    {
        m_anna->refund("10");
        m_ben->refund("15");
        pass(5s);
        QVERIFY(shouldOfferFurtherRefund(m_ben->latest()));
        QVERIFY(toText(m_ben->latest().problem.message).contains("has taken this number"));
        QVERIFY(toText(m_ben->latest().problem.message).contains("--seq 2"));
        m_ben->refresh();
        QVERIFY(m_ben->save(
            RefundService(*m_ben->session, *m_ben->store).proposeAgain(m_ben->latest()).value()));
        pass(5s);
        QCOMPARE(m_ben->latest().key, "merchant-refund:order_1:2");
        QCOMPARE(paidCents(), 2500);
    }

    void anotherReasonIsRefusedAndTheSameIsAReplay()
    {
        QVERIFY(m_anna->save(m_anna->propose("10").value(), "Late"));
        pass(2s);
        const Proposal again = m_anna->propose("10").value();
        QVERIFY(ActionService::replay(again, " late", {}));
        QVERIFY(ActionService::replay(again, {}, {}));
        QVERIFY(failedWith(ActionService::replay(again, "Late", "T-2"), ErrorCode::Conflict));
        QVERIFY(failedWith(m_anna->save(again, "Damaged"), ErrorCode::Conflict));
        const QString refusal = ActionService::replay(again, "Damaged", {}).error().message;
        QVERIFY2(refusal.contains("Late") && refusal.contains("--seq 2"), qPrintable(refusal));
    }

    void refundThatFailsLateIsNeverShownAsPaid()
    {
        nextProviderCall(Provider::Fails, 200s);
        m_anna->losesReplies = true;
        m_anna->refund("10");
        pass(1s);
        m_ben->refund("10");
        for (int look = 0; look < 5; ++look) {
            pass(90s);
            for (Clerk *clerk : {m_anna.get(), m_ben.get()}) {
                clerk->refresh();
                QVERIFY(!clerk->latest().isSettled());
                QVERIFY(!customerStatusOf(clerk->view()).contains("$10"));
            }
        }
        QCOMPARE(standing(m_anna->latest()), "unknown effect_not_found");
        QVERIFY(operationStatus(m_anna->latest())
                    .explanation.contains("payment provider (pp_sample_bank)"));
        QCOMPARE(paidCents(), 0);

        m_anna->losesReplies = false;
        QVERIFY(m_anna->decide(Decision::Send));
        pass(7min);
        QCOMPARE(paidCents(), 1000);
        QCOMPARE(standing(m_ben->latest()), "succeeded replayed");
        QCOMPARE(m_medusa->claimedOrders(), QStringList());
    }

    void refundThatAnotherHasBookedEarlyIsNotTakenAsPaid()
    {
        nextProviderCall(Provider::Fails, 200s);
        m_anna->losesReplies = true;
        m_anna->refund("10");
        pass(1s);
        m_medusa->refundByHand("order_1", 100);
        pass(1s);
        m_ben->refund("10");
        pass(70s);
        QCOMPARE(standing(m_anna->latest()), "unknown");
        QCOMPARE(m_ben->latest().payout, Payout::Pending);
        QVERIFY(!hasReceipt(m_ben->latest()));
        QVERIFY(customerStatusOf(m_ben->view()).contains("cannot yet confirm"));
        QCOMPARE(
            ReportService(*m_ben->session, *m_ben->store).totals({})->count(Tally::PayoutPending),
            1);

        pass(8min);
        QCOMPARE(m_ben->latest().payout, Payout::Failed);
        QCOMPARE(standing(m_anna->latest()), "unknown effect_not_found");
    }

    void paymentThatOnlyTheProviderKnowsIsNotRepeatedByAnotherDesk()
    {
        nextProviderCall(Provider::PaysAndLosesReply, 10ms);
        m_anna->refund("10");
        pass(1s);
        m_ben->refund("10");
        pass(3min);
        QCOMPARE(m_ben->latest().problem.code, "order_claimed");
        QVERIFY(m_anna->decide(Decision::Done));
        pass(7min);
        QCOMPARE(m_ben->latest().problem.code, "marked_done_elsewhere");
        QCOMPARE(paidCents(), 1000);
        QCOMPARE(m_medusa->claimedOrders(), QStringList());
    }

    void markThatIsTakenBackHoldsNobodyUp()
    {
        nextProviderCall(Provider::Fails, 10ms);
        m_anna->refund("10");
        pass(1s);
        QVERIFY(m_anna->decide(Decision::Done));
        pass(1s);
        QVERIFY(m_anna->decide(Decision::NotDone));
        pass(1s);
        m_ben->refund("10");
        pass(2s);
        QCOMPARE(standing(m_ben->latest()), "succeeded placed");
    }

    void decisionFromBeforeTheProviderAnsweredSendsNothing()
    {
        nextProviderCall(Provider::PaysAndLosesReply, 20s);
        m_anna->losesReplies = true;
        m_anna->refund("10");
        pass(2s);
        QVERIFY(m_anna->decide(Decision::Send));
        pass(3min);
        QCOMPARE(m_anna->latest().problem.code, "refund_dropped");
        QCOMPARE(paidCents(), 1000);
    }

    void twoProcessesGetThroughToASlowStore()
    {
        m_anna->refund("10");
        m_anna->network.latency = [](const HttpRequest &) { return Duration(4s); };
        const std::unique_ptr<Session> otherProcess = m_anna->openAgain();
        const std::unique_ptr<Dispatcher> otherSender = m_anna->startSending(*otherProcess);
        pass(2min);
        QCOMPARE(standing(m_anna->latest()), "succeeded placed");
    }

    void requestForAClaimThatArrivesAfterThePaymentLeavesNoneBehind()
    {
        // The first claim is made, but the desk does not learn that. The second request is held up.
        QList<HttpRequest> asked;
        m_anna->network.serve = [&](const HttpRequest &request, const Transport::Handler &reply) {
            const bool isAboutClaims = request.url.path().endsWith("customer-groups");
            const bool isAsking = isAboutClaims && request.body;
            if (isAsking) {
                asked << request;
            }
            if (isAsking && asked.size() == 2) {
                reply(lost());
            } else if (isAboutClaims && asked.size() == 1) {
                m_medusa->serve(request, 1, [reply](const HttpResult &) { reply(lost()); });
            } else {
                m_medusa->serve(request, 1, reply);
            }
        };
        m_anna->refund("5.00");
        pass(20s);
        QCOMPARE(paidCents(), 500);
        QCOMPARE(m_medusa->claimedOrders(), QStringList());

        m_medusa->serve(asked[1], 1, [](const HttpResult &) {});
        QCOMPARE(m_medusa->claimedOrders(), QStringList{"order_1"});
        pass(3min);
        QCOMPARE(m_medusa->claimedOrders(), QStringList());
        QCOMPARE(paidCents(), 500);
    }

    void claimOfADeskThatIsGoneIsClearedOnlyOnceItsResultIsKnown_data()
    {
        QTest::addColumn<bool>("hasPaid");
        QTest::newRow("paid") << true;
        QTest::newRow("not known") << false;
    }

    void claimOfADeskThatIsGoneIsClearedOnlyOnceItsResultIsKnown()
    {
        QFETCH(const bool, hasPaid);
        nextProviderCall(hasPaid ? Provider::Pays : Provider::Fails, 2s);
        m_anna->refund("10");
        pass(1s);
        m_anna->isOffline = true;
        pass(2s);
        m_ben->refund("5", 2);
        pass(11min);
        QCOMPARE(m_ben->latest().problem.code, "order_claimed");
        pass(15min);
        if (!hasPaid) {
            QCOMPARE(standing(m_ben->latest()), "queued claim_abandoned");
            QVERIFY(sendingNeedsAsking(m_ben->latest()));
            QVERIFY(m_ben->decide(Decision::Send));
            pass(5s);
        }
        QCOMPARE(standing(m_ben->latest()), "succeeded placed");
        QCOMPARE(paidCents(), hasPaid ? 1500 : 500);
    }

    void cancellationWhoseRefundNeverFinishesDoesNotStayPending()
    {
        m_anna->cancel();
        pass(2s);
        m_anna->refresh();
        const auto payoutWith = [&](RefundStage stage) {
            Order order = m_anna->view().order.value();
            order.payments->first().refunds.first().stage = stage;
            return afterLook(m_anna->latest(), order, m_anna->clock.now()).value().next.payout;
        };
        QCOMPARE(payoutWith(RefundStage::InProgress), Payout::Pending);
        QCOMPARE(payoutWith(RefundStage::Unfinished), Payout::Failed);
    }

    void cancellationThatTheProviderFailsRaisesAnAlertAndOffersARefund()
    {
        nextProviderCall(Provider::Fails, 10ms);
        m_anna->cancel();
        pass(2s);
        m_anna->refresh();
        const Operation cancellation = m_anna->latest();
        QCOMPARE(operationStatus(cancellation).label, "Payout failed");
        QVERIFY(shouldOfferRefund(cancellation) && !hasReceipt(cancellation));
        QVERIFY(
            alertStatus(Alerts(*m_anna->session).pending().value()).label.contains("not paid out"));
        QVERIFY(customerStatusOf(m_anna->view()).contains("no confirmed refund"));
        QVERIFY(ReportService(*m_anna->session, *m_anna->store).totals({})->isEmpty());

        m_ben->refund("5");
        pass(2s);
        QCOMPARE(m_ben->latest().problem.code, unpaidCancellationCode);

        // Medusa pays this, and then answers with an error.
        QVERIFY(m_anna->save(ActionService(*m_anna->session, *m_anna->store)
                                 .propose(Action::Refund, idOf("order_1"))
                                 .value()));
        pass(5s);
        QCOMPARE(m_anna->latest().payout, Payout::Paid);
        QCOMPARE(paidCents(), 5000);
        m_anna->refresh();
        QCOMPARE(operationStatus(m_anna->stored("order_1", Action::Cancel)).label,
                 "Refunded later");
        QVERIFY(!customerStatusOf(m_anna->view()).contains("no confirmed"));
        QCOMPARE(Alerts(*m_anna->session).pending()->count, 0);
    }

    void failedPayoutThatTheProviderDidPayIsMarkedDone()
    {
        nextProviderCall(Provider::PaysAndLosesReply, 10ms);
        m_anna->cancel();
        pass(2s);
        QCOMPARE(standing(m_anna->decide(Decision::Done).value()), "succeeded attested");
        m_anna->refund("50");
        pass(2s);
        QCOMPARE(standing(m_anna->latest()), "queued unsafe_status");
        QCOMPARE(paidCents(), 5000);
    }

    void personWhoAsksAgainAfterNotDoneIsWarnedAndItIsSent()
    {
        nextProviderCall(Provider::Fails, 10ms);
        m_anna->refund("10");
        pass(1s);
        QVERIFY(m_anna->decide(Decision::NotDone));
        const Proposal again = m_anna->propose("10").value();
        QVERIFY(again.confirmation.warnings.value(0).contains("twice"));
        QVERIFY(ActionService(*m_anna->session, *m_anna->store).save(again, {again.confirmation}));
        pass(3s);
        QCOMPARE(standing(m_anna->latest()), "succeeded placed");
    }

    void anyLaterReadNoticesAPaidRefundThatHasGone_data()
    {
        QTest::addColumn<bool>("isAttended");
        QTest::newRow("asked again by a person") << true;
        QTest::newRow("asked again with --yes") << false;
    }

    void anyLaterReadNoticesAPaidRefundThatHasGone()
    {
        QFETCH(const bool, isAttended);
        m_anna->refund("10");
        pass(2s);
        m_medusa->dropRefunds("order_1");
        m_anna->refresh();
        QCOMPARE(m_anna->latest().payout, Payout::Failed);
        QCOMPARE(Alerts(*m_anna->session).pending()->count, 1);
        pass(5min);
        QCOMPARE(m_medusa->ledger().size(), 1);

        const Proposal again = m_anna->propose("10").value();
        QVERIFY(again.confirmation.warnings.join(' ').contains("pp_sample_bank"));
        QVERIFY(ActionService(*m_anna->session, *m_anna->store)
                    .save(again, {again.confirmation,
                                  isAttended ? Consent::How::Answered : Consent::How::Flag}));
        pass(2s);
        QCOMPARE(standing(m_anna->latest()),
                 isAttended ? "succeeded placed" : "unknown effect_not_found");
    }

    void pausedOperationSettlesFromWhatItSees()
    {
        nextProviderCall(Provider::Pays, 20s);
        m_anna->losesReplies = true;
        m_anna->refund("10");
        pass(1s);
        QVERIFY(
            OutboxService(*m_anna->session, *m_anna->store).setPaused(m_anna->latest().key, true));
        pass(50s);
        QCOMPARE(standing(m_anna->latest()), "succeeded replayed");
        QVERIFY(!operationStatus(m_anna->latest()).explanation.contains("nothing was paid again"));
        QCOMPARE(m_medusa->claimedOrders(), QStringList());
    }

    void reportShowsWhatAColleagueRefunded()
    {
        m_ben->refund("35");
        pass(2s);
        m_anna->refund("5", 2);
        pass(2s);
        m_anna->refresh();
        const ReportLine line = ReportService(*m_anna->session, *m_anna->store)
                                    .totals({})
                                    ->lines(Grouping::Currency)
                                    .value(0);
        QCOMPARE(line.sum(Tally::Settled).minor, 500);
        QCOMPARE(line.sum(Tally::DoneElsewhere).minor, 3500);
    }
};

PORTAL_TEST(TwoDesksTest, QCoreApplication)
#include "TwoDesksTest.moc"
