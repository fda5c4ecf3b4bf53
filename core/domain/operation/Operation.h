#pragma once

#include "core/domain/message/Message.h"
#include "core/domain/operation/Action.h"
#include "core/domain/order/Order.h"
#include "core/domain/store/StoreProfile.h"

namespace portal {

/// What may be done after an attempt whose result is not known.
enum class RetryClass {
    ServerKeyed, ///< the store derives the key: send the same request again
    CallerKeyed, ///< send it again under the same Idempotency-Key
    Convergent,  ///< send it again; "already exists" is success
    SendOnce,    ///< never send again unasked; look for the effect
};
template<>
inline constexpr auto enumNames<RetryClass> =
    std::array{"server_keyed", "caller_keyed", "convergent", "send_once"};

/// What a backend states about one of its actions.
struct ActionRules
{
    RetryClass retryClass = RetryClass::SendOnce;
    bool paysOnlyRemainder = false;      ///< so it may follow another kind of payment
    std::optional<Duration> keyLifetime; ///< how long the store remembers a key, if not for good
};

enum class State { Queued, Sending, Unknown, Succeeded, Rejected, Withdrawn };
template<>
inline constexpr auto enumNames<State> =
    std::array{"queued", "sending", "unknown", "succeeded", "rejected", "withdrawn"};

enum class Outcome { Placed, Replayed, Confirmed, Attested };
template<>
inline constexpr auto enumNames<Outcome> =
    std::array{"placed", "replayed", "confirmed", "attested"};

/// What became of the money, once the store has accepted a request to pay it back.
enum class Payout { Pending, Paid, Failed };
template<>
inline constexpr auto enumNames<Payout> = std::array{"pending", "paid", "failed"};

/// Why nothing is sent until a person decides.
enum class Review {
    OrderChanged,
    PaidAnotherWay,
    UnreadableOrder,
    ForeignReply,
    RefusedInDoubt,
    EffectNotFound,
    TooOld,
    AddressChanged,
    Restored,
    UnsafeStatus,
    Stopped,
    ClaimAbandoned,
    NeedsApproval,
    NumberTaken,
};
template<>
inline constexpr auto enumNames<Review> =
    std::array{"order_changed",    "paid_another_way", "unreadable_order", "foreign_reply",
               "refused_in_doubt", "effect_not_found", "too_old",          "address_changed",
               "restored",         "unsafe_status",    "stopped",          "claim_abandoned",
               "needs_approval",   "number_taken"};

enum class Priority { Batch, Single };

enum class BatchId : qint64 {};

/// Why an operation has not gone through: a code for scripts, and a message for people.
struct Problem
{
    QString code;
    Message message;

    bool operator==(const Problem &) const = default;
};

/// The store has no card charge to refund; the remedy is to cancel.
inline constexpr QLatin1String noCardChargeCode("no_card_charge");

inline constexpr QLatin1String paidAnotherWayCode("paid_another_way");
inline constexpr QLatin1String markedNotDoneCode("marked_not_done");
inline constexpr QLatin1String keyConflictCode("key_conflict");

inline constexpr QLatin1String refundPendingCode("refund_pending");
inline constexpr QLatin1String refundRecordedCode("refund_recorded");
inline constexpr QLatin1String unknownStatusCode("unknown_status");
inline constexpr QLatin1String unpaidCancellationCode("unpaid_cancellation");
inline constexpr QLatin1String unreadablePaymentsCode("unreadable_payments");
/// The API key lacks a right.
inline constexpr QLatin1String forbiddenCode("forbidden");
inline constexpr QLatin1String payoutFailedCode("payout_failed");
/// A cancellation's payout has failed, and a refund has taken its place.
inline constexpr QLatin1String refundedLaterCode("refunded_later");
inline constexpr QLatin1String paidTwiceCode("paid_twice");

/// The store said no, in words that it also uses after it has paid.
inline constexpr QLatin1String doubtfulRefusalCode("doubtful_refusal");
/// The store had an error of which it says more than its status, and which may follow a payment.
inline constexpr QLatin1String storeErrorCode("store_error");

/// An order's status and payout as a person saw them.
struct Expectation
{
    QString status;
    std::optional<Money> amount;
    bool amountIsCeiling = false;  ///< the order's total, because the card charge is not known
    std::optional<Money> refunded; ///< until then, where the store lists each refund

    bool operator==(const Expectation &) const = default;
};

/// Evidence that an order has been paid back already. Only a reading that contradicts it clears it,
/// so that a failed or incomplete read never makes the portal forget a payment.
struct KnownPayment
{
    bool isThisAction = false;
    Message blockedReason; ///< why another kind of payment forbids this one, if one does

    KnownPayment orElse(const KnownPayment &earlier) const
    {
        return {isThisAction || earlier.isThisAction,
                blockedReason.isEmpty() ? earlier.blockedReason : blockedReason};
    }
};

/// Ids from the store's replies. A checkout that broke off names its order before placing it, so an
/// id alone does not prove success.
struct StoreIds
{
    QString returnId;
    QString orderId; ///< of the new order
    QString orderNumber;
    QString chargeId;
    QString intentId;
    QString refundId;       ///< of the refund that the store lists under the key
    QString provider;       ///< the payment provider that the money goes through
    QString idempotencyKey; ///< where the store no longer takes the operation's own

    /// Each with its name in the outbox and in JSON.
    static constexpr auto fields()
    {
        return std::array{std::pair("return_id", &StoreIds::returnId),
                          std::pair("new_order_id", &StoreIds::orderId),
                          std::pair("new_order_number", &StoreIds::orderNumber),
                          std::pair("charge_id", &StoreIds::chargeId),
                          std::pair("intent_id", &StoreIds::intentId),
                          std::pair("provider_refund_id", &StoreIds::refundId),
                          std::pair("payment_provider", &StoreIds::provider),
                          std::pair("idempotency_key", &StoreIds::idempotencyKey)};
    }

    StoreIds orElse(StoreIds earlier) const
    {
        for (const auto &[name, field] : fields()) {
            if (!(this->*field).isEmpty()) {
                earlier.*field = this->*field;
            }
        }
        return earlier;
    }
};

/// How someone consented to a payment.
struct Agreement
{
    bool isAttended = false; ///< a person read the question, so not --yes
    Message how;
    Message warnings; ///< in the words that the person was shown
};

/// What a person asked for.
struct Intent
{
    StoreId store{};
    QString key;
    Action action = Action::Refund;
    ActionRules rules;
    OrderId orderId;  ///< empty for the catalog
    int sequence = 0; ///< from 1 for a partial refund, a return or a reorder
    QString orderNumber;
    QString input; ///< what the request carries, as canonical JSON
    QString fingerprint;
    Expectation expectation;
    KnownPayment knownPayment;
    QString reason; ///< private, like the note: neither is sent
    QString note;
    QString askedBy;
    Priority priority = Priority::Single;
    std::optional<BatchId> batch;
    bool isTest = false;       ///< the store marks the order as a test
    Message summary;           ///< its input for people: "2 × Mug"
    QString waitsFor;          ///< the key of an operation that must settle first
    QStringList acceptedRisks; ///< codes of the problems that a person has read and sent it despite
    Agreement agreement;       ///< goes into the history, and is not read back
    StoreIds storeIds;         ///< from the replies to earlier attempts

    /// Where a cancellation takes two requests: its refund is paid. Setting the status is safe to
    /// repeat.
    bool hasPaidFirstHalf() const
    {
        return action == Action::Cancel && rules.retryClass == RetryClass::Convergent;
    }
};

/// An intent, and how far the outbox has got with it.
struct Operation : Intent
{
    qint64 id = 0;
    qint64 version = 0;
    State state = State::Queued;
    std::optional<Outcome> outcome;
    std::optional<Payout> payout; ///< nothing where the store has not said that money moves
    std::optional<Review> review;
    Problem problem;
    std::optional<Money> paid;           ///< only on the store's word
    std::optional<Expectation> observed; ///< the changed order that a review is about
    QString attestedBy;
    QString claim; ///< the token under which it holds, or is taking, the claim on its order

    QString abandonedClaim; ///< another's token, which a person's "send" allows it to clear

    int attempts = 0;            ///< also the fencing token of the latest lease
    int consecutiveFailures = 0; ///< sets the back-off
    int unreadableReads = 0;     ///< in a row
    bool sendOverride = false;   ///< a person said "send", which is good for one attempt
    bool paused = false;
    bool stopped = false; ///< with its batch, or to be taken back: it is still read, and never sent

    Instant createdAt;
    Instant savedAt; ///< when it was last asked for; zero in the oldest records
    Instant askedAt; ///< the age counts from here
    Instant nextTryAt;
    Instant heldUntil;
    std::optional<Instant> firstSentAt;
    std::optional<Instant> leaseUntil;
    std::optional<Instant> doubtedAt; ///< when an attempt last ended with its result unknown
    std::optional<Instant> settledAt;
    std::optional<Instant> paidAt; ///< by the store's clock, where it lists the refund

    // In a team
    QString desk;            ///< that has it in hand; empty until the team may know of it
    bool isCopy = false;     ///< that desk is another one
    int fence = 1;           ///< rises each time that it changes hands
    qint64 teamRevision = 0; ///< of the team's record, as last taken up
    QString teamBatch;       ///< names its batch on every desk
    QString approvedBy;
    bool isBeforeTeam = false;

    bool isPublished() const { return !desk.isEmpty(); }
    bool isSettled() const { return settledAt.has_value(); }
    /// It has succeeded, and its payout has not failed since.
    bool isDone() const { return outcome && payout != Payout::Failed; }
    bool hasStoresWord() const { return outcome && outcome != Outcome::Attested; }
    bool wasEverInDoubt() const { return doubtedAt.has_value(); }
    bool isHalfCancelled() const { return hasPaidFirstHalf() && !isSettled(); }
};

/// What the store says it paid; failing that, what it is expected to pay.
inline Expectation amountOf(const Operation &operation)
{
    return operation.paid ? Expectation{.amount = operation.paid}
                          : operation.observed.value_or(operation.expectation);
}

} // namespace portal
