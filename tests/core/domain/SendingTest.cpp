#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// What the table tests in e2e/ cannot reach with Flightdeck: the other retry classes, markers,
/// and orders with figures missing.
class SendingTest : public QObject
{
    Q_OBJECT

    static constexpr Moment start{};

    static Order order(OrderStage stage = OrderStage::Open, std::optional<Money> refunded = {})
    {
        return {.id = idOf("o1"),
                .status = nameOf(stage),
                .stage = stage,
                .total = dollars(3000),
                .cardCharged = dollars(2000),
                .refunded = std::move(refunded)};
    }

    static Operation queued(RetryClass retryClass, Action action = Action::Refund)
    {
        Intent intent = intentOf(action, "o1");
        intent.rules.retryClass = retryClass;
        intent.expectation = expectationOf(order());
        return firstAsked(intent, start.now).next;
    }

    static Operation unknown(RetryClass retryClass, Action action = Action::Refund)
    {
        return afterLeaseExpired(afterPrecheck(queued(retryClass, action), order(), start).next,
                                 start.now)
            .next;
    }

    static QString checked(const Operation &operation, const Reading<Order> &read,
                           Duration later = {})
    {
        return standing(afterPrecheck(operation, read, {start.now + later}).next);
    }

    static Reading<Order> failed(ReadFault fault) { return tl::unexpected(ReadFailure{fault}); }

    static Operation withSendOverride(const Operation &operation)
    {
        return resolved(operation, Decision::Send, "checked", "clerk", start.now).value().next;
    }

private slots:
    void safeClassesAreSentAgain()
    {
        using enum RetryClass;
        for (const RetryClass retryClass : {ServerKeyed, CallerKeyed, Convergent}) {
            QCOMPARE(checked(unknown(retryClass), order()), "sending");
            QCOMPARE(checked(unknown(retryClass), order(OrderStage::Refunded)), "sending");
            QCOMPARE(checked(unknown(retryClass), failed(ReadFault::NotOffered)), "sending");
        }
    }

    void sendOnceIsSentAgainOnlyWhenAPersonSays()
    {
        const Operation doubted = unknown(RetryClass::SendOnce);
        QCOMPARE(checked(queued(RetryClass::SendOnce), order()), "sending");
        QCOMPARE(checked(doubted, order(), 119s), "unknown");
        QCOMPARE(checked(doubted, order(), 120s), "unknown effect_not_found");

        const Operation second = afterPrecheck(withSendOverride(doubted), order(), start).next;
        QCOMPARE(standing(second), "sending");
        QCOMPARE(checked(afterLeaseExpired(second, start.now).next, order()), "unknown");
    }

    void sendOnceIsNeverSentWithoutItsPrecheck()
    {
        QCOMPARE(checked(queued(RetryClass::SendOnce), failed(ReadFault::NotOffered)),
                 "queued unreadable_order");
        QCOMPARE(
            checked(withSendOverride(unknown(RetryClass::SendOnce)), failed(ReadFault::NoAnswer)),
            "unknown");
    }

    void doubtIsSettledByMarkerOrAmountAndNotByStatus()
    {
        const Operation doubted = unknown(RetryClass::SendOnce);
        Order marked = order();
        marked.markers << doubted.key;
        QCOMPARE(checked(doubted, marked), "succeeded replayed");
        QCOMPARE(checked(doubted, order(OrderStage::Refunded, dollars(2000))),
                 "succeeded confirmed");
        QCOMPARE(checked(doubted, order(OrderStage::Refunded, dollars(500))), "unknown");
        QCOMPARE(checked(doubted, order(OrderStage::Refunded)), "unknown");

        Order noCard = order(OrderStage::Cancelled);
        noCard.cardCharged = dollars(0);
        QCOMPARE(checked(unknown(RetryClass::SendOnce, Action::Cancel), noCard),
                 "succeeded confirmed");
    }

    void personsSendSkipsAPrecheckThatCannotBeRead()
    {
        const Operation operation = withSendOverride(unknown(RetryClass::ServerKeyed));
        QCOMPARE(checked(operation, failed(ReadFault::NotJson)), "sending");
        QCOMPARE(checked(operation, failed(ReadFault::NoAnswer)), "sending");
        QCOMPARE(checked(operation, order(OrderStage::Cancelled)), "unknown paid_another_way");
    }

    void paymentThatWasSeenIsForgottenOnlyWhenContradicted()
    {
        const Operation refund = queued(RetryClass::ServerKeyed);
        const auto afterSeeing = [&](const Order &seen, const Reading<Order> &read) {
            return afterPrecheck(refund, read, start, seen).next;
        };
        const Order bare{.id = idOf("o1")};
        const Order partlyRefunded = order(OrderStage::Open, dollars(500));
        for (const Reading<Order> &read : {Reading<Order>(bare), failed(ReadFault::NotOffered)}) {
            QCOMPARE(standing(afterSeeing(order(OrderStage::Cancelled), read)), "rejected");
            QCOMPARE(standing(afterSeeing(partlyRefunded, read)), "rejected");
            const Operation held = afterSeeing(order(OrderStage::Refunded), read);
            QCOMPARE(standing(held), "queued unreadable_order");
            QCOMPARE(checked(withSendOverride(held), read), "sending");
        }
        QCOMPARE(standing(afterSeeing(partlyRefunded, order())), "rejected");
        QCOMPARE(standing(afterSeeing(partlyRefunded, order(OrderStage::Open, dollars(0)))),
                 "sending");
        QCOMPARE(standing(afterSeeing(order(OrderStage::Refunded), order())), "sending");
    }

    void orderWithNoStatusStillBarsByItsFigure()
    {
        Intent intent = intentOf(Action::Refund, "o1");
        intent.knownPayment = knownPaymentOf({.refunded = dollars(500)}, intent);
        const Operation refused =
            afterPrecheck(firstAsked(intent, start.now).next, failed(ReadFault::NotOffered), start)
                .next;
        QCOMPARE(standing(refused), "rejected");
        const Step blind =
            askedAgain(refused, intentOf(Action::Refund, "o1"), start.now).value().value();
        QCOMPARE(checked(blind.next, failed(ReadFault::NotOffered)), "rejected");
    }

    void actionThatPaysOnlyTheRemainderMayFollowAnother()
    {
        Operation cancel = queued(RetryClass::SendOnce, Action::Cancel);
        QCOMPARE(checked(cancel, order(OrderStage::Open, dollars(500))), "rejected");
        cancel.rules.paysOnlyRemainder = true;
        QCOMPARE(checked(cancel, order(OrderStage::Open, dollars(500))), "sending");
    }

    void missingFigureIsNotADifference()
    {
        QVERIFY(meets({}, {"placed", dollars(100)}));
        QVERIFY(meets({"placed", dollars(100)}, {}));
        QVERIFY(meets({"placed", dollars(80)}, {"placed", dollars(100), true}));
        QVERIFY(!meets({"placed", dollars(120)}, {"placed", dollars(100), true}));
        QVERIFY(!meets({"placed", Money{100, "JPY"}}, {"placed", dollars(100)}));
    }

    void lateSuccessSettlesFromAnyStateAndLateFailureFromNone()
    {
        const Operation doubted = unknown(RetryClass::ServerKeyed);
        const auto decided = [&](Decision decision) {
            return resolved(doubted, decision, "checked", "clerk", start.now).value().next;
        };
        const Operation secondAttempt = afterPrecheck(doubted, order(), start).next;
        for (const Operation &each :
             {doubted, secondAttempt, decided(Decision::NotDone), decided(Decision::Done)}) {
            const Step success =
                afterReply(each, 1, {ReplyKind::Success, Outcome::Placed}, {}, start);
            QCOMPARE(standing(success.next), "succeeded placed");
            const Step refusal = afterReply(each, 1, {ReplyKind::Refused}, {}, start);
            QCOMPARE(standing(refusal.next), standing(each));
            QCOMPARE(refusal.event->kind, EventKind::LateReply);
        }
    }
};

PORTAL_TEST(SendingTest, QCoreApplication)
#include "SendingTest.moc"
