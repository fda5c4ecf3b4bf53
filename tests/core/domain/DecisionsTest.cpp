#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/views/Confirmation.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// What a person may decide, and what they are told before and after.
class DecisionsTest : public QObject
{
    Q_OBJECT

    static constexpr Instant now{};

    static Operation queued() { return firstAsked(intentOf(Action::Refund, "o1"), now).next; }
    static Operation unknown() { return moves::doubted(queued(), {}, now); }
    static Operation rejected(const Operation &from)
    {
        return moves::settled(from, State::Rejected, {}, now);
    }

    static QString fact(const Confirmation &confirmation, const QString &label)
    {
        return std::ranges::find(confirmation.facts, label, &LabelledText::label)->text;
    }

private slots:
    void whatCouldPayTwiceOrLeaveUnpaidIsNeverTheFirstOffer()
    {
        Operation behindAnother = queued();
        behindAnother.rules.retryClass = RetryClass::SendOnce;
        behindAnother.review = Review::ClaimAbandoned;
        QCOMPARE(likelyDecision(behindAnother, {}), Decision::NotDone);

        Operation stopped = unknown();
        stopped.stopped = true;
        Order order{
            .stage = OrderStage::Refunded, .cardCharged = dollars(2990), .refunded = dollars(0)};
        QCOMPARE(likelyDecision(stopped, order), std::nullopt);
        order.refunded = order.cardCharged;
        QCOMPARE(likelyDecision(stopped, order), Decision::Done);
    }

    void replayNamesOnlySomeoneWhoIsKnownToHavePaid()
    {
        Operation sent = queued();
        sent.attempts = 1;
        sent.askedBy = "anna";
        const auto namesHer = [&](Outcome outcome) {
            return replayStatus(moves::succeeded(sent, outcome, dollars(2990), now))
                .explanation.contains("anna");
        };
        QVERIFY(namesHer(Outcome::Placed) && !namesHer(Outcome::Confirmed)
                && !namesHer(Outcome::Replayed));
    }

    void disputedOrderIsNotOwed()
    {
        Order order{.stage = OrderStage::Cancelled,
                    .currency = "USD",
                    .cardCharged = dollars(2990),
                    .refunded = dollars(0)};
        QCOMPARE(owedOn(order), dollars(2990));
        order.disputes = QList{OrderDispute{.status = "needs_response"}};
        QCOMPARE(owedOn(order), std::nullopt);
    }
    void askingAgainRevivesOnlyWhatWasRefusedOrTakenBack()
    {
        const auto again = [](const Operation &stored) {
            const std::optional<Step> step = askedAgain(stored, queued(), now).value();
            return step ? standing(step->next) : "unchanged";
        };
        QCOMPARE(again(queued()), "unchanged");
        QCOMPARE(again(unknown()), "unchanged");
        QCOMPARE(again(moves::succeeded(queued(), Outcome::Placed, {}, now)), "unchanged");
        QCOMPARE(again(withdrawn(queued(), "clerk", now)->next), "queued");
        QCOMPARE(again(rejected(queued())), "queued");
        QCOMPARE(again(rejected(unknown())), "unknown");
    }

    void otherInputIsAConflictUnlessNothingCanHaveBeenSent()
    {
        const Intent other = intentOf(Action::Refund, "o1", StoreId(1), {{"amount", 5}});
        for (const Operation &stored : {queued(), unknown(), rejected(unknown()),
                                        moves::succeeded(queued(), Outcome::Placed, {}, now)}) {
            QVERIFY(failedWith(askedAgain(stored, other, now), ErrorCode::Conflict));
        }
        QCOMPARE(askedAgain(rejected(queued()), other, now).value()->next.fingerprint,
                 other.fingerprint);
    }

    void doubtCannotBeTakenBack()
    {
        QVERIFY(failedWith(withdrawn(unknown(), "clerk", now), ErrorCode::Refused));
    }

    void decisionNeedsANoteAndSomethingToDecide()
    {
        QVERIFY(failedWith(resolved(unknown(), Decision::Done, " ", "clerk", now),
                           ErrorCode::InvalidInput));
        QVERIFY(failedWith(resolved(queued(), Decision::Done, "seen", "clerk", now),
                           ErrorCode::Refused));
    }

    void sendRenewsExpectationAndAge()
    {
        Operation held = moves::inReview(queued(), Review::OrderChanged, {});
        held.observed = Expectation{"fulfilled", dollars(500)};
        const Operation sent = resolved(held, Decision::Send, "fine", "clerk", now + 9h)->next;
        QCOMPARE(standing(sent), "queued");
        QCOMPARE(sent.expectation, *held.observed);
        QCOMPARE(sent.askedAt, now + 9h);
    }

    void attestationIsNeverWordedAsTheStoresWord()
    {
        const Operation attested = resolved(unknown(), Decision::Done, "seen", "clerk", now)->next;
        QCOMPARE(operationStatus(attested).label, "Marked done");
        QVERIFY(operationStatus(attested).explanation.startsWith("clerk marked it done"));
        QVERIFY(replayStatus(attested).explanation.contains("has not confirmed"));
        QVERIFY(!attested.paid);
    }

    void confirmationSaysOnlyWhatIsKnown()
    {
        const auto confirm = [](const std::optional<Order> &order) {
            Intent intent = queued();
            intent.expectation = order ? expectationOf(*order) : Expectation();
            return confirmationFor(intent, order, {.name = "shop"});
        };
        const Confirmation split = confirm(Order{.total = dollars(3990),
                                                 .cardCharged = dollars(2990),
                                                 .giftCard = dollars(1000),
                                                 .cardLast4 = "4242"});
        QCOMPARE(split.button, "Refund $29.90");
        QCOMPARE(fact(split, "Goes to"), "the card ending 4242");
        QCOMPARE(split.warnings, QStringList{"Not returned: $10.00 paid by gift card."});
        QCOMPARE(confirm(Order{.total = dollars(3990)}).button, "Refund up to $39.90");
        QCOMPARE(fact(confirm({}), "Amount"), "the full card charge; amount not known");
    }

    void reopenedAttestationInventsNoDoubt()
    {
        const Operation held = moves::inReview(queued(), Review::TooOld, {});
        const Operation attested = resolved(held, Decision::Done, "seen", "clerk", now)->next;
        QCOMPARE(standing(resolved(attested, Decision::Send, "no", "clerk", now)->next), "queued");
    }

    void decisionHoldsOnlyForWhatWasShown()
    {
        const Operation retried = moves::doubted(unknown(), {}, now + 1s);
        QVERIFY(checkStillAsShown(moves::backedOff(unknown(), {}), unknown(), Decision::NotDone));
        QVERIFY(checkStillAsShown(retried, unknown(), Decision::Done));
        QVERIFY(!checkStillAsShown(retried, unknown(), Decision::NotDone));

        Operation shown = moves::inReview(queued(), Review::OrderChanged, {});
        shown.observed = Expectation{"placed", dollars(99900)};
        QCOMPARE(confirmationFor(shown, Decision::Send, {}).button, "Send $999.00");
        Operation changedAgain = shown;
        changedAgain.observed->amount = dollars(200000);
        QVERIFY(!checkStillAsShown(changedAgain, shown, Decision::Send));
    }

    void amountIsOnlyExpectedUntilTheStoreNamesIt()
    {
        Operation operation = queued();
        operation.expectation.amount = dollars(500);
        QCOMPARE(amountText(moves::succeeded(operation, Outcome::Confirmed, {}, now)),
                 "expected $5.00");
        QCOMPARE(amountText(moves::succeeded(operation, Outcome::Placed, dollars(400), now)),
                 "$4.00");
    }

    void cancelAfterNotDoneCarriesAWarning()
    {
        const Operation denied =
            resolved(unknown(), Decision::NotDone, "unseen", "clerk", now)->next;
        QVERIFY(toText(risksOf(intentOf(Action::Cancel, "o1"), {}, {denied}))
                    .first()
                    .contains("twice"));
    }
};

PORTAL_TEST(DecisionsTest, QCoreApplication)
#include "DecisionsTest.moc"
