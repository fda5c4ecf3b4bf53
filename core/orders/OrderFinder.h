#pragma once

#include "core/domain/OrderSearch.h"
#include "core/storage/Sql.h"

namespace portal {

Result<FoundOrders> findOrders(Sql &sql, const OrderQuery &query);

} // namespace portal
