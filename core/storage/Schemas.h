#pragma once

#include "core/storage/Database.h"

namespace portal {

inline Schema outboxSchema()
{
    return {0x4d504f42, Schema::scriptsIn(":/sql/outbox"), true}; // "MPOB"
}

inline Schema orderCacheSchema()
{
    return {0x4d504f43, Schema::scriptsIn(":/sql/orders"), false}; // "MPOC"
}

} // namespace portal
