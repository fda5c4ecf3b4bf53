#pragma once

#include "core/storage/Database.h"

namespace portal {

inline Schema outboxSchema()
{
    return {0x4d504f42, Schema::scriptsIn(":/sql/outbox")}; // "MPOB"
}

inline Schema orderCacheSchema()
{
    // Ids come in no order, so a sync touches their index all over. It should stay in memory, and
    // be copied out of the log seldom.
    return {0x4d504f43, // "MPOC"
            Schema::scriptsIn(":/sql/orders"),
            {"PRAGMA cache_size = -12000", "PRAGMA wal_autocheckpoint = 25000",
             "PRAGMA journal_size_limit = 4000000", "PRAGMA secure_delete = OFF"},
            false};
}

} // namespace portal
