#pragma once

#include "core/services/team/ApprovalService.h"
#include "core/session/SessionThread.h"
#include "ui/widgets/Parts.h"

#include <QWidget>

class QStackedWidget;

namespace portal::ui {

class EmptyState;
class FactTable;
class RowList;
class TeamController;

/// What waits for a manager, in every store, with what is needed to decide on it.
class ApprovalsPage final : public QWidget
{
    Q_OBJECT

public:
    ApprovalsPage(SessionThread &session, TeamController &controller);

    /// Reads the list again soon, if it is in view.
    void refresh();

signals:
    void operationChosen(const portal::Operation &operation);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeDetails(TeamController &controller);
    void reload();
    void showRequests(const Result<QList<ApprovalRequest>> &requests);
    void open(const QString &id);
    void showQuestion(const ApprovalRequest &request, const ApprovalQuestion &question);

    SessionThread &m_session;
    QList<ApprovalRequest> m_requests;
    std::optional<Operation> m_shown;
    Coalescer m_reload;
    QStackedWidget *m_results;
    RowList *m_list;
    EmptyState *m_empty;
    QLabel *m_title;
    QLabel *m_whyNot;
    FactTable *m_facts;
    QPushButton *m_approve;
    QPushButton *m_decline;
    QWidget *m_details = nullptr;
};

} // namespace portal::ui
