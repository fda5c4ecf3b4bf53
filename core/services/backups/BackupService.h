#pragma once

#include "core/base/Result.h"
#include "core/base/Time.h"
#include "core/session/DataFolder.h"

namespace portal {

struct StoredBackup
{
    QString path;
    Instant takenAt;
    qint64 bytes = 0;
};

struct BackupShelf
{
    QString folder;
    bool isChosen = false;         ///< otherwise it is inside the data folder, on the same disk
    QList<StoredBackup> automatic; ///< newest first
    QString problem;               ///< why none can be taken now, if that is known
};

/// Takes and keeps a data folder's backups. It needs no open outbox, since a damaged one is when
/// they matter, and it can run on any thread.
class BackupService final
{
public:
    static constexpr int keptDaily = 14;
    static constexpr int keptFromMigrations = 3;

    explicit BackupService(const QString &dataDir) : m_data{dataDir} {}

    BackupShelf shelf() const;

    /// For the automatic ones from now on; empty goes back to the usual folder. Today's is taken
    /// there at once, so that a folder that does not work is refused now.
    Result<void> chooseFolder(const QString &folder, Instant now) const;

    /// Into a file, or under a dated name into a folder. Gives the file's path. It replaces no file
    /// but an earlier backup of this outbox.
    Result<QString> take(const QString &path, Instant now) const;

    /// Takes today's backup, unless there is one or no store is connected yet.
    Result<void> takeDaily(Instant now) const;
    Result<void> takeBeforeMigration(Instant now) const;

    /// The copies of the outbox that no daily backup replaces: from before an update or a restore.
    QStringList keptForGood() const;

    static QString nameFor(Instant now);

private:
    /// The tag keeps apart the backups of data folders that share one folder.
    struct Place
    {
        QString folder;
        QString tag;
    };

    static QString problemOf(const Place &place);
    Place usualPlace() const;
    Place place() const;
    Result<void> takeDailyIn(const Place &place, Instant now) const;
    Result<void> takeAndRotate(const Place &place, const QString &kind, const QString &time,
                               int kept, Instant now) const;

    DataFolder m_data;
};

} // namespace portal
