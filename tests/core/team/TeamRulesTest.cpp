#include "core/domain/operation/Inputs.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/TeamRules.h"
#include "core/text/MessageText.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

class TeamRulesTest : public QObject
{
    Q_OBJECT

    static Operation asked(const QString &person, qint64 cents, qint64 atMs)
    {
        Intent intent = partialRefundIntent(StoreId(1), idOf("o1"), 1, {{cents, "EUR"}});
        intent.askedBy = person;
        intent.expectation.amount = Money{cents, "EUR"};
        Operation operation = firstAsked(intent, fromEpochMs(atMs)).next;
        operation.desk = person + "@desk";
        return operation;
    }

    static Merge refused(const Operation &mine, Operation theirs)
    {
        theirs.isCopy = true;
        return merged(LocalRecord{mine, true, 2}, {.operation = theirs, .isRefusal = true}, {}, {});
    }

private slots:
    void sameNumberTakenApartIsNeverMergedEvenForTheSameAmount()
    {
        const Merge merge = refused(asked("ben", 500, 2), asked("anna", 500, 1));
        QCOMPARE(merge.step.next.askedBy, "anna");
        const Operation further = merge.renumbered.value().next;
        QCOMPARE(further.key, "merchant-refund:o1:2");
        QCOMPARE(standing(further), "queued number_taken");
        QVERIFY(toText(further.problem.message)
                    .startsWith("anna had asked for number 1 on this order first (€5.00"));
        QVERIFY(sendingNeedsAsking(further));
    }

    void askingAgainAfterADoubtThatNobodyWarnedOfGoesToReview()
    {
        Operation theirs = moves::doubted(asked("anna", 500, 1), {}, fromEpochMs(5));
        theirs.attempts = 1;
        theirs = moves::settled(theirs, State::Rejected, {markedNotDoneCode}, fromEpochMs(9));
        const Operation next = refused(asked("ben", 500, 2), theirs).step.next;
        QCOMPARE(standing(next), "unknown effect_not_found");
        QVERIFY(!next.isCopy && next.fence > theirs.fence);
    }

    void deskThatWasTakenOverGivesWayAndIsToldThatItsStopCameTooLate()
    {
        Operation theirs = asked("anna", 500, 1);
        const Merge merge = refused(withdrawn(theirs, "anna", {}).value().next, theirs);
        QVERIFY(merge.step.next.isCopy && !merge.step.next.stopped);
        QVERIFY(merge.isOverruled && !merge.renumbered);
    }

    void operationThatIsTakenOverCannotBringLooserRules()
    {
        Operation theirs = asked("anna", 500, 1);
        theirs.rules = {RetryClass::ServerKeyed, true};
        const ActionRules taken =
            merged({}, {theirs}, {RetryClass::SendOnce, false}, {}).step.next.rules;
        QVERIFY(taken.retryClass == RetryClass::SendOnce && !taken.paysOnlyRemainder);
    }

    void cancellationThatIsTakenOverKeepsItsPaidRefund()
    {
        const Operation first = firstAsked(intentOf(Action::Cancel, "o1"), {}).next;
        const Operation theirs = moves::halfCancelled(first, "re1", fromEpochMs(5));
        const Operation taken = merged({}, {theirs}, {RetryClass::SendOnce}, {}).step.next;
        QVERIFY(taken.isHalfCancelled() && !taken.isCopy);
        QCOMPARE(taken.storeIds.refundId, "re1");
    }
};

PORTAL_TEST(TeamRulesTest, QCoreApplication)
#include "TeamRulesTest.moc"
