#pragma once

#include "core/base/Clock.h"
#include "core/services/backups/BackupService.h"
#include "core/storage/WorkerThread.h"

namespace portal {

/// Keeps a long-running program taking its daily backup, on a thread that no refund waits for.
class DailyBackup final : public QObject
{
    Q_OBJECT

public:
    DailyBackup(const QString &dataDir, Clock &clock);

    void start();

signals:
    /// Once for each cause, however often it is met.
    void failed(const portal::Error &error);

private:
    void takeIfDue();

    BackupService m_backups;
    Clock &m_clock;
    QString m_lastProblem;
    WorkerThread m_thread{"daily backup"};
};

} // namespace portal
