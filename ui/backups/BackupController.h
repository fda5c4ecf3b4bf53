#pragma once

#include "core/session/SessionThread.h"

class QFileDialog;

namespace portal::ui {

/// Carries a backup or a restore through its dialogs.
class BackupController final : public QObject
{
    Q_OBJECT

public:
    BackupController(SessionThread &session, QWidget *page);

    void backUp();
    void restore();
    void chooseFolder();

    /// Empty is the usual one.
    void setFolder(const QString &folder);

signals:
    void told(const portal::Status &status);
    void shelfChanged();

    /// Whatever was read from the outbox before is void.
    void outboxReopened();

private:
    void choosePath(const QString &title,
                    const std::function<void(QFileDialog &, const BackupShelf &)> &prepare,
                    void (BackupController::*next)(const QString &));
    void backUpInto(const QString &path);
    void confirmRestore(const QString &path);
    void restoreFrom(const QString &path);

    SessionThread &m_session;
    QWidget *m_page;
    bool m_isChoosing = false;
};

} // namespace portal::ui
