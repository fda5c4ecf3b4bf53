#pragma once

#include "core/storage/Database.h"

namespace portal {

inline Schema outboxSchema()
{
    // A large batch touches the indexes all over. The cache is only filled as far as it is needed.
    // Leave temp_store alone: in memory, many writes under one savepoint take quadratic time.
    return {0x4d504f42, // "MPOB"
            Schema::scriptsIn(":/sql/outbox"),
            {"PRAGMA cache_size = -40000", "PRAGMA journal_size_limit = 16000000"}};
}

inline Schema orderCacheSchema()
{
    // Ids come in no order, so a sync touches their index all over. It should stay in memory, and
    // be copied out of the log seldom.
    return {0x4d504f43, // "MPOC"
            Schema::scriptsIn(":/sql/orders"),
            {"PRAGMA cache_size = -12000", "PRAGMA journal_size_limit = 4000000",
             "PRAGMA secure_delete = OFF"},
            false,
            25'000};
}

} // namespace portal
