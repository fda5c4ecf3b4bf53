#pragma once

#include "core/base/Clock.h"
#include "core/session/SessionOptions.h"
#include "core/views/Confirmation.h"

namespace portal {

struct Restored
{
    std::optional<Instant> takenAt;
    qint64 operations = 0;
    qint64 inReview = 0;
    QString replacedFile; ///< where the outbox from before is kept, if there was one
};

/// What a person reads before that backup is restored. Fails for a file that cannot be.
Result<Confirmation> confirmationForRestoring(const QString &dataDir, const QString &backupPath);

/// Puts a copy of the backup in the outbox's place, whatever state that is in. It refuses while
/// any program, this one included, has the data folder open.
Result<Restored> restore(const SessionOptions &options, const QString &backupPath, Clock &clock);

/// What is missing now, and where the outbox from before is.
Status restoreStatus(const Restored &restored);

/// Says that the restored unsettled operations wait for a decision, and why.
QString reviewText(qint64 unsettled);

} // namespace portal
