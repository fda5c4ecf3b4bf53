#include "ui/backups/BackupController.h"

#include "ui/operations/QuestionDialog.h"

#include <QFileDialog>

namespace portal::ui {

BackupController::BackupController(SessionThread &session, QWidget *page)
    : QObject(page), m_session(session), m_page(page)
{
    connect(&session, &SessionThread::backupFailed, this, [this](const QString &message) {
        emit told({tr("The daily backup failed"), Tone::Attention, message});
    });
}

void BackupController::backUp()
{
    const auto prepare = [](QFileDialog &dialog, const BackupShelf &shelf) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("sqlite");
        dialog.setDirectory(shelf.isChosen ? shelf.folder : QDir::homePath());
        dialog.selectFile(BackupService::nameFor(SystemClock().now()));
    };
    choosePath(tr("Back up the outbox"), prepare, &BackupController::backUpInto);
}

void BackupController::restore()
{
    const auto prepare = [](QFileDialog &dialog, const BackupShelf &shelf) {
        dialog.setFileMode(QFileDialog::ExistingFile);
        dialog.setNameFilters({tr("Backups (*.sqlite)"), tr("All files (*)")});
        dialog.setDirectory(QDir::homePath());
        if (!shelf.automatic.isEmpty()) {
            // Windows' dialog takes no folder from the file that is selected.
            const QFileInfo latest(shelf.automatic.first().path);
            dialog.setDirectory(latest.path());
            dialog.selectFile(latest.fileName());
        }
    };
    choosePath(tr("Choose the backup to restore"), prepare, &BackupController::confirmRestore);
}

void BackupController::chooseFolder()
{
    const auto prepare = [](QFileDialog &dialog, const BackupShelf &shelf) {
        dialog.setFileMode(QFileDialog::Directory);
        dialog.setOption(QFileDialog::ShowDirsOnly);
        dialog.setDirectory(shelf.isChosen ? shelf.folder : QDir::homePath());
    };
    choosePath(tr("Choose the folder for daily backups"), prepare, &BackupController::setFolder);
}

void BackupController::setFolder(const QString &folder)
{
    m_session.askBackups(
        this,
        [folder](const BackupService &backups) {
            return backups.chooseFolder(folder, SystemClock().now());
        },
        [this](const Result<void> &chosen) {
            if (!chosen) {
                emit told({tr("The folder for backups was not changed"), Tone::Bad,
                           chosen.error().message});
            }
            emit shelfChanged();
        });
}

void BackupController::choosePath(
    const QString &title, const std::function<void(QFileDialog &, const BackupShelf &)> &prepare,
    void (BackupController::*next)(const QString &))
{
    if (std::exchange(m_isChoosing, true)) {
        return;
    }
    m_session.askBackups(this, std::mem_fn(&BackupService::shelf),
                         [this, title, prepare, next](const BackupShelf &shelf) {
                             auto *dialog = new QFileDialog(m_page->window(), title);
                             dialog->setAttribute(Qt::WA_DeleteOnClose);
                             prepare(*dialog, shelf);
                             connect(dialog, &QFileDialog::fileSelected, this, next);
                             dialog->open();
                             m_isChoosing = false;
                         });
}

void BackupController::backUpInto(const QString &path)
{
    m_session.askBackups(
        this,
        [path](const BackupService &backups) { return backups.take(path, SystemClock().now()); },
        [this](const Result<QString> &file) {
            emit told(file ? Status{tr("The outbox is backed up"), Tone::Good,
                                    QDir::toNativeSeparators(*file)}
                           : Status{tr("No backup was made"), Tone::Bad, file.error().message});
        });
}

void BackupController::confirmRestore(const QString &path)
{
    m_session.askBackups(
        this,
        [path, dataDir = m_session.dataDir()](const BackupService &) {
            return confirmationForRestoring(dataDir, path);
        },
        [this, path](const Result<Confirmation> &question) {
            if (!question) {
                emit told({tr("Nothing was restored"), Tone::Bad, question.error().message});
                return;
            }
            auto *dialog = new QuestionDialog(*question, m_page->window());
            connect(
                dialog, &QDialog::accepted, this, [this, path] { restoreFrom(path); },
                Qt::SingleShotConnection);
            dialog->open();
        });
}

void BackupController::restoreFrom(const QString &path)
{
    // What is on screen belongs to the outbox that is going, so nobody may act on it.
    m_page->window()->setEnabled(false);
    m_session.restore(path, this, [this](const Result<Restored> &restored) {
        m_page->window()->setEnabled(true);
        emit outboxReopened();
        emit told(restored
                      ? restoreStatus(*restored)
                      : Status{tr("Nothing was restored"), Tone::Bad, restored.error().message});
    });
}

} // namespace portal::ui
