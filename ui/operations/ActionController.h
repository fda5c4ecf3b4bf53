#pragma once

#include "core/services/actions/RefundService.h"
#include "core/services/actions/ReturnService.h"
#include "core/session/SessionThread.h"
#include "core/views/Receipt.h"

#include <QWidget>

namespace portal::ui {

class TeamController;

/// Runs an action from its click, through its dialog, to the session. Only one runs at a time, so a
/// double click counts once. An action keeps the order that it began with, whatever the page shows
/// later.
class ActionController final : public QObject
{
    Q_OBJECT

public:
    ActionController(SessionThread &session, TeamController &team, QWidget *window);

    /// For what is done to a colleague's operation.
    TeamController &team() const { return m_team; }

    /// For a refund, a cancellation or a new return.
    void ask(StoreId store, Action action, const OrderId &order);
    void askAgain(const Operation &operation);
    void receive(StoreId store, const OrderId &order, const QString &returnId);
    void withdraw(const Operation &operation);

    /// As withdraw(), but never turned away by another action: the seconds count.
    void undo(const Operation &operation);
    void setPaused(const Operation &operation, bool paused);
    void resolve(const Operation &operation, Decision decision);
    /// Asks what a status word means in that store.
    void explainStatus(StoreId store, const QString &status);
    void showEvidence(const OperationRecord &record);
    void saveReceipt(const Operation &operation);

signals:
    void began();

    /// The person has said yes, and can move on while it is being saved. Either saved() or
    /// failed() follows.
    void confirmed(const portal::Intent &intent);
    void saved(const portal::Operation &operation);

    /// For what the outbox will not show, such as a replay.
    void answered(const portal::Operation &subject, const portal::Status &status);

    /// Names its subject, since another order may be open by now.
    void failed(const portal::Status &status);

private:
    bool begin(const QString &headingOfFailure);
    void change(StoreId store, const std::function<Result<Operation>(OutboxService)> &job);
    void chooseRefund(const RefundForm &form);
    void pickItems(StoreId store, const ReturnForm &form);
    QString lastReasonFor(const Confirmation &question) const;
    void take(const Result<Proposal> &proposal);
    void confirm(const Proposal &proposal);
    void save(const Proposal &proposal, const Consent &consent, const QString &reason,
              const QString &note);
    void chooseReceiptFile(const Operation &operation, const Receipt &receipt);
    void confirm(const Operation &operation, Decision decision, const Confirmation &question);
    void endSaving(const Result<Saved> &result);
    void end(const std::optional<Error> &error);

    SessionThread &m_session;
    TeamController &m_team;
    QWidget *m_window;
    bool m_isBusy = false;
    QString m_headingOfFailure;
    QString m_lastReason;
    QString m_receiptFolder;
    QHash<qint64, QString> m_unsavedNotes; ///< so that a refused decision need not be typed again
};

} // namespace portal::ui
