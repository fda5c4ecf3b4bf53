#pragma once

#include "core/domain/order/OrderSearch.h"
#include "core/orders/search/TokenRarity.h"

namespace portal {

/// What the outbox knows about a search, and the orders themselves do not show.
struct Leads
{
    QList<OrderId> named;   ///< by the text, as in a note's ticket number
    QList<OrderId> inGroup; ///< as one whose payout has failed is owed money
};

Result<FoundOrders> findOrders(Sql &sql, TokenRarity &rarity, const OrderQuery &query,
                               const Leads &leads);

/// The orders with exactly that email address, in any letter case, newest first.
QList<Order> ordersOfCustomer(Sql &sql, TokenRarity &rarity, const QString &email, int limit);

} // namespace portal
