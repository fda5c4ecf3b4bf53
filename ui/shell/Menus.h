#pragma once

#include "core/text/Status.h"

#include <QMenuBar>

namespace portal::ui {

enum class MenuItem {
    ConnectStore,
    Quit,
    Find,
    Refund,
    Cancel,
    Undo,
    CopyStatus,
    SaveReceipt,
    ShowEvidence,
    UpdateOrders,
    SendNow,
    PauseStore,
    NextStore,
    OrdersPage,
    OutboxPage,
    SettingsPage,
    ShowAlert,
    Shortcuts,
    Log,
    About,
    BackUp,
    Restore,
    BatchFromFile,
    BatchFromPaste,
    ImportOrders,
    BatchesPage,
    ReportsPage,
    Return,
    JoinTeam,
    ApprovalsPage,
    AddNote,
    OpenInStore,
    EraseCustomer,
};

/// Every command and its shortcut, stated once: the help sheet is read from here.
class Menus final : public QMenuBar
{
    Q_OBJECT

public:
    struct Section
    {
        QString heading;
        QList<LabelledText> keys;
    };

    explicit Menus(const QString &dataDir);

    QAction *operator[](MenuItem item) const { return m_actions.value(item); }

    /// Turns off what needs a store, while none is connected.
    void setHasStore(bool hasStore);

    QList<Section> shortcuts() const;

private:
    void add(QMenu *menu, MenuItem item, const QString &text, const QKeySequence &keys = {});

    QMap<MenuItem, QAction *> m_actions;
    QActionGroup *m_needStore;
};

} // namespace portal::ui
