#pragma once

#include "core/domain/operation/Step.h"

/// The changes that a person makes.
namespace portal {

enum class Decision { Send, Done, NotDone };
template<>
inline constexpr auto enumNames<Decision> = std::array{"send", "done", "not-done"};

/// `hold` keeps it back for a moment, in every process, so that it can still be taken back.
Step firstAsked(const Intent &intent, Instant now, Duration hold = {});

/// Gives no step where asking again changes nothing: the operation has succeeded, or is still
/// unsettled.
RuleResult<std::optional<Step>> askedAgain(const Operation &stored, const Intent &intent,
                                           Instant now, Duration hold = {});

/// Another desk may have taken a published operation over. So that one is only stopped, and is
/// withdrawn once the team's database has accepted the stop.
RuleResult<Step> withdrawn(const Operation &operation, const QString &actor, Instant now);
bool isBeingTakenBack(const Operation &operation);
Step afterTakeBackConfirmed(const Operation &operation, Instant now);

RuleResult<Step> resolved(const Operation &operation, Decision decision, const QString &note,
                          const QString &actor, Instant now, const Agreement &agreement = {});
/// For when its batch is stopped. It is taken back if it can be, and is otherwise never sent again.
Step stopped(const Operation &operation, const QString &actor, Instant now);
RuleResult<Step> pausedOrResumed(const Operation &operation, bool paused, const QString &actor);

/// Fails if the operation has changed in a way that matters since the person was shown it.
RuleResult<void> checkStillAsShown(const Operation &stored, const Operation &shown,
                                   Decision decision);

bool canAskAgain(const Operation &operation);
bool canWithdraw(const Operation &operation);
bool canResolve(const Operation &operation, Decision decision);

/// The decision to offer first; nothing where the signs conflict. `order` is as it was last seen.
std::optional<Decision> likelyDecision(const Operation &operation,
                                       const std::optional<Order> &order);

/// Whether its review has a cause that strikes many at once, and says nothing about its own order.
bool canBeResolvedInBulk(const Operation &operation);

/// Whether a person's "send" could give it a second effect.
bool sendingMayRepeat(const Operation &operation);

/// Whether "send" needs a question of its own: it could pay twice, or pay what nobody has agreed
/// to.
bool sendingNeedsAsking(const Operation &operation);
/// Whether a different refund from another desk has taken its number.
bool shouldOfferFurtherRefund(const Operation &operation);
/// Whether it has cancelled its order and left money unpaid.
bool shouldOfferRefund(const Operation &operation);
bool shouldOfferCancel(const Operation &operation);

inline constexpr int longestNote = 4000;

/// For a reason or a note.
RuleResult<void> checkNoteLength(const QString &note);

/// Whether a reason or note that is given now differs from the stored one. Giving none does not.
bool isAnotherPurpose(const QString &stored, const QString &given);

} // namespace portal
