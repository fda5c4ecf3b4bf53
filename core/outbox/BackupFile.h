#pragma once

#include "core/outbox/Journal.h"

/// An outbox as a copy. A copy is marked as one, so that its unsettled work can never pass for
/// work that is known not to have been sent.
namespace portal::backup {

struct Contents
{
    std::optional<Instant> takenAt; ///< for a file with no mark, the time of its last record
    bool isMarked = false;
    QList<StoreProfile> stores; ///< with their id, uid, name, address and whether archived
    qint64 operations = 0;
    qint64 unsettled = 0;
};

/// Fails for a file that is not a sound outbox of this version or an earlier one.
Result<Contents> read(const QString &path);

/// Whether an outbox has anything to back up.
bool hasStore(const QString &outbox);

/// Safe while others send. `to` is replaced whole or not at all; a damaged outbox is not copied.
Result<void> write(const QString &outbox, const QString &to, Instant now);

/// Makes a copy an outbox again, with its unsettled work in doubt and in review.
Result<void> takeIntoUse(Database &database, Journal &journal);

/// The same, if it is marked: someone may have put it in the outbox's place by hand.
Result<void> takeIntoUseIfMarked(Database &database, Journal &journal);

/// Ends the name of a copy that is being written, or whose program was killed meanwhile.
inline constexpr QLatin1String unfinishedSuffix(".part");

} // namespace portal::backup
