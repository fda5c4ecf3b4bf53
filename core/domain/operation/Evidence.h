#pragma once

#include "core/domain/operation/Operation.h"

namespace portal {

/// What came back from one request, as kept in the history.
struct Evidence
{
    std::optional<int> httpStatus;
    QString requestId;
    QString body;
};

/// The rows of the reply table in docs/reference/guarantees.md.
enum class ReplyKind {
    Success,
    HalfCancelled, ///< the cancellation's refund is paid, and a second request must set the status
    NeverConnected,
    Inconclusive,
    Unclear, ///< an answer that shows neither that it was done nor that it was not
    Redirected,
    Unauthorized,
    RateLimited,
    KeySpent, ///< an earlier request was refused under the key; StoreIds::idempotencyKey is the
              ///< next
    KeyTaken, ///< the same, but nothing shows what that request did
    Refused,  ///< a 4xx in the backend's own words
    Foreign,  ///< a 4xx from something else: a proxy, a wrong address
};

/// A backend's reading of the reply to a write.
struct Reply
{
    ReplyKind kind = ReplyKind::Inconclusive;
    Outcome outcome = Outcome::Confirmed;
    std::optional<Money> paid;
    std::optional<Order> order;
    Problem problem;
    Evidence evidence;
    StoreIds ids;
    std::optional<OrderPayment> payment; ///< after a refund, where the reply lacks the order
};

enum class ReadFault {
    NeverConnected,
    NoAnswer,
    StorePaused, ///< 3xx, 401 or 429
    NotJson,
    AnotherOrder, ///< the id is an alias, under which the outbox could not see the order's other
                  ///< work
    NotOffered,
    NoSuchOrder,
};

struct ReadFailure
{
    ReadFault fault;
    Problem problem;
    Evidence evidence;
};

template<typename T>
using Reading = tl::expected<T, ReadFailure>;

enum class EventKind {
    Saved,
    Checked,
    Sent,
    Replied,
    LateReply,
    LeaseExpired,
    Review,
    Withdrawn,
    Resolved,
    Paused,
    Resumed,
    Payout,
    Stopped,
    ApprovalWanted,
    Approved,
    Declined,
    TakenOver,
    Joined,
};
template<>
inline constexpr auto enumNames<EventKind> =
    std::array{"saved",   "checked",         "sent",     "replied",  "late_reply", "lease_expired",
               "review",  "withdrawn",       "resolved", "paused",   "resumed",    "payout",
               "stopped", "approval_wanted", "approved", "declined", "taken_over", "joined"};

struct Event
{
    EventKind kind = EventKind::Saved;
    Message message;
    std::optional<int> attempt;
    Evidence evidence;
};

/// One line of an operation's history.
struct HistoryEntry : Event
{
    Instant at;
    QString actor;
    State state = State::Queued; ///< after the event
};

} // namespace portal
