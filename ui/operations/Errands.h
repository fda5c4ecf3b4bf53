#pragma once

#include "core/desk/AskForAction.h"
#include "core/desk/DeskThread.h"
#include "core/desk/ManageOutbox.h"

#include <QWidget>

namespace portal::ui {

/// Carries a click through its dialog to the desk, one at a time, so that a double click is one.
/// An errand keeps the order that it began with, whatever the page shows by the time it ends.
class Errands final : public QObject
{
    Q_OBJECT

public:
    Errands(DeskThread &desk, QWidget *page);

    void ask(StoreId store, Action action, const OrderId &order);
    void withdraw(const Operation &operation);
    void setPaused(const Operation &operation, bool paused);
    void resolve(const Operation &operation, Decision decision, const std::optional<Order> &order);

signals:
    void began();

    /// For what the outbox will not show: a replay, or the reason that nothing was saved.
    void answered(const portal::Status &status);

private:
    bool begin();
    void change(StoreId store, const std::function<Result<Operation>(ManageOutbox)> &job);
    void confirm(const Proposal &proposal);
    void endWith(const Result<Saved> &saved);
    void end(const std::optional<Error> &error);

    DeskThread &m_desk;
    QWidget *m_page;
    bool m_isBusy = false;
    QHash<qint64, QString> m_unsavedNotes; ///< so that a refused decision need not be typed again
};

} // namespace portal::ui
