#pragma once

#include "core/base/DayRange.h"
#include "core/domain/order/Note.h"
#include "core/domain/order/OrderSearch.h"
#include "core/domain/team/Roster.h"
#include "core/services/outbox/OutboxService.h"

#include <QObject>

namespace portal {

struct AvailableAction
{
    Action action;
    bool isAvailable = false;
    bool isDone = false; ///< so asking again only replays
    QString whyNot;
    bool paysNothing = false; ///< it would still change the order, though nothing is left of it
};

struct ReturnView
{
    OrderReturn subject;
    QString items; ///< "2 × Mug"; empty where they are not known
    QString key;   ///< the one that it was created under, if the portal created it
    AvailableAction receiving{Action::Receive};
};

/// One address can stand for a marketplace or a till, with thousands of orders.
inline constexpr int mostOtherOrders = 200;

/// An order, with what this desk has done about it and may still do.
struct OrderView
{
    OrderId id;
    std::optional<Order> order; ///< nothing where only the id is known
    QList<OperationRecord> records;
    QList<AvailableAction> availableActions;
    Gate gate = Gate::Open;
    QList<ReturnView> returns;
    Member me;                                          ///< in a team
    QList<OrderNote> notes;                             ///< oldest first
    QList<Order> otherOrders;                           ///< of the same customer, newest first
    std::optional<std::pair<Instant, QString>> erasure; ///< when, and by whom
    QUrl adminPage; ///< empty where the store has none that is known

    QList<Operation> operations() const;
};

/// Everything but refreshing and syncing works offline. Those two end once the payouts of the
/// orders that they read have been checked.
class OrderService final
{
public:
    OrderService(Session &session, OpenStore &store);

    /// An id, or a number that the local copy has exactly once.
    Result<OrderId> resolve(const QString &reference);
    /// The same, after a sync where a newer order could have that number as its other one.
    void resolveAfresh(const QString &reference, QObject *context, const Callback<OrderId> &done);

    /// For opening an order that a search did not find: a typed id, or the one in a pasted key.
    static Result<OrderId> idIn(const QString &text, const StoreProfile &store);

    /// For acting on a search with no look at its results. A mistyped number may match some other
    /// order's phone or total, and that must not pass for the one that was meant.
    static Result<OrderId> onlyOrderMeant(const QString &text, const QList<OrderHit> &hits);

    Result<FoundOrders> find(const OrderQuery &query);
    /// Every match, for acting on them all. It can take seconds, so a window asks for it aside.
    Result<QList<OrderId>> allMatching(OrderQuery query);
    Result<OrderView> view(const OrderId &id);
    /// In a team, it reaches the other desks with the next exchange.
    Result<OrderNote> addNote(const OrderId &id, const QString &text);
    Result<CopyStatus> copyStatus();

    /// Reads one order from the store into the local copy, with its returns if they can be had.
    void refresh(const OrderId &id, QObject *context, const Callback<void> &done);

    /// The same, but it fails without them.
    void refreshReturns(const OrderId &id, QObject *context, const Callback<void> &done);

    /// A sync that finds every refund, also on a store that does not date each change.
    void updateForComparing(QObject *context, const Callback<void> &done);
    /// `progress` is told how many orders have been fetched.
    void sync(QObject *context, const std::function<void(qint64)> &progress,
              const Callback<SyncSummary> &done);

private:
    void fetch(const OrderId &id, bool needsReturns, QObject *context, const Callback<void> &done);

    Session &m_session;
    OpenStore &m_store;
};

} // namespace portal
