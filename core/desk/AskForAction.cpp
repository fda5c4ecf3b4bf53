#include "core/desk/AskForAction.h"

#include "core/desk/Desk.h"
#include "core/domain/Decisions.h"
#include "core/domain/Keys.h"
#include "core/domain/OrderRules.h"
#include "core/domain/Text.h"

namespace portal {

AskForAction::AskForAction(Desk &desk, OpenStore &store) : m_desk(desk), m_store(store) {}

Result<ActionRules> AskForAction::rulesFor(Action action) const
{
    const StoreProfile &profile = m_store.profile();
    if (profile.readOnly) {
        return failure(ErrorCode::Refused,
                       Tr::tr("\"%1\" is read-only here: it can look orders up, and start nothing.")
                           .arg(profile.name));
    }
    const std::optional<ActionRules> rules = m_store.link->backend().rulesFor(action);
    if (!rules) {
        return failure(ErrorCode::Refused,
                       Tr::tr("This kind of store has no %1.").arg(nounFor(action)));
    }
    return *rules;
}

Result<Proposal> AskForAction::propose(Action action, const OrderId &orderId)
{
    const Result<ActionRules> rules = rulesFor(action);
    if (!rules) {
        return failureOf(rules);
    }
    const StoreProfile &profile = m_store.profile();
    const std::optional<Order> order = m_store.lastSeen(orderId);

    Intent intent = intentFor(profile.id, action, orderId);
    intent.rules = *rules;
    intent.askedBy = m_desk.options().actor;
    if (order) {
        intent = withOrder(intent, *order);
    }
    const Result<QList<Operation>> earlier = m_store.operations.ofOrder(orderId);
    if (!earlier) {
        return failureOf(earlier);
    }
    Proposal proposal{intent, confirmationFor(intent, order, profile, *earlier)};
    if (m_store.sync.status().value_or(CopyStatus()).isFromExport()) {
        if (const std::optional<Instant> date =
                m_store.orders.exportDateOf(orderId).value_or(std::nullopt)) {
            proposal.confirmation.warnings << warningAboutExport(*date);
        }
    }

    const auto stored = std::ranges::find(*earlier, intent.key, &Operation::key);
    if (stored != earlier->end() && !canAskAgain(*stored)) {
        return askedAgain(*stored, intent, {}).map([&](const std::optional<Step> &) {
            proposal.existing = Saved::before(*stored);
            return proposal;
        });
    }
    if (const std::optional<Operation> rival = rivalAmong(*earlier, intent)) {
        return failure(ErrorCode::Refused, barredBy(*rival).message);
    }
    return proposal;
}

Result<Saved> AskForAction::save(const Proposal &proposal, const QString &reason,
                                 const QString &note, Duration hold)
{
    Intent intent = proposal.intent;
    intent.reason = reason.trimmed();
    intent.note = note.trimmed();
    return checkNoteLength(reason).and_then([&] { return checkNoteLength(note); }).and_then([&] {
        return m_desk.journal().save(intent, hold).map_error([this](const Error &error) {
            m_desk.log().noteFailure(error);
            return error;
        });
    });
}

} // namespace portal
