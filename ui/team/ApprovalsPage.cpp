#include "ui/team/ApprovalsPage.h"

#include "core/base/Clock.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "core/text/TallyText.h"
#include "core/text/TimeText.h"
#include "ui/team/TeamController.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/RowList.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>

namespace portal::ui {

using namespace std::chrono_literals;

namespace {

QString rowIdOf(const ApprovalRequest &request)
{
    return QString::number(request.first.id);
}

} // namespace

ApprovalsPage::ApprovalsPage(SessionThread &session, TeamController &controller)
    : m_session(session),
      m_reload(50ms, [this] { reload(); }),
      m_results(new QStackedWidget),
      m_list(new RowList("approvalList", ApprovalsPage::tr("Requests"))),
      m_empty(new EmptyState("noApprovals")),
      m_title(makeParagraph({}, "title")),
      m_whyNot(makeParagraph({}, "muted")),
      m_facts(new FactTable(FactTable::Look::Facts, 120)),
      m_approve(makeButton(ApprovalsPage::tr("Approve…"), "approve", "primary")),
      m_decline(makeButton(ApprovalsPage::tr("Decline…"), "decline"))
{
    m_results->addWidget(m_empty);
    m_results->addWidget(m_list);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(listWithDetails(
        "approvalsDivider",
        pageHeader(
            ApprovalsPage::tr("Approvals"),
            ApprovalsPage::tr("What waits for a manager. Enter approves, and Delete declines."),
            {}),
        m_results, makeDetails(controller)));
    setFocusProxy(m_list);

    connect(m_list, &RowList::chosen, this, &ApprovalsPage::open);
    connect(m_list, &RowList::activated, m_approve, &QPushButton::click);
    connect(new QShortcut(QKeySequence::Delete, m_list, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, m_decline, &QPushButton::click);
}

QWidget *ApprovalsPage::makeDetails(TeamController &controller)
{
    m_title->setObjectName("approvalTitle");
    m_facts->setObjectName("approvalFacts");
    QPushButton *showOrder = makeButton(tr("Show the order"), "showOrder", "link");
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_approve);
    buttons->addWidget(m_decline);
    buttons->addStretch();
    buttons->addWidget(showOrder);

    m_details = new QWidget;
    auto *column = new QVBoxLayout(m_details);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(m_title);
    column->addWidget(m_facts);
    column->addWidget(m_whyNot);
    column->addLayout(buttons);
    m_details->hide();

    const auto onClick = [this](const QPushButton *button,
                                const std::function<void(const Operation &)> &task) {
        connect(button, &QPushButton::clicked, this, [this, task] {
            if (m_shown) {
                task(*m_shown);
            }
        });
    };
    onClick(m_approve, [&controller](const Operation &shown) { controller.approve(shown); });
    onClick(m_decline, [&controller](const Operation &shown) { controller.decline(shown); });
    onClick(showOrder, [this](const Operation &shown) { emit operationChosen(shown); });

    QFrame *panel = makeFrame("panel");
    auto *outer = new QVBoxLayout(panel);
    outer->setContentsMargins(24, 18, 24, 18);
    outer->addWidget(m_details);
    outer->addStretch();
    return scrolling(panel);
}

void ApprovalsPage::refresh()
{
    if (isVisible()) {
        m_reload.request();
    }
}

void ApprovalsPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    reload();
}

void ApprovalsPage::reload()
{
    m_session.ask(
        this, ApprovalService::waiting,
        [this](const Result<QList<ApprovalRequest>> &requests) { showRequests(requests); });
}

void ApprovalsPage::showRequests(const Result<QList<ApprovalRequest>> &requests)
{
    m_requests = requests.value_or(QList<ApprovalRequest>());
    const Instant now = SystemClock().now();
    QList<Row> rows;
    for (const ApprovalRequest &request : std::as_const(m_requests)) {
        QStringList remarks{askerText(request.first), ageText(request.first.askedAt, now),
                            reasonText(request.first.reason)};
        remarks.removeAll(QString());
        rows.append({.id = rowIdOf(request),
                     .title = titleOf(request),
                     .subtitle = remarks.join("  ·  "),
                     .amount = toText(request.sums),
                     .status = operationStatus(request.first)});
    }
    m_list->setRows(rows);
    if (requests) {
        m_empty->describe(
            "approvals", tr("Nothing waits for approval"),
            tr("A request above a member's limit appears here, for a manager to decide on."));
    } else {
        m_empty->describe("alert", tr("Could not read the outbox"), requests.error().message);
    }
    const bool hadFocus = m_results->hasFocus() || m_empty->hasFocus() || !window()->focusWidget()
                          || !window()->focusWidget()->isVisible();
    m_results->setCurrentWidget(rows.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
    if (hadFocus && !rows.isEmpty()) {
        m_list->setFocus();
    }
    const bool isStillThere = std::ranges::count(rows, m_list->currentId(), &Row::id) > 0;
    open(isStillThere ? m_list->currentId() : rows.value(0).id);
}

void ApprovalsPage::open(const QString &id)
{
    m_list->setCurrentId(id);
    const auto found = std::ranges::find(std::as_const(m_requests), id, rowIdOf);
    if (found == m_requests.cend() || (m_shown && m_shown->id != found->first.id)) {
        m_shown.reset();
        m_details->hide();
    }
    if (found == m_requests.cend()) {
        return;
    }
    m_session.ask(
        found->first.store, this,
        [key = found->first.key](Session &session, OpenStore &store) {
            return ApprovalService(session, store).question(key);
        },
        [this, request = *found](const Result<ApprovalQuestion> &question) {
            if (question && m_list->currentId() == rowIdOf(request)) {
                showQuestion(request, *question);
            }
        });
}

void ApprovalsPage::showQuestion(const ApprovalRequest &request, const ApprovalQuestion &question)
{
    m_shown = request.first;
    m_title->setText(titleOf(request));
    m_facts->setLines(question.approving.facts);
    showText(m_whyNot, question.whyNot);
    m_approve->setEnabled(question.whyNot.isEmpty());
    m_decline->setEnabled(question.whyNot.isEmpty());
    m_details->show();
}

} // namespace portal::ui
