#pragma once

#include "core/session/SessionThread.h"
#include "core/views/Overview.h"
#include "ui/shell/Preferences.h"
#include "ui/widgets/Parts.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace portal::ui {

class QuitController;
class BackupController;
class EmptyState;
class ActionController;
class Menus;
class MessageBars;
class StoreController;
class TeamController;
class WelcomePage;
class Workspace;

/// Puts the parts together, and keeps track of which store they show.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    /// Opens on the store named `firstStore`, or else on the one that was shown last.
    explicit MainWindow(SessionThread &session, const QString &firstStore = {});

    /// Takes the answers that have come so far, and shows the window for the first time.
    void launch();

    /// Puts a bar across the top, above every page.
    void setBanner(QWidget *banner);

    /// Stops stores from being connected, changed or removed in this window.
    void lockStores();

    /// Ends the shown store's back-offs and pauses, and updates its orders.
    void tryNow();

    /// Shows the window, from the background too, and the store of that name if there is one.
    void bringForward(const QString &storeName = {});

    void setDesktopScheme(theme::Scheme scheme);
    void showMessage(const Status &status);

signals:
    void demoWanted();
    void notificationWanted(const portal::Status &status);

    /// The person has quit, or the sending in the background is over.
    void finished();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void connectParts();
    void connectBackups();
    void connectMenus();
    QWidget *welcome();
    void connectStore();
    void reload();
    void takeOverview(const Result<SessionOverview> &overview);
    void showStore(StoreId store);
    void showNextStore();
    const Overview *shownStore() const;

    SessionThread &m_session;
    Preferences m_preferences;
    theme::Appearance m_appearance;
    SessionOverview m_overview;
    StoreId m_store;
    QString m_wantedStore;
    bool m_isFinished = false;
    Coalescer m_reload;

    TeamController *m_teamController;
    ActionController *m_actionController;
    StoreController *m_storeController;
    BackupController *m_backupController;
    QuitController *m_quitController;
    Menus *m_menus;
    QVBoxLayout *m_column;
    MessageBars *m_bars;
    QStackedWidget *m_body;
    EmptyState *m_obstacle;
    WelcomePage *m_welcome = nullptr;
    Workspace *m_workspace;
};

} // namespace portal::ui
