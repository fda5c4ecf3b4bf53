#pragma once

#include "core/domain/operation/Operation.h"
#include "core/domain/operation/OutboxCounts.h"
#include "core/domain/order/Labels.h"

namespace portal {

enum class Verdict {
    Ready,
    Duplicate,
    Done,
    NotFound,
    Blocked,
    Invalid,
    LeftOut,  ///< a title or a line of totals, which asks for nothing
    Combined, ///< a further item of an order, which that order's ready row refunds too
};
template<>
inline constexpr auto enumNames<Verdict> = std::array{
    "ready", "duplicate", "done", "not_found", "blocked", "invalid", "left_out", "combined"};

/// Whether the row asked for something that will not happen.
inline bool isProblem(Verdict verdict)
{
    return verdict == Verdict::NotFound || verdict == Verdict::Blocked
           || verdict == Verdict::Invalid;
}

/// One row of what a batch was made from.
struct BatchRow
{
    int number = 0; ///< in the file
    QString text;   ///< its order, as written there
    Verdict verdict = Verdict::Invalid;
    QString message;
    OrderId orderId;
    QString orderNumber;

    QString label() const
    {
        return orderNumber.isEmpty() ? text : orderLabel(orderNumber, orderId);
    }
};

/// A row with what its operation needs, apart from what all of the batch's have in common.
struct RequestRow : BatchRow
{
    QString input;
    Expectation expectation;
    Message summary;
    bool isTest = false;
};

struct Batch
{
    BatchId id{};
    Action action = Action::Refund;
    QString source;
    QString askedBy;
    QString reason;
    Instant savedAt;
    bool isStopped = false;
    qint64 orders = 0;      ///< that it saved an operation for
    qint64 askedBefore = 0; ///< further orders, which were in the outbox already
    qint64 problemRows = 0;

    OutboxCounts unsettled;
    qint64 succeeded = 0;
    qint64 payoutsPending = 0;
    qint64 payoutsFailed = 0;
    qint64 refused = 0;
    qint64 takenBack = 0;
    std::optional<Duration> timeLeft; ///< at its pace of the last moments

    qint64 settled() const { return orders - unsettled.total(); }
    bool canPause() const { return !isStopped && unsettled.inHand() > 0; }
    bool canResume() const { return !isStopped && unsettled.paused > 0; }
    bool canStop() const { return !isStopped && unsettled.total() > 0; }
};

} // namespace portal
