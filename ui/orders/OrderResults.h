#pragma once

#include "core/domain/order/OrderSearch.h"
#include "core/session/SessionThread.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/RowList.h"

namespace portal::ui {

/// The stretch of a search's results that is in or near the view. It takes on pages at one end and
/// lets them go at the other, so scrolling through a million orders holds a few hundred.
class OrderResults final : public QObject
{
    Q_OBJECT

public:
    static constexpr int pageSize = 60;
    static constexpr int mostHeld = 4 * pageSize;

    explicit OrderResults(SessionThread &session);

    void search(StoreId store, const OrderQuery &query);
    void extendUp();
    void extendDown();

    const QList<OrderHit> &hits() const { return m_hits; }
    Row rowOf(const OrderHit &hit) const { return m_rows.value(hit.order.id.text()); }
    bool continuesAbove() const { return m_continuesAbove; }
    bool holdsAll() const { return !m_continuesAbove && !m_continuesBelow; }
    bool filterHidesMatches() const { return m_filterHidesMatches; }
    bool mayMissItems() const { return m_mayMissItems; }
    const std::optional<Error> &error() const { return m_error; }

    /// During a search, hits() still gives the results of the one before.
    bool isSearching() const { return m_load == Load::Search || m_next == Load::Search; }

signals:
    void changed(bool isNewSearch);

private:
    enum class Load { Search, Refresh, Up, Down };

    void start(Load load);
    void keepRows(const QHash<QString, Row> &fresh);
    void take(Load load, const QList<OrderHit> &found, bool isFullPage);

    SessionThread &m_session;
    StoreId m_store{};
    OrderQuery m_query;
    std::optional<Load> m_load; ///< one at a time, so that fast typing cannot build a queue
    std::optional<Load> m_next;
    Coalescer m_refresh;

    QList<OrderHit> m_hits;
    QHash<QString, Row> m_rows; ///< of the hits, by order id
    bool m_continuesAbove = false;
    bool m_continuesBelow = false;
    bool m_filterHidesMatches = false;
    bool m_mayMissItems = false;
    std::optional<Error> m_error;
};

} // namespace portal::ui
