#include "core/views/OrderTimeline.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class OrderTimelineTest : public QObject
{
    Q_OBJECT

    static constexpr Instant start{};

    static Order order(OrderStage stage = OrderStage::Open,
                       std::optional<Money> refunded = dollars(0))
    {
        return {.id = idOf("o1"),
                .number = "1001",
                .status = "placed",
                .stage = stage,
                .total = dollars(3990),
                .cardCharged = dollars(2990),
                .refunded = std::move(refunded),
                .cardLast4 = "4242",
                .createdAt = start,
                .updatedAt = stage == OrderStage::Open ? start : start + 2h};
    }

    static Operation queued()
    {
        return firstAsked(intentOf(Action::Refund, "o1"), start + 1h).next;
    }
    static Operation unknown() { return moves::doubted(queued(), {}, start); }
    static Operation done(Outcome outcome, const std::optional<Money> &paid = {})
    {
        return moves::succeeded(unknown(), outcome, paid, start);
    }

    static OrderView view(const Order &order, const std::optional<Operation> &operation = {})
    {
        OrderView view{order.id, order};
        if (operation) {
            view.records.append(
                {*operation, {{{EventKind::Saved, Message::verbatim("Saved.")}, start + 1h}}});
        }
        return view;
    }

    static QString left(const OrderView &view) { return paymentsOf(view).last().text; }

    static QStringList timeline(const OrderView &view)
    {
        QStringList lines;
        for (const TimelineEntry &entry : timelineOf(view)) {
            lines << entry.text;
        }
        return lines;
    }

private slots:
    void customerIsToldOnlyWhatTheStoreHasConfirmed()
    {
        const QString none = "We have no confirmed refund on record for order #1001.";
        const QString unsure = "A refund for order #1001 has been requested, but we cannot yet "
                               "confirm that it went through.";
        QCOMPARE(customerStatusOf(view(order())), none);
        QCOMPARE(
            customerStatusOf(view(order(), moves::settled(queued(), State::Rejected, {}, start))),
            none);
        QCOMPARE(customerStatusOf(view(order(), queued())),
                 "A refund for order #1001 has been requested, but has not been processed yet.");
        QCOMPARE(customerStatusOf(view(order(), unknown())), unsure);
        QCOMPARE(customerStatusOf(view(order(), done(Outcome::Attested))), unsure);
        QCOMPARE(customerStatusOf(view(order(), done(Outcome::Confirmed))),
                 "The refund for order #1001 has been accepted.");
        QCOMPARE(customerStatusOf(view(order(), done(Outcome::Replayed, dollars(2990)))),
                 "A refund of $29.90 for order #1001 has been issued to the card ending 4242.");
        QCOMPARE(customerStatusOf(view(order(OrderStage::Open, dollars(500)))),
                 "Our records show $5.00 refunded on order #1001.");
        QCOMPARE(customerStatusOf(view(order(OrderStage::Cancelled, {}))),
                 "Our records show order #1001 as cancelled, with no confirmed refund.");
    }

    void statusAloneEndsNoDoubtAndAReadAmountNamesNoCard()
    {
        QVERIFY(customerStatusOf(view(order(OrderStage::Refunded, {}), unknown()))
                    .contains("cannot yet confirm"));
        const Order refunded = order(OrderStage::Refunded, dollars(2990));
        const QString onRecord = "Our records show $29.90 refunded on order #1001.";
        QCOMPARE(customerStatusOf(view(refunded, unknown())), onRecord);
        QCOMPARE(customerStatusOf(view(refunded, done(Outcome::Confirmed, dollars(2990)))),
                 onRecord);
        QCOMPARE(customerStatusOf(view(order(), done(Outcome::Placed, dollars(3990)))),
                 "Our records show $39.90 refunded on order #1001.");
    }

    void whatIsLeftIsExactOnlyWhereItIsKnown()
    {
        QCOMPARE(left(view(order())), "$29.90");
        QCOMPARE(left(view(order(OrderStage::Open, dollars(990)))), "$20.00");
        QCOMPARE(left(view(order(OrderStage::Open, {}))), "up to $29.90");
        QCOMPARE(left(view(order(), unknown())), "up to $29.90");
        QCOMPARE(left(view(order(OrderStage::Refunded, dollars(2990)))), "$0.00");
        QCOMPARE(left(view(order(OrderStage::Refunded, {}))), "not known");
        QCOMPARE(left(view(order(), done(Outcome::Placed, dollars(2990)))), "$0.00");
        QCOMPARE(left(view(order(), done(Outcome::Confirmed))), "not known");
        QCOMPARE(left(view({.id = idOf("o1")})), "not known");
    }

    void refundThatTheStoreShowsBeforeItsReplyIsListedOnce()
    {
        const Order refunded = order(OrderStage::Refunded, dollars(2990));
        QCOMPARE(timeline(view(refunded, unknown())), (QStringList{"Ordered.", "Refund: Saved."}));
        QCOMPARE(
            timeline(view(refunded)),
            (QStringList{"Ordered.", "Last change in the store: Refunded, with $29.90 returned."}));
    }
};

PORTAL_TEST(OrderTimelineTest, QCoreApplication)
#include "OrderTimelineTest.moc"
