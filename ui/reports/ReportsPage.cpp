#include "ui/reports/ReportsPage.h"

#include "core/services/orders/OrderService.h"
#include "ui/reports/DifferencesView.h"
#include "ui/reports/PeriodChoice.h"
#include "ui/reports/TotalsView.h"
#include "ui/widgets/ChipRow.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/SheetFiles.h"

#include <QShowEvent>

using namespace std::chrono_literals;

namespace portal::ui {

ReportsPage::ReportsPage(SessionThread &session)
    : m_session(session),
      m_refresh(1s,
                [this] {
                    if (m_isAddingUp) {
                        m_refresh.request();
                    } else if (isVisible() && !isReconciling()) {
                        loadTotals();
                    }
                }),
      m_period(new PeriodChoice),
      m_views(new ChipRow),
      m_body(new QStackedWidget),
      m_empty(new EmptyState("noReport")),
      m_totals(new TotalsView),
      m_scrolledTotals(scrolling(m_totals)),
      m_differences(new DifferencesView),
      m_scrolledDifferences(scrolling(m_differences))
{
    m_views->setChips(
        {{"totalsView", tr("Totals")}, {"reconcileView", tr("Reconcile with the store")}});
    auto *choices = new QHBoxLayout;
    choices->setContentsMargins(22, 6, 22, 8);
    choices->addWidget(m_views, 1);
    choices->addWidget(m_period);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeHeader());
    column->addLayout(choices);
    column->addWidget(m_body, 1);
    m_body->addWidget(m_empty);
    m_body->addWidget(m_scrolledTotals);
    m_body->addWidget(m_scrolledDifferences);
    setFocusProxy(m_period->findChild<QComboBox *>());

    connect(&session, &SessionThread::outboxChanged, &m_refresh, &Coalescer::request);
    connect(m_period, &PeriodChoice::changed, this, &ReportsPage::begin);
    connect(m_views, &ChipRow::changed, this, &ReportsPage::begin);
    connect(m_differences, &DifferencesView::againChosen, this, &ReportsPage::begin);
    connect(m_differences, &DifferencesView::exportChosen, this, [this] {
        saveFile(tr("Save the differences"), "differences",
                 [found = m_differences->found()](ReportService, const SheetTarget &target) {
                     return ReportService::exportDifferences(target, found);
                 });
    });
}

QWidget *ReportsPage::makeHeader()
{
    QPushButton *steps = makeButton(tr("Export every step…"), "exportSteps");
    QPushButton *trail = makeButton(tr("Export the audit trail…"), "exportTrail", "primary");
    connect(steps, &QPushButton::clicked, this, [this] {
        saveFile(tr("Export every step of this period"), "audit-steps",
                 [days = m_period->days()](ReportService reports, const SheetTarget &target) {
                     return reports.exportSteps(target, days);
                 });
    });
    connect(trail, &QPushButton::clicked, this, [this] {
        saveFile(tr("Export the audit trail of this period"), "audit-trail",
                 [days = m_period->days()](ReportService reports, const SheetTarget &target) {
                     return reports.exportOperations(target, days);
                 });
    });
    return pageHeader(tr("Reports"), tr("What was paid back, through the portal and elsewhere."),
                      {steps, trail});
}

void ReportsPage::setOverview(const Overview &overview)
{
    if (std::exchange(m_overview, overview).profile.uid != overview.profile.uid && isVisible()) {
        begin();
    }
}

void ReportsPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!event->spontaneous()) {
        begin();
    }
}

bool ReportsPage::isReconciling() const
{
    return m_views->chosen() == "reconcileView";
}

void ReportsPage::begin()
{
    m_loading.renew();
    m_isAddingUp = false;
    if (!isReconciling()) {
        showState("clock", tr("Adding up…"));
        loadTotals();
        return;
    }
    showState("clock", tr("Comparing with the store…"), tr("Its orders are updated first."));
    m_session.startIn<void>(
        m_overview.profile.id, m_loading.context(),
        [](Session &session, OpenStore &open, QObject *owner, const Callback<void> &done) {
            OrderService(session, open).updateForComparing(owner, done);
        },
        [this](const Result<void> &read) {
            reconcile(read || !m_overview.copy.readsOffered ? QString() : read.error().message);
        });
}

void ReportsPage::loadTotals()
{
    const DayRange days = m_period->days();
    m_isAddingUp = true;
    m_session.askAside(
        m_overview.profile.id, m_loading.context(),
        [days](Session &session, OpenStore &open) {
            return ReportService(session, open).totals(days);
        },
        [this, days](const Result<Report> &report) {
            m_isAddingUp = false;
            if (!report) {
                showState("alert", tr("Could not read the outbox"), report.error().message);
            } else if (report->isEmpty()) {
                showState("reports", tr("Nothing was paid back in this period"),
                          report->notes().join('\n'));
            } else {
                m_body->setCurrentWidget(m_scrolledTotals);
                m_totals->setReport(*report, days);
            }
        });
}

void ReportsPage::reconcile(const QString &caveat)
{
    m_session.askAside(
        m_overview.profile.id, m_loading.context(),
        [days = m_period->days()](Session &session, OpenStore &open) {
            return ReportService(session, open).reconcile(days);
        },
        [this, caveat](const Result<Reconciliation> &found) {
            if (found) {
                m_body->setCurrentWidget(m_scrolledDifferences);
                m_differences->setFound(*found, caveat);
            } else {
                showState("alert", tr("Nothing could be compared"),
                          found.error().message + '\n' + caveat);
            }
        });
}

void ReportsPage::showState(const QString &icon, const QString &heading, const QString &text)
{
    m_empty->describe(icon, heading, text);
    m_body->setCurrentWidget(m_empty);
}

void ReportsPage::saveFile(
    const QString &title, const QString &name,
    const std::function<Result<qint64>(ReportService, const SheetTarget &)> &write)
{
    const DayRange days = m_period->days();
    const QString period = days.first && days.last ? days.first->toString(Qt::ISODate) + "-to-"
                                                         + days.last->toString(Qt::ISODate)
                                                   : "all";
    chooseSheetToWrite(this, title, name + '-' + period,
                       [this, write, store = m_overview.profile.id](const SheetTarget &target) {
                           m_session.askAside(
                               store, this,
                               [write, target](Session &session, OpenStore &open) {
                                   return write(ReportService(session, open), target);
                               },
                               [this, target](const Result<qint64> &rows) {
                                   emit told(writingStatus(target.path, rows));
                               });
                       });
}

} // namespace portal::ui
