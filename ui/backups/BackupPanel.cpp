#include "ui/backups/BackupPanel.h"

#include "core/text/TimeText.h"
#include "ui/backups/BackupController.h"
#include "ui/widgets/FactTable.h"

namespace portal::ui {

BackupPanel::BackupPanel(SessionThread &session, BackupController &actionController, int labelWidth)
    : m_session(session),
      m_facts(new FactTable(FactTable::Look::Facts, labelWidth)),
      m_hint(makeParagraph({}, "caption")),
      m_usualFolder(makeButton(tr("Use the data folder"), "usualBackupFolder")),
      m_restore(makeButton(tr("Restore…"), "restoreBackup"))
{
    m_facts->setObjectName("backups");
    QPushButton *backUp = makeButton(tr("Back up now…"), "backUpNow");
    QPushButton *folder = makeButton(tr("Choose folder…"), "chooseBackupFolder");
    auto *buttons = new WrappingRow;
    buttons->setSpacing(8);
    buttons->addWidget(backUp);
    buttons->addWidget(folder);
    buttons->addWidget(m_usualFolder);
    buttons->addStretch();
    buttons->addWidget(m_restore);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(m_facts);
    layout->addWidget(m_hint);
    layout->addWidget(makeFrame("rule"));
    layout->addLayout(buttons);
    m_usualFolder->hide();

    connect(backUp, &QPushButton::clicked, &actionController, &BackupController::backUp);
    connect(folder, &QPushButton::clicked, &actionController, &BackupController::chooseFolder);
    connect(m_usualFolder, &QPushButton::clicked, &actionController,
            [&actionController] { actionController.setFolder({}); });
    connect(m_restore, &QPushButton::clicked, &actionController, &BackupController::restore);
    connect(&actionController, &BackupController::shelfChanged, this, &BackupPanel::reload);
}

void BackupPanel::reload()
{
    if (isVisible()) {
        m_session.askBackups(this, std::mem_fn(&BackupService::shelf),
                             [this](const BackupShelf &shelf) { showShelf(shelf); });
    }
}

void BackupPanel::forbidRestoring()
{
    m_restore->setEnabled(false);
}

void BackupPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    reload();
}

void BackupPanel::showShelf(const BackupShelf &shelf)
{
    m_facts->setLines(
        {{tr("Folder"), QDir::toNativeSeparators(shelf.folder)},
         {tr("Latest daily"), shelf.automatic.isEmpty()
                                  ? tr("None yet")
                                  : dayAndTimeText(shelf.automatic.first().takenAt)}});
    const QString rule = tr("Every store's records are backed up on each day that the portal runs, "
                            "and the last %1 are kept.")
                             .arg(BackupService::keptDaily);
    m_hint->setText(shelf.isChosen ? rule
                                   : rule + ' '
                                         + tr("This folder is on the same disk as the outbox; one "
                                              "on another drive is safer."));
    if (!shelf.problem.isEmpty()) {
        m_hint->setText(shelf.problem);
    }
    setRole(m_hint, shelf.problem.isEmpty() ? "caption" : "error");
    m_usualFolder->setVisible(shelf.isChosen);
}

} // namespace portal::ui
