#pragma once

#include "core/domain/order/OrderSearch.h"
#include "core/orders/search/TokenRarity.h"

namespace portal {

Result<FoundOrders> findOrders(Sql &sql, TokenRarity &rarity, const OrderQuery &query);

} // namespace portal
