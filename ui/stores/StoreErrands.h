#pragma once

#include "core/services/stores/ConnectStore.h"
#include "core/session/DeskThread.h"
#include "ui/stores/StoreDialog.h"

namespace portal::ui {

/// Carries what a person asks of a whole store to the desk, through a dialog where there is one.
class StoreErrands final : public QObject
{
    Q_OBJECT

public:
    StoreErrands(DeskThread &desk, QWidget *window);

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

    DeskThread &m_desk;
    QWidget *m_window;
};

} // namespace portal::ui
