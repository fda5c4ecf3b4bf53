#pragma once

#include "core/views/Overview.h"
#include "ui/settings/LanguageChoice.h"
#include "ui/settings/SavedField.h"
#include "ui/theme/Appearance.h"

namespace portal::ui {

class BackupController;
class BackupPanel;
class FactTable;
class StoreController;
class TeamController;
class TeamPanel;

/// What belongs to the person, to the store that is shown, and to the data folder.
class SettingsPage final : public QWidget
{
    Q_OBJECT

public:
    SettingsPage(SessionThread &session, StoreController &storeController,
                 TeamController &teamController, BackupController &backupController,
                 theme::Choice appearance);

    void setOverview(const Overview &store, const SessionOverview &session);

    /// For the demo, whose window must never hold a real store.
    void lockStores();

signals:
    void changed();
    void appearanceChosen(portal::theme::Choice choice);

private:
    QWidget *makePersonCard(theme::Choice appearance);
    QWidget *makeStoreCard();
    QWidget *makeStoreButtons(StoreController &storeController);

    StoreProfile m_store;
    LanguageBox *m_language;
    LanguageBox *m_customersLanguage;
    SavedField *m_clerkName;
    SavedField *m_limit;
    SavedField *m_reasons;
    QLabel *m_storeName;
    FactTable *m_connection;
    QWidget *m_storeButtons;
    BackupPanel *m_backups;
    TeamPanel *m_team;
};

} // namespace portal::ui
