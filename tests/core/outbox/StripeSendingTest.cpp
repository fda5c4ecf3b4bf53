#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/services/actions/RefundService.h"
#include "core/services/orders/OrderService.h"
#include "core/services/outbox/Alerts.h"
#include "core/services/reports/ReportService.h"
#include "core/services/stores/ConnectionCheck.h"
#include "tests/support/BatchDesk.h"
#include "tests/support/Consents.h"
#include "tests/support/Dice.h"
#include "tests/support/StripeModel.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// Two desks outside any team, judged by what the model of Stripe has paid. ch_1 is of $50.
class StripeSendingTest : public QObject
{
    Q_OBJECT

    using Fault = StripeModel::Fault;

    struct Desk : VirtualDesk
    {
        Desk() : VirtualDesk("stripe") {}

        std::unique_ptr<Dispatcher> sending = startSending();
    };

    void pass(Duration period)
    {
        for (Duration left = period; left > 0s; left -= 1s) {
            m_anna->clock.advance(1s);
            m_ben->clock.advance(1s);
        }
    }

    /// In steps so short that each desk has read the charge before the other has paid.
    void passTogether(Duration period)
    {
        for (Duration left = period; left > 0s; left -= 5ms) {
            m_anna->clock.advance(5ms);
            m_ben->clock.advance(5ms);
        }
    }

    void jump(Duration period)
    {
        m_anna->clock.jump(period);
        m_ben->clock.jump(period);
    }

    void sync(Desk &desk)
    {
        bool hasEnded = false;
        OrderService(*desk.session, *desk.store)
            .sync(
                this, [](qint64) {},
                [&](const Result<SyncSummary> &summary) { hasEnded = summary.has_value(); });
        QTRY_VERIFY((pass(1s), hasEnded));
        pass(2s);
    }

    static void save(Desk &desk, const Result<Proposal> &proposal)
    {
        QVERIFY2(proposal, qPrintable(proposal.error().message));
        QVERIFY(saveWithYes(ActionService(*desk.session, *desk.store), *proposal));
    }

    static void refund(Desk &desk, const QString &amount, const QString &charge = "ch_1")
    {
        save(desk, RefundService(*desk.session, *desk.store).propose(idOf(charge), {amount}));
    }

    static Operation partOf(const Desk &desk, const QString &charge = "ch_1")
    {
        return desk.store->operations.byKey(partialRefundKey(idOf(charge), 1)).value().value();
    }

    static qint64 settledTotalOf(const Desk &desk)
    {
        const Report report = ReportService(*desk.session, *desk.store).totals({}).value();
        return report.lines(Grouping::Currency).value(0).sum(Tally::Settled).minor;
    }

    std::unique_ptr<Desk> m_anna;
    std::unique_ptr<Desk> m_ben;
    std::unique_ptr<StripeModel> m_stripe;

private slots:
    void init()
    {
        m_anna = std::make_unique<Desk>();
        m_ben = std::make_unique<Desk>();
        m_stripe = std::make_unique<StripeModel>(m_anna->clock);
        m_stripe->addCharge("ch_1", 5000);
        for (Desk *desk : {m_anna.get(), m_ben.get()}) {
            desk->network.respond = std::bind_front(&StripeModel::serve, m_stripe.get());
            sync(*desk);
        }
    }

    void twoDesksInTheSameMomentArePlacedAndReplayed()
    {
        refund(*m_anna, "12.50");
        refund(*m_ben, "12.50");
        passTogether(1s);
        QCOMPARE(m_ben->network.writeCount(), 1);
        QCOMPARE(standing(partOf(*m_anna)) + ", " + standing(partOf(*m_ben)),
                 "succeeded placed, succeeded replayed");
        QCOMPARE(m_stripe->paid(), {1250});
        QCOMPARE(settledTotalOf(*m_anna) + settledTotalOf(*m_ben), 1250);
    }

    void faultEndsInOnePayment_data()
    {
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("standing");
        QTest::newRow("lost request") << int(Fault::LosesRequest) << "succeeded placed";
        QTest::newRow("lost reply") << int(Fault::LosesReply) << "succeeded replayed";
        QTest::newRow("key in use") << int(Fault::IsBusy) << "succeeded placed";
    }
    void faultEndsInOnePayment()
    {
        QFETCH(int, fault);
        m_stripe->faults = {Fault(fault)};
        refund(*m_anna, "10");
        pass(10s);
        QTEST(standing(partOf(*m_anna)), "standing");
        QCOMPARE(m_stripe->paid(), {1000});
    }

    void retryAfterStripeHasForgottenTheKeyPaysNothing()
    {
        m_stripe->faults = {Fault::LosesReply};
        refund(*m_anna, "10");
        while (m_stripe->paid().isEmpty()) {
            m_anna->clock.advance(5ms);
        }
        jump(25h);
        refund(*m_ben, "10");
        pass(30s);
        QCOMPARE(standing(partOf(*m_anna)) + ", " + standing(partOf(*m_ben)),
                 "succeeded replayed, succeeded replayed");
        QCOMPARE(m_stripe->paid(), {1000});
    }

    void nothingIsSentUnreadEvenIfAPersonSaysSo()
    {
        m_stripe->forbidden = {"GET charges"};
        refund(*m_anna, "10");
        pass(1min);
        QCOMPARE(standing(partOf(*m_anna)), "queued unreadable_order");
        QVERIFY(resolveWithYes(OutboxService(*m_anna->session, *m_anna->store), partOf(*m_anna),
                               Decision::Send, "Checked"));
        pass(1min);
        QCOMPARE(m_anna->network.writeCount(), 0);
    }

    void replayed500IsNoVerdictAndKeepsItsKey()
    {
        m_stripe->faults = {Fault::FailsAndWaits};
        refund(*m_anna, "10");
        pass(3min);
        QCOMPARE(standing(partOf(*m_anna)), "unknown effect_not_found");
        for (const HttpRequest &request : std::as_const(m_anna->network.requests)) {
            QVERIFY(!request.body
                    || request.headers["Idempotency-Key"] == "merchant-refund:ch_1:1");
        }
        m_stripe->finishStuck();
        jump(25h);
        QVERIFY(resolveWithYes(OutboxService(*m_anna->session, *m_anna->store), partOf(*m_anna),
                               Decision::Send, "Checked"));
        pass(10s);
        QCOMPARE(standing(partOf(*m_anna)), "succeeded replayed");
        QCOMPARE(m_stripe->paid(), {1000});
    }

    void askingAgainAfterARefusalTakesTheSameNewKeyOnEachDesk()
    {
        const QString amount = "10";
        m_stripe->faults = {Fault::Refuses};
        refund(*m_anna, "10");
        pass(5s);
        QCOMPARE(standing(partOf(*m_anna)), "rejected");
        refund(*m_anna, amount);
        refund(*m_ben, amount);
        passTogether(5s);
        for (const Desk *desk : {m_anna.get(), m_ben.get()}) {
            QCOMPARE(partOf(*desk).state, State::Succeeded);
            QCOMPARE(partOf(*desk).storeIds.idempotencyKey, "merchant-refund:ch_1:1~try-2");
        }
        QCOMPARE(m_stripe->paid(), {100 * amount.toLongLong()});
    }

    void furtherKeyIsNotKeptUntilAnotherDeskWouldUseTheFirst()
    {
        m_stripe->faults = {Fault::Refuses, Fault::None, Fault::Refuses};
        for (int round = 0; round < 2; ++round) {
            refund(*m_anna, "10");
            pass(5s);
            QCOMPARE(standing(partOf(*m_anna)), "rejected");
        }
        jump(48h);
        refund(*m_anna, "10");
        refund(*m_ben, "10");
        passTogether(5s);
        QCOMPARE(m_stripe->paid(), {1000});
    }

    void keyThatOtherInputHasUsedIsPassedOverOnlyByAPerson()
    {
        m_stripe->faults = {Fault::FailsAndWaits};
        refund(*m_anna, "10");
        pass(2s);
        refund(*m_ben, "20");
        pass(1min);
        QCOMPARE(standing(partOf(*m_ben)), "queued effect_not_found");
        m_stripe->finishStuck();
        QVERIFY(resolveWithYes(OutboxService(*m_ben->session, *m_ben->store), partOf(*m_ben),
                               Decision::Send, "Checked"));
        pass(10s);
        QCOMPARE(partOf(*m_ben).problem.code, keyConflictCode);
        QCOMPARE(m_stripe->paid(), {1000});
    }

    void refundThatFailsWhileInDoubtIsSentAgainOnlyByAPerson_data()
    {
        QTest::addColumn<bool>("isStoreQuick");
        QTest::newRow("alone") << false;
        QTest::newRow("after a quick refund, so that its slot is lent") << true;
    }
    void refundThatFailsWhileInDoubtIsSentAgainOnlyByAPerson()
    {
        QFETCH(bool, isStoreQuick);
        m_stripe->faults = {Fault::LosesReply};
        refund(*m_anna, "10");
        while (m_stripe->paid().isEmpty()) {
            m_anna->clock.advance(5ms);
        }
        m_stripe->setRefundStatus("canceled");
        pass(1min);
        QCOMPARE(partOf(*m_anna).problem.code, "refund_failed");
        QVERIFY(m_stripe->paid().isEmpty());
        if (isStoreQuick) {
            m_stripe->addCharge("ch_2", 3000);
            sync(*m_anna);
            refund(*m_anna, "10", "ch_2");
            pass(10s);
        }
        QVERIFY(resolveWithYes(OutboxService(*m_anna->session, *m_anna->store), partOf(*m_anna),
                               Decision::Send, "Checked"));
        pass(10s);
        QCOMPARE(standing(partOf(*m_anna)), "succeeded placed");
        QCOMPARE(m_stripe->paid(), QList<qint64>(isStoreQuick ? 2 : 1, 1000));
    }

    void unreadableChargeDoesNotHoldUpTheSync()
    {
        m_stripe->addCharge("ch_2", 3000);
        m_stripe->addCharge("ch_odd", 1250, "isk");
        sync(*m_anna);
        QVERIFY(m_anna->store->lastSeen(idOf("ch_2")));
    }

    void keyWithoutTheRightToEventsFailsTheConnectionTest()
    {
        m_stripe->forbidden = {"GET events"};
        ConnectionCheck check(*m_anna->store->link, nullptr);
        QStringList failed;
        connect(&check, &ConnectionCheck::found, this, [&](const Finding &finding) {
            if (finding.health == Health::Failed) {
                failed << finding.check;
            }
        });
        check.start();
        pass(2s);
        QCOMPARE(failed, {"order_list"});
    }

    void pendingRefundCountsOnlyOnceItHasSucceeded()
    {
        m_stripe->nextStatus = "pending";
        refund(*m_anna, "10");
        pass(5s);
        QCOMPARE(partOf(*m_anna).payout, Payout::Pending);
        QCOMPARE(settledTotalOf(*m_anna), 0);
        m_stripe->setRefundStatus("succeeded");
        sync(*m_anna);
        QCOMPARE(settledTotalOf(*m_anna), 1000);
    }

    void batchRowIsNotDoneWhileItsPayoutIsPending()
    {
        m_stripe->nextStatus = "pending";
        refund(*m_anna, "10");
        pass(5s);
        const auto verdict = [&] {
            return outcomeOf(BatchImportService(*m_anna->session, *m_anna->store)
                                 .preview({Action::Refund, {.text = "Order,Amount\nch_1,10\n"}}));
        };
        QCOMPARE(verdict(), "duplicate");
        m_stripe->setRefundStatus("succeeded");
        sync(*m_anna);
        QCOMPARE(verdict(), "done");
    }

    void refundThatFailsLateRaisesAnAlertLeavesTheTotalsAndCanBeSentAgain_data()
    {
        QTest::addColumn<int>("hours");
        QTest::newRow("while Stripe has the key") << 1;
        QTest::newRow("weeks later") << 21 * 24;
        QTest::newRow("after the events have gone") << 45 * 24;
    }
    void refundThatFailsLateRaisesAnAlertLeavesTheTotalsAndCanBeSentAgain()
    {
        QFETCH(int, hours);
        refund(*m_anna, "10");
        pass(5s);
        QCOMPARE(settledTotalOf(*m_anna), 1000);
        m_stripe->setRefundStatus("failed");
        jump(std::chrono::hours(hours));
        sync(*m_anna);
        QCOMPARE(partOf(*m_anna).payout, Payout::Failed);
        QCOMPARE(settledTotalOf(*m_anna), 0);
        QCOMPARE(Alerts(*m_anna->session).pending()->count, 1);

        refund(*m_anna, "10");
        pass(10s);
        QCOMPARE(standing(partOf(*m_anna)), "succeeded placed");
        QCOMPARE(m_stripe->paid(), {1000});
        QCOMPARE(settledTotalOf(*m_anna), 1000);
    }

    void disputedChargeIsNotRefunded()
    {
        m_stripe->dispute("ch_1");
        refund(*m_anna, "10");
        pass(10s);
        QCOMPARE(standing(partOf(*m_anna)), "queued unsafe_status");
        QCOMPARE(m_anna->network.writeCount(), 0);
    }

    void cancellingReleasesOnlyWhatIsNotCaptured()
    {
        m_stripe->addCharge("ch_2", 3000, "usd", {{"captured", false}});
        sync(*m_anna);
        ActionService actions(*m_anna->session, *m_anna->store);
        QVERIFY(!actions.propose(Action::Cancel, idOf("ch_1")));
        save(*m_anna, actions.propose(Action::Cancel, idOf("ch_2")));
        pass(5s);
        const Operation released = m_anna->stored("ch_2", Action::Cancel);
        QCOMPARE(standing(released), "succeeded placed");
        QCOMPARE(released.paid, dollars(0));
        const QList<HistoryEntry> history = m_anna->store->operations.history(released).value();
        for (const HistoryEntry &line : history) {
            QVERIFY(!line.evidence.body.contains("secret"));
        }
        sync(*m_ben);
        QCOMPARE(m_ben->store->lastSeen(idOf("ch_2"))->stage, OrderStage::Cancelled);
    }

    void quietMonthStaysWithinASmallAccountsReads()
    {
        m_stripe->nextStatus = "pending";
        refund(*m_anna, "10");
        m_anna->store->watcher.start();
        pass(30min);
        sync(*m_anna);
        const qsizetype before = m_anna->network.requests.size();
        sync(*m_anna);
        const qint64 perSync = m_anna->network.requests.size() - before;
        m_anna->clock.advance(7h);
        const qint64 perLookingDay = (m_anna->network.requests.size() - before - perSync) * 4;
        const qint64 syncsPerDay = 24h / m_anna->store->sync.restingTime();
        QCOMPARE(perSync, 1);
        QVERIFY(perLookingDay > 0 && 30 * (syncsPerDay * perSync + perLookingDay) < 10'000 / 2);
    }

    void hundredRefundsThroughEveryFaultAndRestartArePaidOnce()
    {
        constexpr int count = 100;
        for (int index = 0; index < count; ++index) {
            m_stripe->addCharge(QString("ch_n%1").arg(index), 90'000);
        }
        sync(*m_anna);
        sync(*m_ben);
        Dice dice(1);
        QList<qint64> asked;
        for (int index = 0; index < count; ++index) {
            asked << 100 * qint64(index + 1);
            m_stripe->faults << Fault(dice.between(0, 2))
                             << (dice.chance(0.3) ? Fault::IsBusy : Fault::LosesReply);
            refund(*m_anna, QString::number(index + 1), QString("ch_n%1").arg(index));
            refund(*m_ben, QString::number(index + 1), QString("ch_n%1").arg(index));
            for (Desk *desk : {m_anna.get(), m_ben.get()}) {
                desk->clock.advance(Duration(dice.between(0, 60)));
                if (dice.chance(0.2)) {
                    desk->sending.reset();
                    desk->sending = desk->startSending();
                }
            }
        }
        pass(3min);
        QList<qint64> paid = m_stripe->paid();
        std::ranges::sort(paid);
        QCOMPARE(paid, asked);
        QCOMPARE(m_anna->store->operations.all(State::Succeeded)->size()
                     + m_ben->store->operations.all(State::Succeeded)->size(),
                 2 * count);
    }
};

PORTAL_TEST(StripeSendingTest, QCoreApplication)
#include "StripeSendingTest.moc"
