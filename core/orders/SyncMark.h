#pragma once

#include "core/base/Time.h"
#include "core/storage/Sql.h"

namespace portal {

/// How far syncing has got. It is committed with the orders, so a killed sync resumes from it.
struct SyncMark
{
    qint64 fileId = 0;
    std::optional<Instant> syncedAt; ///< by this computer's clock, like the next
    std::optional<Instant> passBeganAt;
    std::optional<Instant> since;     ///< what the current pass asks from, by the store's clock
    std::optional<Instant> nextSince; ///< and the pass after it
    std::optional<Instant> latestSeen;
    QString cursor; ///< where to take the current pass up again; empty between passes
    qint64 skipped = 0;
    bool pagesRepeated = false;
    bool readsOffered = true;
    std::optional<Instant> exportedAt; ///< of the latest import; a sync does not write it
};

SyncMark loadMark(Sql &sql);

/// False if the file is no longer the one that the mark came from.
bool saveMark(Sql &sql, const SyncMark &mark);

/// The mark for a pass that lists every order.
SyncMark fromTheTop(SyncMark mark);

} // namespace portal
