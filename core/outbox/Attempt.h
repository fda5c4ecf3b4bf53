#pragma once

#include "core/base/CancelToken.h"
#include "core/outbox/Journal.h"
#include "core/outbox/ReadingAge.h"
#include "core/outbox/TeamClaims.h"
#include "core/stores/StoreLink.h"

namespace portal {

/// Gives an order as the local copy has it.
using LastSeen = std::function<std::optional<Order>(const OrderId &)>;

/// Takes one operation one step: claim, pre-check, lease, send, record. It holds a request slot
/// until its last reply, so that no lease is spent waiting for one.
class Attempt final : public QObject
{
    Q_OBJECT

public:
    Attempt(const Operation &operation, Journal &journal, StoreLink &link, TeamClaims &team,
            const LastSeen &lastSeen, Environment &environment, QObject *parent);

    /// `hasTeamsClaim`: it has just been given, for this version of the operation.
    void start(bool hasTeamsClaim, bool isStoreQuick);

    /// Stops waiting. A request that is out is recorded as unanswered, so that the next process
    /// need not wait for its lease.
    void abandon();

signals:
    void succeeded(const portal::OrderId &order, bool replyShowedOrder = false);

    /// An error means that the step could not be recorded, and the outbox shows it as not taken.
    void finished(const std::optional<portal::Error> &error);

private:
    struct Answer
    {
        Reply reply;
        std::optional<Order> secondLook;
    };

    using ReadHandler = std::function<void(const Reading<Order> &)>;

    void noteClaim();
    void askTeam();
    void acquireClaim();
    void releaseOwn(const HeldClaim &former);
    void waitFor(const HeldClaim &other);
    void readOrder(const ReadHandler &next);
    void precheck();
    void decide(const Reading<Order> &read);
    /// Nothing where the reading has grown too old to send on.
    Result<std::optional<Operation>> commitPrecheck(const Reading<Order> &read,
                                                    const std::optional<Order> &lastSeen);
    void commitAndFinish(const Step &step);
    bool isClaimTooOld() const;
    void sendIfFresh(const Reading<Order> &read);
    void withSlot(const std::function<void()> &next);
    void waitForSlot(const Reading<Order> &read);
    Operation unsent(const Operation &stored) const;
    bool isHeldBack(const Operation &stored);
    void recheck(const Reading<Order> &read);
    bool isAcknowledged() const;
    void announce(const Reading<Order> &read);
    Result<Operation> commitNotSent();

    void keepLease();
    void takeReply(const Reply &reply);
    void record(const Answer &answer);
    Result<Operation> commitAnswer(const Answer &answer);
    void conclude(const Result<Operation> &recorded);
    void finish(const std::optional<Error> &error);

    Operation m_operation;
    Journal &m_journal;
    StoreLink &m_link;
    TeamClaims &m_team;
    LastSeen m_lastSeen;
    Environment &m_environment;
    Permit m_slot;
    bool m_isStoreQuick = false;
    QString m_earlierRefundId; ///< which committing the attempt clears
    Permit m_notice;           ///< held while it waits for the store
    qint64 m_profileRevision;
    ReadingAge m_readingAge;
    QString m_claimToken; ///< until a request leaves under it
    Instant m_claimAskedAt;
    std::optional<Instant> m_announcedAt; ///< when the acknowledged "sending" was asked for
    int m_announcements = 0;
    bool m_hasSent = false;
    bool m_hadSendOverride;
    std::optional<Answer> m_answer;
    CancelToken m_pending; ///< owns requests and timers
};

} // namespace portal
