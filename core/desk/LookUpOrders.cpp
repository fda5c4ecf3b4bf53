#include "core/desk/LookUpOrders.h"

#include "core/desk/Desk.h"
#include "core/desk/Offers.h"
#include "core/domain/Keys.h"
#include "core/domain/Text.h"

namespace portal {
namespace {

tl::unexpected<Error> failureToRead(const ReadFailure &read)
{
    return failure(read.fault == ReadFault::NoSuchOrder ? ErrorCode::NotFound
                                                        : ErrorCode::StoreUnavailable,
                   read.problem.message);
}

} // namespace

QList<Operation> OrderView::operations() const
{
    QList<Operation> all;
    std::ranges::transform(records, std::back_inserter(all), &OperationRecord::operation);
    return all;
}

LookUpOrders::LookUpOrders(Desk &desk, OpenStore &store) : m_desk(desk), m_store(store) {}

Result<OrderId> LookUpOrders::resolve(const QString &reference)
{
    // An id that the store itself gave is good whatever it looks like.
    const std::optional<OrderId> asId = OrderId::fromStore(reference.trimmed());
    const bool isKnownId = asId && m_store.lastSeen(*asId);
    const std::optional<QString> number = typedOrderNumber(reference);
    if (!number) {
        return isKnownId ? *asId : OrderId::fromTyped(reference);
    }
    return m_store.orders.namedBy({reference.trimmed()})
        .and_then([&](const QList<QList<Order>> &named) -> Result<OrderId> {
            const QList<Order> &candidates = named.first();
            if (candidates.size() == 1) {
                return candidates.first().id;
            }
            if (candidates.isEmpty() && !copyStatus().value_or(CopyStatus()).readsOffered) {
                return failure(
                    ErrorCode::NotFound,
                    Tr::tr("\"%1\" offers no order reads, and no imported export has #%2. Give the "
                           "order's id, or run \"merchant-portal-cli orders import FILE\".")
                        .arg(m_store.profile().name, clipped(*number, 40)));
            }
            if (candidates.isEmpty()) {
                return failure(
                    ErrorCode::NotFound,
                    Tr::tr("The local copy of \"%1\" has no order #%2. Run \"merchant-portal-"
                           "cli sync\" and try again, or give the order's id.")
                        .arg(m_store.profile().name, clipped(*number, 40)));
            }
            return failure(
                ErrorCode::Refused,
                Tr::tr("\"%1\" could mean %2 different orders. Find the one you mean, and "
                       "give its id, or its number with #.")
                    .arg(reference.trimmed(), QString::number(candidates.size())));
        });
}

Result<OrderId> LookUpOrders::idIn(const QString &text)
{
    const std::optional<OrderId> inKey = orderIdInKey(text);
    return OrderId::fromTyped(inKey ? inKey->text() : text);
}

Result<OrderId> LookUpOrders::onlyOrderMeant(const QString &text, const QList<OrderHit> &hits)
{
    QList<OrderHit> meant = hits;
    if (const std::optional<QString> number = typedOrderNumber(text)) {
        meant.removeIf([&](const OrderHit &hit) { return hit.order.number != *number; });
        if (meant.isEmpty()) {
            return failure(ErrorCode::NotFound,
                           Tr::tr("The list has no order #%1. Check the number and the filters.")
                               .arg(clipped(*number, 40)));
        }
    }
    if (meant.size() != 1) {
        return failure(ErrorCode::NotFound,
                       meant.isEmpty()
                           ? Tr::tr("No order in the list matches. Open the one you mean first.")
                           : Tr::tr("Several orders match. Open the one you mean first."));
    }
    return meant.first().order.id;
}

Result<FoundOrders> LookUpOrders::find(const OrderQuery &query)
{
    return m_store.orders.find(query);
}

Result<OrderView> LookUpOrders::view(const OrderId &id)
{
    return ManageOutbox(m_desk, m_store)
        .recordsOf(id)
        .map([&](const QList<OperationRecord> &records) {
            OrderView view{id, m_store.lastSeen(id), records, {}, m_store.link->status().gate};
            view.offers = offersFor(view, m_desk, m_store);
            view.returns = returnsOf(view, m_desk, m_store);
            return view;
        });
}

Result<CopyStatus> LookUpOrders::copyStatus()
{
    return m_store.sync.status();
}

void LookUpOrders::refresh(const OrderId &id, QObject *context, const Callback<void> &done)
{
    fetch(id, false, context, done);
}

void LookUpOrders::refreshReturns(const OrderId &id, QObject *context, const Callback<void> &done)
{
    fetch(id, true, context, done);
}

void LookUpOrders::updateForComparing(const DayRange &days, QObject *context,
                                      const Callback<void> &done)
{
    const auto goOn = [self = *this, days, context, done](const Result<SyncSummary> &synced) {
        synced ? LookUpOrders(self).refreshSettledByLooking(days, context, done)
               : done(failureOf(synced));
    };
    sync(
        context, [](qint64) {}, goOn);
}

void LookUpOrders::refreshSettledByLooking(const DayRange &days, QObject *context,
                                           const Callback<void> &done)
{
    QList<OrderId> ids;
    const auto take = [&](const QList<Operation> &page) {
        for (const Operation &operation : page) {
            if (operation.outcome && operation.outcome != Outcome::Placed) {
                ids << operation.orderId;
            }
        }
        return Result<void>();
    };
    const Result<void> listed = m_store.link->backend().refundsAmounts()
                                    ? m_store.operations.forEachPage(days, take)
                                    : Result<void>();
    listed ? refreshEach(ids, context, done) : done(listed);
}

void LookUpOrders::refreshEach(QList<OrderId> ids, QObject *context, const Callback<void> &done)
{
    if (ids.isEmpty()) {
        done({});
        return;
    }
    const OrderId id = ids.last();
    ids.removeAll(id);
    refresh(id, context, [self = *this, ids, context, done](const Result<void> &read) {
        read || read.error().code == ErrorCode::NotFound
            ? LookUpOrders(self).refreshEach(ids, context, done)
            : done(read);
    });
}

void LookUpOrders::fetch(const OrderId &id, bool needsReturns, QObject *context,
                         const Callback<void> &done)
{
    // A person is waiting, and the local copy may do: so sooner than a request's own deadline.
    constexpr Duration patience = std::chrono::seconds(5);
    const auto answer = [pending =
                             std::make_shared<Callback<void>>(done)](const Result<void> &result) {
        if (*pending) {
            std::exchange(*pending, nullptr)(result);
        }
    };
    m_desk.environment().clock.after(patience, context, [answer] {
        answer(failure(ErrorCode::StoreUnavailable, Tr::tr("The store is slow to answer.")));
    });
    const auto takeReturns = [answer, needsReturns, &orders = m_store.orders,
                              context = QPointer(context)](const Reading<Order> &whole) {
        // The link has put what it read in the queue of writes; this waits for that queue.
        orders.put({}, {}, [=](const Result<void> &written) {
            if (context) {
                answer(whole || !needsReturns ? written : failureToRead(whole.error()));
            }
        });
    };
    m_store.link->readOrder(id, context, [=, &link = *m_store.link](const Reading<Order> &read) {
        read ? link.readReturns(*read, context, takeReturns) : answer(failureToRead(read.error()));
    });
}

void LookUpOrders::sync(QObject *context, const std::function<void(qint64)> &progress,
                        const Callback<SyncSummary> &done)
{
    const auto reports = QObject::connect(&m_store.sync, &OrderSync::progressed, context, progress);
    QObject::connect(
        &m_store.sync, &OrderSync::finished, context,
        [reports, done](const SyncSummary &summary, const std::optional<Error> &error) {
            QObject::disconnect(reports);
            done(error ? tl::unexpected(*error) : Result<SyncSummary>(summary));
        },
        Qt::SingleShotConnection);
    m_store.sync.start();
}

} // namespace portal
