#include "core/services/orders/OrderService.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/domain/rules/Decisions.h"
#include "core/services/orders/AvailableActions.h"
#include "core/session/Session.h"
#include "core/sheets/Sheet.h"
#include "core/text/MessageText.h"
#include "core/text/TypedInput.h"

namespace portal {
namespace {

tl::unexpected<Error> failureToRead(const ReadFailure &read)
{
    return failure(read.fault == ReadFault::NoSuchOrder ? ErrorCode::NotFound
                                                        : ErrorCode::StoreUnavailable,
                   toText(read.problem.message));
}

QUrl adminPageOf(const OrderView &view, const OpenStore &store)
{
    const QString &page = store.link->kind().orderPage;
    if (page.isEmpty()) {
        return QUrl(view.order.value_or(Order()).adminUrl);
    }
    QUrl url = urlBelow(store.profile().address,
                        page.section('?', 0, 0).split('/').replaceInStrings("%1", view.id.text()));
    if (page.contains('?')) {
        url.setQuery(page.section('?', 1).replace("%1", QUrl::toPercentEncoding(view.id.text())));
    }
    return url;
}

} // namespace

QList<Operation> OrderView::operations() const
{
    QList<Operation> all;
    std::ranges::transform(records, std::back_inserter(all), &OperationRecord::operation);
    return all;
}

OrderService::OrderService(Session &session, OpenStore &store) : m_session(session), m_store(store)
{}

Result<OrderId> OrderService::resolve(const QString &reference)
{
    const std::optional<QString> number = typedOrderNumber(reference);
    // An id that the store itself gave is good whatever it looks like.
    if (const auto id = OrderId::fromStore(reference.trimmed());
        id && !number && m_store.lastSeen(*id)) {
        return *id;
    }
    // A store's own numbers can have letters, as in WEB-1001. An id needs no local copy that works.
    const Result<QList<QList<Order>>> named = m_store.orders.namedBy({reference.trimmed()});
    if (!named && number) {
        return failureOf(named);
    }
    const QList<Order> candidates = named ? named->first() : QList<Order>();
    if (!candidates.isEmpty()) {
        return orderMeantBy(reference.trimmed(), candidates, m_store.link->kind().orderIds)
            .map([](const Order &order) { return order.id; });
    }
    if (!number) {
        return typedOrderId(reference, m_store.link->kind().orderIds);
    }
    if (m_store.link->kind().orderIds.isDigits) {
        return failure(
            ErrorCode::NotFound,
            Tr::tr("The local copy of \"%1\" has no order #%2. Run \"merchant-portal-cli sync\" "
                   "and try again. If that is the order's id, write id:%2.")
                .arg(m_store.profile().name, clipped(*number, 40)));
    }
    const QString message =
        copyStatus().value_or(CopyStatus()).readsOffered
            ? Tr::tr("The local copy of \"%1\" has no order #%2. Run \"merchant-portal-cli sync\" "
                     "and try again, or give the order's id.")
            : Tr::tr("\"%1\" offers no order reads, and no imported export has #%2. Give the "
                     "order's id, or run \"merchant-portal-cli orders import FILE\".");
    return failure(ErrorCode::NotFound, message.arg(m_store.profile().name, clipped(*number, 40)));
}

void OrderService::resolveAfresh(const QString &reference, QObject *context,
                                 const Callback<OrderId> &done)
{
    if (!m_store.link->kind().hasTwoNumbers || !typedOrderNumber(reference)
        || !resolve(reference)) {
        done(resolve(reference));
        return;
    }
    sync(
        context, [](qint64) {},
        [self = *this, reference, done](const Result<SyncSummary> &) {
            done(OrderService(self).resolve(reference));
        });
}

Result<OrderId> OrderService::idIn(const QString &text, const StoreProfile &store)
{
    const std::optional<OrderId> inKey = orderIdInKey(text);
    return typedOrderId(inKey ? referenceTo(*inKey) : text, storeKindNamed(store.kind).orderIds);
}

Result<OrderId> OrderService::onlyOrderMeant(const QString &text, const QList<OrderHit> &hits)
{
    QList<OrderHit> meant = hits;
    if (const std::optional<QString> number = typedOrderNumber(text)) {
        meant.removeIf([&](const OrderHit &hit) {
            return hit.order.number != *number && hit.order.otherNumber != *number;
        });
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

Result<FoundOrders> OrderService::find(const OrderQuery &query)
{
    const Result<QList<OrderId>> owed = query.filter.group == OrderGroup::Owed
                                            ? m_store.operations.ordersWithFailedPayouts()
                                            : QList<OrderId>();
    return owed.and_then([&](const QList<OrderId> &inGroup) {
        return m_store.notes.ordersMentioning(query.text)
            .and_then([&](const QList<OrderId> &named) {
                return m_store.orders.find(query, {named, inGroup});
            });
    });
}

Result<QList<OrderId>> OrderService::allMatching(OrderQuery query)
{
    QList<OrderId> ids;
    query.limit = 2000;
    query.after.reset();
    query.before.reset();
    while (ids.size() <= Sheet::mostRows) {
        const Result<FoundOrders> found = find(query);
        if (!found) {
            return failureOf(found);
        }
        if (found->hits.isEmpty()) {
            return ids;
        }
        for (const OrderHit &hit : found->hits) {
            ids << hit.order.id;
        }
        query.after = found->hits.last().cursor;
    }
    return failure(ErrorCode::InvalidInput,
                   Tr::tr("More than %L1 orders match, which is more than a batch can hold. Choose "
                          "fewer days.")
                       .arg(Sheet::mostRows));
}

Result<OrderNote> OrderService::addNote(const OrderId &id, const QString &text)
{
    // A team's database can hold no NUL.
    const OrderNote note{id, m_session.environment().clock.now(), m_session.options().actor,
                         QString::fromUtf8(text.trimmed().remove(QChar::Null).toUtf8())};
    if (note.text.isEmpty()) {
        return failure(ErrorCode::InvalidInput, Tr::tr("A note needs some text."));
    }
    return worded(checkNoteLength(note.text))
        .and_then([&] { return m_store.notes.add(note); })
        .map([&] {
            emit m_session.journal().changed(m_store.profile().id);
            return note;
        });
}

Result<OrderView> OrderService::view(const OrderId &id)
{
    return OutboxService(m_session, m_store)
        .recordsOf(id)
        .and_then([&](const QList<OperationRecord> &records) {
            OrderView view{id, m_store.lastSeen(id), records, {}, m_store.link->status().gate};
            view.me = m_session.team().me();
            view.availableActions = availableActionsFor(view, m_session, m_store);
            view.returns = returnsOf(view, m_session, m_store);
            view.adminPage = adminPageOf(view, m_store);
            // As with the order itself, a local copy that cannot be read is no obstacle.
            view.otherOrders =
                m_store.orders
                    .ofCustomer(view.order.value_or(Order()).customerEmail, mostOtherOrders + 1)
                    .value_or(QList<Order>());
            view.otherOrders.removeIf([&](const Order &other) { return other.id == id; });
            for (const Erasure &erasure :
                 erasures::ofOrder(m_session.outbox(), m_store.profile().id, id)
                     .value_or(QList<Erasure>())) {
                view.erasure = {erasure.at, erasure.actor};
            }
            return m_store.notes.ofOrder(id).map([&](const QList<OrderNote> &notes) {
                view.notes = notes;
                return view;
            });
        });
}

Result<CopyStatus> OrderService::copyStatus()
{
    return m_store.sync.status();
}

void OrderService::refresh(const OrderId &id, QObject *context, const Callback<void> &done)
{
    fetch(id, false, context, done);
}

void OrderService::refreshReturns(const OrderId &id, QObject *context, const Callback<void> &done)
{
    fetch(id, true, context, done);
}

void OrderService::updateForComparing(QObject *context, const Callback<void> &done)
{
    const bool readsEverything = !m_store.link->kind().datesEveryChange;
    // A sync that is under way cannot be widened, so a whole one follows it.
    const bool startsOver = readsEverything && m_store.sync.isRunning();
    if (readsEverything) {
        m_store.sync.distrustDates();
    }
    sync(
        context, [](qint64) {},
        [self = *this, startsOver, context, done](const Result<SyncSummary> &synced) {
            if (synced && startsOver) {
                OrderService(self).updateForComparing(context, done);
            } else {
                done(synced.map([](const SyncSummary &) {}));
            }
        });
}

void OrderService::fetch(const OrderId &id, bool needsReturns, QObject *context,
                         const Callback<void> &done)
{
    // Shorter than a request's own deadline, since a person is waiting and the local copy may be
    // enough.
    constexpr Duration patience = std::chrono::seconds(5);
    const auto answer = [pending =
                             std::make_shared<Callback<void>>(done)](const Result<void> &result) {
        if (*pending) {
            std::exchange(*pending, nullptr)(result);
        }
    };
    m_session.environment().clock.after(patience, context, [answer] {
        answer(failure(ErrorCode::StoreUnavailable, Tr::tr("The store is slow to answer.")));
    });
    const auto takeReturns = [answer, needsReturns, &store = m_store,
                              context = QPointer(context)](const Reading<Order> &whole) {
        // The link has put what it read in the queue of writes; this waits for that queue.
        store.orders.put({}, {}, [=, &store](const Result<void> &written) {
            if (context) {
                store.watcher.whenIdle(context, [=] {
                    answer(whole || !needsReturns ? written : failureToRead(whole.error()));
                });
            }
        });
    };
    m_store.link->client().readOrder(id, context,
                                     [=, &link = *m_store.link](const Reading<Order> &read) {
                                         if (read) {
                                             link.client().readDetails(*read, context, takeReturns);
                                         } else {
                                             answer(failureToRead(read.error()));
                                         }
                                     });
}

void OrderService::sync(QObject *context, const std::function<void(qint64)> &progress,
                        const Callback<SyncSummary> &done)
{
    const auto reports = QObject::connect(&m_store.sync, &OrderSync::progressed, context, progress);
    QObject::connect(
        &m_store.sync, &OrderSync::finished, context,
        [reports, context, done, &watcher = m_store.watcher](const SyncSummary &summary,
                                                             const std::optional<Error> &error) {
            QObject::disconnect(reports);
            watcher.whenIdle(context, [=] {
                done(error ? tl::unexpected(*error) : Result<SyncSummary>(summary));
            });
        },
        Qt::SingleShotConnection);
    m_store.sync.start();
}

} // namespace portal
