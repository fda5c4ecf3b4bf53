#pragma once

#include "core/session/SessionThread.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

class BackupController;
class FactTable;

/// The part of Settings that says where the backups go and when the last was taken.
class BackupPanel final : public QWidget
{
    Q_OBJECT

public:
    BackupPanel(SessionThread &session, BackupController &actionController, int labelWidth);

    /// Does nothing while it is hidden.
    void reload();
    void forbidRestoring();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showShelf(const BackupShelf &shelf);

    SessionThread &m_session;
    FactTable *m_facts;
    QLabel *m_hint;
    QPushButton *m_usualFolder;
    QPushButton *m_restore;
};

} // namespace portal::ui
