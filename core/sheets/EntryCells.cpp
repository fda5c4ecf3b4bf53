#include "core/sheets/EntryCells.h"

#include "core/text/MessageText.h"

namespace portal {
namespace {

QString basisOf(const Operation &operation, const Expectation &figure)
{
    if (!figure.amount) {
        return "not_known";
    }
    if (figure.amountIsCeiling) {
        return "up_to";
    }
    return operation.paid ? "stated_by_store" : "expected";
}

} // namespace

QStringList entryHeading()
{
    return {"order_number", "order_id",     "action",    "state",
            "outcome",      "counted_as",   "amount",    "currency",
            "amount_minor", "amount_basis", "up_to",     "asked_by",
            "asked_at",     "settled_at",   "time_zone", "reason",
            "note",         "problem",      "key",       "request_id",
            "attempts",     "batch",        "payout",    "provider_refund_id"};
}

Cells cellsOf(const BookEntry &entry)
{
    static const QString zone = timeZoneName();
    const Operation &operation = entry.operation;
    // An operation that paid nothing has an empty amount, so that the column can be summed.
    const Expectation figure = hasAmount(entry.tally) ? amountOf(operation) : Expectation();
    const std::optional<Money> exact = figure.amountIsCeiling ? std::nullopt : figure.amount;
    return {operation.orderNumber,
            operation.orderId.text(),
            nameOf(operation.action),
            nameOf(operation.state),
            operation.outcome ? nameOf(*operation.outcome) : QString(),
            nameOf(entry.tally),
            cellOf(exact),
            figure.amount.value_or(Money()).currency,
            exact ? Cell(exact->minor) : Cell(),
            hasAmount(entry.tally) ? basisOf(operation, figure) : QString(),
            cellOf(exact ? std::nullopt : figure.amount),
            operation.askedBy,
            operation.askedAt,
            operation.settledAt ? Cell(*operation.settledAt) : Cell(),
            zone,
            operation.reason,
            operation.note,
            toText(operation.problem.message),
            operation.key,
            entry.requestId,
            qint64(operation.attempts),
            operation.batch ? Cell(qint64(*operation.batch)) : Cell(),
            operation.payout ? nameOf(*operation.payout) : QString(),
            operation.storeIds.refundId};
}

Cell cellOf(const std::optional<Money> &money)
{
    return money && minorDigits(money->currency) ? Cell(*money) : Cell();
}

} // namespace portal
