#include "ui/orders/OrderResults.h"

#include "core/domain/order/Labels.h"
#include "core/services/orders/OrderService.h"
#include "core/text/OrderText.h"
#include "core/text/TimeText.h"

using namespace std::chrono_literals;

namespace portal::ui {

namespace {

struct WordedPage
{
    FoundOrders found;
    QHash<QString, Row> rows;
};

/// Runs on the session's thread, since wording hundreds of rows would stall the window.
WordedPage withRows(const FoundOrders &found)
{
    WordedPage page{found};
    for (const auto &[order, cursor] : found.hits) {
        const QString label = orderLabel(order.number, order.id);
        const QString date = order.createdAt ? dayAndTimeText(*order.createdAt) : QString();
        QStringList subtitle{date, order.customerEmail};
        subtitle.removeAll(QString());
        page.rows[order.id.text()] = {
            .id = order.id.text(),
            .title = label + "   " + order.customerName,
            .subtitle = subtitle.join("  ·  "),
            .amount = order.total ? toText(*order.total) : QString(),
            .status = orderStatus(order),
            .cells = {label, date, order.customerName, order.customerEmail, itemsText(order)}};
    }
    return page;
}

} // namespace

OrderResults::OrderResults(SessionThread &session)
    : m_session(session), m_refresh(150ms, [this] {
          if (m_load) {
              m_refresh.request();
          } else if (m_store != StoreId()) {
              start(Load::Refresh);
          }
      })
{
    connect(&session, &SessionThread::ordersChanged, &m_refresh, &Coalescer::request);
}

void OrderResults::search(StoreId store, const OrderQuery &query)
{
    if (std::exchange(m_store, store) != store) {
        m_hits.clear();
        emit changed(true);
    }
    m_query = query;
    start(Load::Search);
}

void OrderResults::extendUp()
{
    if (m_continuesAbove && m_load != Load::Up && !isSearching()) {
        start(Load::Up);
    }
}

void OrderResults::extendDown()
{
    if (m_continuesBelow && m_load != Load::Down && !isSearching()) {
        start(Load::Down);
    }
}

void OrderResults::start(Load load)
{
    if (m_load) {
        m_next = load;
        return;
    }
    if (m_hits.isEmpty() && load != Load::Search) {
        load = Load::Refresh;
    }
    m_load = load;
    OrderQuery query = m_query;
    query.limit = load == Load::Refresh ? std::max(pageSize, int(m_hits.size())) : pageSize;
    if (load == Load::Up) {
        query.before = m_hits.first().cursor;
    } else if (load == Load::Down) {
        query.after = m_hits.last().cursor;
    } else if (load == Load::Refresh && m_continuesAbove) {
        query.after = m_hits.first().cursor - 1;
    }
    m_session.ask(
        m_store, this,
        [query](Session &session, OpenStore &open) {
            return OrderService(session, open).find(query).map(withRows);
        },
        [this, load, limit = query.limit](const Result<WordedPage> &result) {
            m_load.reset();
            const std::optional<Load> next = std::exchange(m_next, std::nullopt);
            if (next != Load::Search) {
                const auto [found, rows] = result.value_or(WordedPage());
                m_error = errorOf(result);
                m_filterHidesMatches = found.filterHidesMatches;
                m_mayMissItems = found.mayMissItems;
                take(load, found.hits, found.hits.size() == limit);
                keepRows(rows);
                emit changed(load == Load::Search);
            }
            if (next) {
                start(*next);
            }
        });
}

void OrderResults::keepRows(const QHash<QString, Row> &fresh)
{
    const QHash<QString, Row> earlier = std::exchange(m_rows, {});
    for (const OrderHit &hit : std::as_const(m_hits)) {
        const QString id = hit.order.id.text();
        m_rows[id] = fresh.contains(id) ? fresh[id] : earlier[id];
    }
}

void OrderResults::take(Load load, const QList<OrderHit> &found, bool isFullPage)
{
    const bool overflows = m_hits.size() + found.size() > mostHeld;
    switch (load) {
    case Load::Search:
    case Load::Refresh:
        m_hits = found;
        m_continuesAbove = m_continuesAbove && load == Load::Refresh && !found.isEmpty();
        m_continuesBelow = isFullPage;
        break;
    case Load::Up:
        m_hits = (found + m_hits).mid(0, mostHeld);
        m_continuesAbove = isFullPage;
        m_continuesBelow = m_continuesBelow || overflows;
        break;
    case Load::Down:
        m_hits += found;
        m_hits.remove(0, overflows ? m_hits.size() - mostHeld : 0);
        m_continuesAbove = m_continuesAbove || overflows;
        m_continuesBelow = isFullPage;
        break;
    }
}

} // namespace portal::ui
