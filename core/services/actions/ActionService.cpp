#include "core/services/actions/ActionService.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/domain/operation/Conclusion.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/Returns.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/session/Session.h"
#include "core/text/ActionWords.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/views/TeamOverview.h"

namespace portal {
namespace {

tl::unexpected<Error> notOnThisKind(Action action, const StoreProfile &store)
{
    return failure(ErrorCode::Refused,
                   Tr::tr("The portal does not offer this (%1) on a %2 store.")
                       .arg(headingFor(action), storeKindNamed(store.kind).title));
}

/// The team's database holds these back anyway. Saying so here spares saving them.
Result<void> checkTeamAllows(const TeamLink &team, const StoreProfile &store, Action action)
{
    if (!team.membership() || team.me().role == Role::Admin) {
        return {};
    }
    if (!team.teamStoreOf(store.id)) {
        return failure(ErrorCode::Refused, notTheTeamsText(store));
    }
    if (team.me().role == Role::Support && action != Action::Refund) {
        return failure(ErrorCode::Refused,
                       Tr::tr("Your role can request a refund, and start nothing else."));
    }
    return {};
}

Intent withPurpose(Intent intent, const QString &reason, const QString &note)
{
    intent.reason = reason.trimmed().isEmpty() ? intent.reason : reason.trimmed();
    intent.note = note.trimmed();
    return intent;
}

Error withNextNumber(Error error, const Proposal &proposal)
{
    if (error.code == ErrorCode::Conflict && proposal.nextSequence > 0) {
        error.message += ' ' + toText(adviceOnRepeating(proposal.nextSequence));
    }
    return error;
}

} // namespace

ActionService::ActionService(Session &session, OpenStore &store)
    : m_session(session), m_store(store)
{}

Result<ActionRules> ActionService::rulesFor(Action action) const
{
    const StoreProfile &profile = m_store.profile();
    if (profile.readOnly) {
        return failure(ErrorCode::Refused,
                       Tr::tr("\"%1\" is read-only here: it can look orders up, and start nothing.")
                           .arg(profile.name));
    }
    if (!m_store.link->kind().actions.contains(action)) {
        return notOnThisKind(action, profile);
    }
    if (const Result<void> allowed = checkTeamAllows(m_session.team(), profile, action); !allowed) {
        return failureOf(allowed);
    }
    const auto [rules, secret] = m_store.link->kind().actions[action];
    if (rules.retryClass == RetryClass::SendOnce && !profile.readsOrders) {
        return failure(ErrorCode::Refused,
                       Tr::tr("This is sent only after a look at the order, and order reads are "
                              "turned off for \"%1\". Turn them on first.")
                           .arg(profile.name));
    }
    if (const std::optional<SecretFault> fault =
            m_store.link->credentials().missingSettingOf(secret)) {
        return tl::unexpected(fault->toError());
    }
    return rules;
}

Result<ActionRules> ActionService::rulesForWholeOrder(Action action) const
{
    if (!isForWholeOrder(action)) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("Only a refund or a cancellation can be asked for by naming orders "
                              "alone. Each other action has a command of its own."));
    }
    return rulesFor(action);
}

void ActionService::checkCredentials(Action action, QObject *context, const Callback<void> &done)
{
    if (!m_store.link->kind().actions.contains(action)) {
        done(notOnThisKind(action, m_store.profile()));
        return;
    }
    m_store.link->whenSecretKnownFor(
        action, context, [done](const std::optional<SecretFault> &fault) {
            // With one that the store has refused, the action is saved and waits, as for an API
            // key.
            done(fault && !fault->isRefused ? tl::unexpected(fault->toError()) : Result<void>());
        });
}

Result<Order> ActionService::orderFor(Action action, const OrderId &orderId)
{
    return rulesFor(action)
        .and_then([&](const ActionRules &) { return m_store.operationsOf(orderId); })
        .and_then([&](const QList<Operation> &earlier) -> Result<Order> {
            const std::optional<Order> order = m_store.lastSeen(orderId);
            if (!order) {
                return failure(ErrorCode::StoreUnavailable,
                               Tr::tr("This needs the order's details, and the order has not been "
                                      "read from the store."));
            }
            return withOwnReturns(*order, earlier);
        });
}

Result<Proposal> ActionService::propose(Action action, const OrderId &orderId)
{
    const std::optional<Order> order = m_store.lastSeen(orderId);
    const auto describe = [&](const Intent &intent, const QList<Operation> &) {
        Confirmation text = confirmationFor(intent, order, m_store.profile());
        if (m_store.sync.status().value_or(CopyStatus()).isFromExport()) {
            if (const std::optional<Instant> date =
                    m_store.orders.exportDateOf(orderId).value_or(std::nullopt)) {
                text.warnings << warningAboutExport(*date);
            }
        }
        return text;
    };
    return rulesForWholeOrder(action).and_then([&](const ActionRules &) {
        return propose(intentFor(m_store.profile().id, action, orderId), order, describe);
    });
}

Result<Proposal> ActionService::propose(Intent intent, const std::optional<Order> &order,
                                        const Describe &describe)
{
    const Result<ActionRules> rules = rulesFor(intent.action);
    if (!rules) {
        return failureOf(rules);
    }
    intent.rules = *rules;
    intent.askedBy = m_session.options().actor;
    if (order) {
        intent = withOrder(intent, *order);
    }
    return m_session.journal()
        .unpackRowOf(intent.store, intent.orderId)
        .and_then([&] { return m_store.operations.bearingOn(intent); })
        .and_then([&](const QList<Operation> &earlier) {
            return proposalOf(intent, describe(intent, earlier), order, earlier);
        });
}

Result<Saved> ActionService::save(const Proposal &proposal, const Consent &consent,
                                  const QString &reason, const QString &note, Duration hold)
{
    const auto saveAgreed = [&](const Agreement &agreement) -> Result<Saved> {
        if (!agreement.isAttended && !proposal.whyOnlyInPerson.isEmpty()) {
            return failure(ErrorCode::Refused, proposal.whyOnlyInPerson);
        }
        Intent intent = withPurpose(proposal.intent, reason, note);
        intent.agreement = agreement;
        if (agreement.isAttended && !proposal.cautionCode.isEmpty()) {
            intent.acceptedRisks << proposal.cautionCode;
        }
        return m_session.journal().save(intent, hold).map_error([&](const Error &error) {
            m_session.log().noteFailure(error);
            return withNextNumber(error, proposal);
        });
    };
    return worded(checkNoteLength(reason).and_then([&] { return checkNoteLength(note); }))
        .and_then([&] { return questionNow(proposal); })
        .and_then([&](const Confirmation &due) { return agreementBy(consent, due); })
        .and_then(saveAgreed);
}

Result<Saved> ActionService::replay(const Proposal &proposal, const QString &reason,
                                    const QString &note)
{
    const Saved &existing = proposal.existing.value();
    return worded(askedAgain(existing.operation, withPurpose(proposal.intent, reason, note), {}))
        .map([&](const std::optional<Step> &) { return existing; })
        .map_error([&](const Error &error) { return withNextNumber(error, proposal); });
}

/// The proposal's question, with what the local copy and the outbox have shown since it was asked.
Result<Confirmation> ActionService::questionNow(const Proposal &proposal)
{
    const Intent &intent = proposal.intent;
    const std::optional<Order> order = m_store.lastSeen(intent.orderId);
    return m_store.operations.bearingOn(intent).map([&](const QList<Operation> &earlier) {
        Confirmation due = proposal.confirmation;
        const auto stored = std::ranges::find(earlier, intent.key, &Operation::key);
        // Saving it would pay nothing, so no new warning matters.
        if ((stored != earlier.end() && !canAskAgain(*stored))
            || (order && showsDone(*order, intent))) {
            return due;
        }
        due.warnings += toText(risksOf(intent, order, earlier));
        const Expectation found = expectationOf(order.value_or(Order()), intent);
        if (!meets({.amount = found.amount, .amountIsCeiling = found.amountIsCeiling},
                   intent.expectation)) {
            due.amount = amountText(found);
        }
        return due;
    });
}

Result<Proposal> proposalOf(const Intent &intent, const Confirmation &question,
                            const std::optional<Order> &order, const QList<Operation> &earlier)
{
    Proposal proposal{.intent = intent,
                      .confirmation = question,
                      .nextSequence = nextSequenceFor(intent, order, earlier)};
    proposal.confirmation.warnings = toText(risksOf(intent, order, earlier)) + question.warnings;
    if (order) {
        proposal.remark = toText(leftAfterWholeRefund(*order, intent, earlier).value_or(Message()));
        if (isPartialRefund(intent) && showsMarker(*order, intent)) {
            proposal.remark = Tr::tr("The next free number on this order is --seq %1.")
                                  .arg(proposal.nextSequence);
        }
        proposal.cautionCode = cautionIn(*order, intent).value_or(Problem()).code;
    }
    if (const std::optional<Operation> dropped = droppedAmong(earlier, intent);
        dropped && !(order && showsDone(*order, intent))) {
        proposal.whyOnlyInPerson = Tr::tr("The store has dropped an earlier refund of %1 on this "
                                          "order (%2), which may have been paid all the same. "
                                          "Check at the payment provider. Then resolve that "
                                          "refund, or ask for this one without --yes.")
                                       .arg(amountText(*dropped), dropped->key);
    }
    // This desk has reported the failed payout, and this refund is the remedy that it offered.
    if (std::ranges::any_of(earlier, shouldOfferRefund)) {
        proposal.intent.acceptedRisks << unpaidCancellationCode;
    }
    const auto refuse = [&](const Error &error) {
        return tl::unexpected(withNextNumber(error, proposal));
    };
    const auto stored = std::ranges::find(earlier, intent.key, &Operation::key);
    if (stored != earlier.end()) {
        if (const Result<std::optional<Step>> again = worded(askedAgain(*stored, intent, {}));
            !again) {
            return refuse(again.error());
        }
        if (!canAskAgain(*stored)) {
            proposal.existing = Saved::before(*stored);
            return proposal;
        }
    }
    if (const std::optional<Operation> conflicting = conflictAmong(earlier, intent)) {
        return failure(ErrorCode::Refused, toText(barredBy(*conflicting).message));
    }
    if (const std::optional<Problem> obstacle = order ? obstacleIn(*order, intent) : std::nullopt) {
        return refuse({obstacle->code == keyConflictCode ? ErrorCode::Conflict : ErrorCode::Refused,
                       toText(obstacle->message)});
    }
    return proposal;
}

Error explainedBy(const Result<void> &read, const Error &error)
{
    return !read && error.code == ErrorCode::StoreUnavailable
               ? Error{read.error().code, read.error().message + ' ' + error.message}
               : error;
}

} // namespace portal
