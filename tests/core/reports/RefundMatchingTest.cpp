#include "core/domain/operation/Inputs.h"
#include "core/reports/RefundMatching.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

class RefundMatchingTest : public QObject
{
    Q_OBJECT

    static constexpr auto key = "merchant-refund:order_1:1";
    static constexpr Instant now = std::chrono::sys_days(std::chrono::year(2030) / 1 / 1);

    static Operation placed(const Intent &intent, qint64 cents)
    {
        Operation operation{intent};
        operation.state = State::Succeeded;
        operation.outcome = Outcome::Placed;
        operation.paid = dollars(cents);
        operation.settledAt = now;
        return operation;
    }

    static Operation tenDollars()
    {
        return placed(partialRefundIntent(StoreId(1), idOf("order_1"), 1, {dollars(1000)}), 1000);
    }

    static QString differences(const QJsonArray &refunds, const QList<Operation> &operations)
    {
        Reconciliation result;
        matchRefunds(result, paidOrder({medusaPayment(50, refunds)}), operations, {}, now);
        QStringList kinds;
        for (const Difference &difference : result.differences) {
            kinds << nameOf(difference.kind);
        }
        return kinds.join(' ');
    }

private slots:
    void refundsAreMatchedByKeyAndNotByAmount()
    {
        const QJsonObject ours = medusaRefund(10, key);
        QCOMPARE(differences({ours}, {tenDollars()}), "");
        QCOMPARE(differences({}, {tenDollars()}), "done_here_not_there");
        QCOMPARE(differences({medusaRefund(10)}, {tenDollars()}),
                 "done_here_not_there refunded_there_not_here");
        QCOMPARE(differences({medusaRefund(11, key)}, {tenDollars()}), "different_amount");
        QCOMPARE(differences({ours, ours}, {tenDollars()}), "paid_twice");
        QCOMPARE(differences({ours, medusaRefund(40.01)}, {tenDollars()}),
                 "refunded_there_not_here over_refunded");
    }

    void refundsThatShareAKeyAreEachCountedOnce()
    {
        for (const auto &[first, second, repeat] : {std::tuple(3, 10, 3), {10, 3, 3}, {3, 4, 4}}) {
            const Order order = paidOrder(
                {medusaPayment(50, {medusaRefund(first, key), medusaRefund(second, key)})});
            Reconciliation result;
            matchRefunds(result, order, {tenDollars()}, {}, now);
            QCOMPARE(result.there.first().minor, (first + second) * 100);
            QCOMPARE(result.gapOf(DifferenceKind::PaidTwice).first().minor, repeat * 100);
        }
    }

    void refundThatWonAConflictIsAnotherComputers()
    {
        Operation refused{Intent(tenDollars())};
        refused.state = State::Rejected;
        refused.problem.code = keyConflictCode;
        Reconciliation result;
        matchRefunds(result, paidOrder({medusaPayment(50, {medusaRefund(11, key)})}), {refused}, {},
                     now);
        QVERIFY(result.differences.value(0).message.contains("another computer"));
    }

    void cancellationAccountsForTheRemainder()
    {
        Operation cancellation = placed(intentOf(Action::Cancel, "order_1"), 4000);
        cancellation.expectation.refunded = dollars(1000);
        QCOMPARE(
            differences({medusaRefund(10, key), medusaRefund(40)}, {tenDollars(), cancellation}),
            "");
    }
};

PORTAL_TEST(RefundMatchingTest, QCoreApplication)
#include "RefundMatchingTest.moc"
