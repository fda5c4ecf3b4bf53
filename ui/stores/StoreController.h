#pragma once

#include "core/services/stores/ConnectService.h"
#include "core/session/SessionThread.h"
#include "ui/stores/StoreDialog.h"

namespace portal::ui {

/// Carries what a person asks of a whole store to the session, through a dialog where there is one.
class StoreController final : public QObject
{
    Q_OBJECT

public:
    StoreController(SessionThread &session, QWidget *window);

    /// With a `clerkName` it asks for the person's name too, starting from that one.
    void connectStore(const std::optional<QString> &clerkName = {});
    void edit(const StoreProfile &store);
    void replaceKey(const StoreProfile &store);
    void remove(const StoreProfile &store);

    /// Ends the store's back-offs and pauses, and updates its orders.
    void sendNow(StoreId store);
    void setPaused(StoreId store, bool paused);

signals:
    void changed();
    void connected(const portal::ConnectedStore &store);
    void failed(const portal::Status &status);

private:
    void openDialog(StoreDialog::Purpose purpose, const StoreForm &form);
    void report(const QString &headingOfFailure, const Result<void> &result);

    SessionThread &m_session;
    QWidget *m_window;
};

} // namespace portal::ui
