#include "core/services/outbox/BulkResolve.h"

#include "core/base/Text.h"
#include "core/domain/books/Tally.h"
#include "core/domain/order/Returns.h"
#include "core/domain/rules/OrderRules.h"
#include "core/services/outbox/OutboxService.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/text/TallyText.h"

namespace portal {
namespace {

Result<void> checkEachCanJoin(const QList<Operation> &operations)
{
    const auto loner = std::ranges::find_if_not(operations, canBeResolvedInBulk);
    if (loner == operations.end()) {
        return {};
    }
    return failure(
        ErrorCode::Refused,
        Tr::tr(
            "%1 cannot be decided on with others, so nothing was changed. It stands at \"%2\". %3")
            .arg(titleOf(*loner), operationStatus(*loner).label, toText(loner->problem.message))
            .trimmed());
}

QString sumText(const QList<Operation> &operations)
{
    Sums sums;
    for (const Operation &operation : operations) {
        if (paysBack(operation.action)) {
            addTo(sums, amountOf(operation));
        }
    }
    return sums.isEmpty() ? Tr::tr("nothing is paid back") : toText(sums);
}

QString shownStatusOf(const Order &order, const Operation &operation)
{
    const std::optional<OrderReturn> subject = returnFor(order, operation);
    return subject ? returnStatus(*subject).label : orderStatus(order).label;
}

} // namespace

BulkResolve::BulkResolve(Session &session, OpenStore &store) : m_session(session), m_store(store) {}

Result<QList<Undecided>> BulkResolve::candidates()
{
    return m_session.journal()
        .expireLeases(m_store.profile().id)
        .and_then([this] { return m_store.operations.inReview(-1); })
        .map([this](QList<Operation> inReview) {
            inReview.removeIf(std::not_fn(canBeResolvedInBulk));
            return withEvidence(inReview);
        });
}

QList<Undecided> BulkResolve::withEvidence(const QList<Operation> &operations)
{
    const std::optional<Instant> syncedAt = m_store.sync.status().value_or(CopyStatus()).syncedAt;
    QList<Undecided> rows;
    for (const Operation &operation : operations) {
        const std::optional<Order> order = m_store.lastSeen(operation.orderId);
        Undecided &row = rows.emplaceBack(Undecided{operation});
        if (order && showsDone(*order, operation)) {
            row.storeShowsDone = true;
        } else if (isForWholeOrder(operation.action) && order && !order->status.isEmpty()
                   && syncedAt && syncedAt >= operation.doubtedAt) {
            row.storeShowsDone = false;
        }
        row.cells = {operation.paused ? Tr::tr("%1 (paused)").arg(titleOf(operation))
                                      : titleOf(operation),
                     order ? order->customerName : QString(), amountText(operation),
                     row.storeShowsDone ? shownStatusOf(*order, operation) : Tr::tr("not known")};
    }
    return rows;
}

Result<Confirmation> BulkResolve::confirmation(const QList<Operation> &shown, Decision decision)
{
    if (const Result<void> checked = checkEachCanJoin(shown); !checked) {
        return failureOf(checked);
    }
    const QList<Undecided> rows = withEvidence(shown);
    const auto showing = [&](std::optional<bool> done) {
        return qint64(std::ranges::count(rows, done, &Undecided::storeShowsDone));
    };
    const int count = int(shown.size());
    Confirmation text{
        .facts = {{Tr::tr("Store"), m_store.profile().name},
                  {Tr::tr("Amount"), sumText(shown)},
                  {Tr::tr("In the store"), Tr::tr("%L1 done, %L2 not done, %L3 not known")
                                               .arg(showing(true))
                                               .arg(showing(false))
                                               .arg(showing({}))}},
        .amount = sumText(shown)};
    const qint64 beyondSync = std::ranges::count_if(rows, [](const Undecided &row) {
        return !row.storeShowsDone && !isForWholeOrder(row.operation.action);
    });
    if (beyondSync > 0) {
        text.warnings << Tr::tr("Updating the orders says nothing about returns, reorders and "
                                "catalog entries (%L1 of these). Check those in the store.")
                             .arg(beyondSync);
    }
    if (showing({}) > beyondSync) {
        text.warnings << Tr::tr("The local copy of the orders is too old, or lacks some of these. "
                                "Update it first, or check them in the store.");
    }
    if (decision == Decision::NotDone && showing(true) > 0) {
        text.warnings << Tr::tr("The store shows %L1 of them as done.").arg(showing(true));
    }
    switch (decision) {
    case Decision::Send:
        text.button = Tr::tr("Send %Ln operation(s)", nullptr, count);
        text.warnings << Tr::tr("There is no time to undo this. Any that someone took back after a "
                                "backup, or stopped with its batch, is paid too.");
        if (const qint64 risky = std::ranges::count_if(shown, sendingMayRepeat); risky > 0) {
            text.warnings << Tr::tr(
                                 "For %L1 of them the store cannot tell a repeat from a new one. "
                                 "Any that went through and does not show yet is made twice.")
                                 .arg(risky);
        }
        if (const qint64 paused = std::ranges::count_if(shown, &Operation::paused); paused > 0) {
            text.warnings << Tr::tr("Someone had paused %L1 of them.").arg(paused);
        }
        text.typedConfirmation =
            typedConfirmationForCount(shown.size(), Tr::tr("Type their number, %1, to confirm"));
        break;
    case Decision::Done:
        text.button = Tr::tr("Mark %Ln operation(s) done", nullptr, count);
        text.warnings << Tr::tr("Choose this if you have seen in the store that each went through. "
                                "Nothing more is sent, and the record shows them on your word.");
        break;
    case Decision::NotDone:
        text.button = Tr::tr("Mark %Ln operation(s) not done", nullptr, count);
        text.warnings << Tr::tr("Their orders can then be paid back another way. For any that did "
                                "go through, that pays it twice.");
        break;
    }
    text.question = asQuestion(text.button);
    return text;
}

Result<QList<Operation>> BulkResolve::resolve(const QList<Operation> &shown, Decision decision,
                                              const Consent &consent, const QString &note)
{
    const Result<Agreement> agreement =
        confirmation(shown, decision).and_then([&](const Confirmation &due) {
            return agreementBy(consent, due);
        });
    if (!agreement) {
        return failureOf(agreement);
    }
    OutboxService outbox(m_session, m_store);
    const auto resolveOne = [&](const Operation &each) {
        return outbox.resolve(each, decision, *agreement, note).map_error([&](const Error &error) {
            return error.code == ErrorCode::InvalidInput
                       ? error
                       : Error{error.code, titleOf(each) + ": " + error.message};
        });
    };
    return m_session.outbox().write([&](Sql &) { return mapAll(shown, resolveOne); });
}

} // namespace portal
