#include "core/services/team/ApprovalService.h"

#include "core/base/Text.h"
#include "core/domain/order/Labels.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/TeamRules.h"
#include "core/services/outbox/OutboxService.h"
#include "core/services/team/TeamService.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/text/Reasons.h"
#include "core/text/TallyText.h"
#include "core/text/TimeText.h"

namespace portal {

namespace {

ApprovalRequest requestOf(const QList<Operation> &operations)
{
    ApprovalRequest request{operations.first(), operations.size()};
    for (const Operation &operation : operations) {
        addTo(request.sums, operation.expectation);
    }
    return request;
}

/// By the store's figure or by the team's record, whichever is more.
std::optional<Money> refundedOn(const Order &order, const QList<Operation> &operations)
{
    Money recorded{0, order.currency};
    for (const Operation &operation : operations) {
        if (const std::optional<Money> amount = amountOf(operation).amount;
            amount && operation.isDone() && paysBack(operation.action)) {
            recorded = {addedWithinRange(recorded.minor, amount->minor), amount->currency};
        }
    }
    const Money most =
        order.refunded && order.refunded->minor > recorded.minor ? *order.refunded : recorded;
    return most.minor > 0 ? std::optional(most) : std::nullopt;
}

QString whyNotFor(const Operation &operation, const Member &me)
{
    if (mayApprove(operation, me)) {
        return {};
    }
    return me.role >= Role::Manager
               ? Tr::tr("Nobody approves their own request. Ask another manager.")
               : Tr::tr("Only a manager or an admin can decide on it.");
}

} // namespace

Result<QList<ApprovalRequest>> ApprovalService::waiting(Session &session)
{
    return approvalRequestsIn(session.outbox());
}

Result<ApprovalQuestion> ApprovalService::question(const QString &key)
{
    const Result<QList<Operation>> operations =
        requireTeam(m_session)
            .and_then([&] { return OutboxService(m_session, m_store).operation(key); })
            .and_then([&](const Operation &operation) -> Result<QList<Operation>> {
                if (operation.review != Review::NeedsApproval || operation.stopped) {
                    return failure(ErrorCode::Refused,
                                   Tr::tr("%1 is not waiting for approval. It stands at \"%2\".")
                                       .arg(titleOf(operation), operationStatus(operation).label));
                }
                return operationsWaitingWith(m_session.outbox(), operation);
            });
    return operations.and_then([&](const QList<Operation> &all) { return factsOf(all); })
        .map([&](const QList<LabelledText> &facts) {
            const ApprovalRequest request = requestOf(*operations);
            const QString amount = toText(request.sums);
            ApprovalQuestion question{
                *operations,
                {.question = Tr::tr("Approve this? %1").arg(titleOf(request)),
                 .facts = facts,
                 .button = request.sums.size() == 1 && !request.sums.contains({})
                               ? Tr::tr("Approve %1").arg(amount)
                               : Tr::tr("Approve"),
                 .amount = amount},
                {.question = Tr::tr("Decline this? %1").arg(titleOf(request)),
                 .facts = facts,
                 .button = Tr::tr("Decline"),
                 .amount = amount},
                whyNotFor(request.first, m_session.team().me())};
            if (request.sums.contains({})) {
                question.approving.warnings
                    << Tr::tr("The amount is not known, so this approves whatever the store pays.");
            }
            question.approving.typedConfirmation =
                request.count > 1
                    ? typedConfirmationForCount(request.count,
                                                Tr::tr("Type their number, %1, to confirm"))
                    : typedConfirmationFor(request.first, m_store.profile().confirmAbove);
            return question;
        });
}

Result<QList<LabelledText>> ApprovalService::factsOf(const QList<Operation> &operations)
{
    const Operation &first = operations.first();
    const Order order = m_store.lastSeen(first.orderId)
                            .value_or(Order{.id = first.orderId, .number = first.orderNumber});
    const bool isBatch = operations.size() > 1;
    return (isBatch ? Result<QString>() : earlierRefundsText(order))
        .map([&](const QString &earlier) {
            constexpr qsizetype mostNamed = 12;
            QStringList orders;
            for (const Operation &each : operations.mid(0, mostNamed)) {
                orders << orderLabel(each.orderNumber, each.orderId);
            }
            QList<LabelledText> facts = factsAbout(order, m_store.profile());
            if (isBatch) {
                facts = {facts.first(),
                         {Tr::tr("Orders"),
                          orders.join(", ") + (operations.size() > mostNamed ? ", …" : "")}};
            }
            facts += QList<LabelledText>{
                {Tr::tr("Amount"), toText(requestOf(operations).sums)},
                {Tr::tr("Details"), isBatch ? QString() : toText(first.summary)},
                {Tr::tr("Order total"), order.total && !isBatch ? toText(*order.total) : QString()},
                {Tr::tr("Refunded before"), earlier},
                {Tr::tr("Asked by"),
                 Tr::tr("%1, on %2").arg(askerText(first), fullTimeText(first.askedAt))},
                {Tr::tr("Waits because"),
                 toText(first.problem.message.arguments().value(0).value<Message>())},
                {Tr::tr("Desk"), first.desk},
                {Tr::tr("Reason"),
                 first.reason.isEmpty() ? Tr::tr("No reason given") : reasonText(first.reason)},
                {Tr::tr("Note"), first.note}};
            facts.removeIf([](const LabelledText &fact) { return fact.text.isEmpty(); });
            return facts;
        });
}

/// On this order and on the customer's others, as far as the local copy has them.
Result<QString> ApprovalService::earlierRefundsText(const Order &order)
{
    constexpr int mostOrders = 200;
    QList<Order> orders{order};
    const QString &email = order.customerEmail;
    for (const OrderHit &hit : email.isEmpty()
                                   ? QList<OrderHit>()
                                   : m_store.orders.find({.text = email, .limit = mostOrders})
                                         .value_or(FoundOrders())
                                         .hits) {
        if (hit.order.id != order.id
            && hit.order.customerEmail.compare(email, Qt::CaseInsensitive) == 0) {
            orders << hit.order;
        }
    }
    QList<OrderId> ids;
    std::ranges::transform(orders, std::back_inserter(ids), &Order::id);
    return m_store.operations.ofOrders(ids).map(
        [&](const QHash<QString, QList<Operation>> &operations) {
            QStringList refunds;
            for (const Order &each : std::as_const(orders)) {
                if (const std::optional<Money> refunded =
                        refundedOn(each, operations.value(each.id.text()))) {
                    refunds << (each.id == order.id
                                    ? Tr::tr("%1 on this order").arg(toText(*refunded))
                                    : Tr::tr("%1 on %2")
                                          .arg(toText(*refunded),
                                               orderLabel(each.number, each.id)));
                }
            }
            if (!refunds.isEmpty()) {
                return clipped(refunds.join("; "), 400);
            }
            return email.isEmpty()
                       ? Tr::tr("Nothing on this order. The customer's other orders are not known.")
                       : Tr::tr("Nothing, on the %Ln order(s) that this desk has for the customer",
                                nullptr, int(orders.size()));
        });
}

QJsonArray ApprovalService::subjectsOf(const ApprovalQuestion &shown) const
{
    const QString store =
        m_session.team().teamStoreOf(m_store.profile().id).value_or(TeamStore()).uid;
    QJsonArray subjects;
    for (const Operation &operation : shown.operations) {
        QJsonObject subject{
            {"store", store}, {"key", operation.key}, {"fingerprint", operation.fingerprint}};
        if (const std::optional<Money> &amount = operation.expectation.amount) {
            subject["amount"] = amount->minor;
            subject["currency"] = amount->currency;
        }
        subjects << subject;
    }
    return subjects;
}

void ApprovalService::approve(const ApprovalQuestion &shown, const Consent &consent,
                              QObject *context, const Callback<void> &done)
{
    if (const Result<Agreement> agreed = agreementBy(consent, shown.approving); !agreed) {
        done(failureOf(agreed));
        return;
    }
    m_session.team().ask({{"verb", "approve"}, {"operations", subjectsOf(shown)}}, context,
                         withoutAnswer(done));
}

void ApprovalService::decline(const ApprovalQuestion &shown, const QString &note, QObject *context,
                              const Callback<void> &done)
{
    if (note.trimmed().isEmpty()) {
        done(failure(ErrorCode::InvalidInput,
                     Tr::tr("Say why it is declined. Whoever asked will read that.")));
    } else if (const Result<void> length = worded(checkNoteLength(note)); !length) {
        done(length);
    } else {
        m_session.team().ask(
            {{"verb", "decline"}, {"operations", subjectsOf(shown)}, {"note", note.trimmed()}},
            context, withoutAnswer(done));
    }
}

QString titleOf(const ApprovalRequest &request)
{
    if (request.count == 1) {
        return titleOf(request.first);
    }
    return request.first.action == Action::Cancel
               ? Tr::tr("Batch of %Ln cancellation(s)", nullptr, int(request.count))
               : Tr::tr("Batch of %Ln refund(s)", nullptr, int(request.count));
}

} // namespace portal
