#pragma once

#include "core/views/Overview.h"
#include "ui/operations/ActionController.h"
#include "ui/widgets/Parts.h"

#include <QDeadlineTimer>

namespace portal::ui {

class StatusPill;

/// Follows the operation that was saved last: first the seconds left to undo it, then for a moment
/// what became of it. So a clerk who has moved on to the next order still sees both.
class UndoToast final : public QFrame
{
    Q_OBJECT

public:
    UndoToast(SessionThread &session, ActionController &actionController);

    /// Works while the toast shows. Once it is too late, the answer says so.
    void undo();

    /// An order's number means another order in another store, so there the toast names its own.
    void setStores(const QList<Overview> &stores, StoreId shown);

signals:
    void undoableChanged(bool isUndoable);

private:
    bool isSaving() const { return m_ticker.isActive() && m_operation.id == 0; }
    void await(const Intent &intent);
    void follow(const Operation &operation);
    void reload();
    void refresh();

    SessionThread &m_session;
    ActionController &m_actionController;
    Operation m_operation;
    QHash<qint64, QString> m_storesNotShown;
    bool m_isUndoWanted = false;
    QDeadlineTimer m_hold;
    QDeadlineTimer m_stay;
    QTimer m_ticker;
    Coalescer m_reload;

    QLabel *m_text;
    StatusPill *m_pill;
    QPushButton *m_undo;
};

} // namespace portal::ui
