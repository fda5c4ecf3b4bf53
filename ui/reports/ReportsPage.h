#pragma once

#include "core/base/CancelToken.h"
#include "core/services/reports/ReportService.h"
#include "core/session/SessionThread.h"
#include "core/views/Overview.h"
#include "ui/widgets/Parts.h"

#include <QStackedWidget>

namespace portal::ui {

class ChipRow;
class DifferencesView;
class EmptyState;
class PeriodChoice;
class TotalsView;

/// A store's books for a range of days: totals, the audit trail, and differences from the store.
class ReportsPage final : public QWidget
{
    Q_OBJECT

public:
    explicit ReportsPage(SessionThread &session);

    void setOverview(const Overview &overview);

signals:
    void told(const portal::Status &status);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeHeader();
    bool isReconciling() const;
    void begin();
    void loadTotals();
    void reconcile(const QString &caveat);
    void showState(const QString &icon, const QString &heading, const QString &text = {});
    void
    saveFile(const QString &title, const QString &name,
             const std::function<Result<qint64>(ReportService, const SheetTarget &target)> &write);

    SessionThread &m_session;
    Overview m_overview;
    CancelToken m_loading; ///< owns the answers that are waited for
    bool m_isAddingUp = false;
    Coalescer m_refresh;
    PeriodChoice *m_period;
    ChipRow *m_views;
    QStackedWidget *m_body;
    EmptyState *m_empty;
    TotalsView *m_totals;
    QWidget *m_scrolledTotals;
    DifferencesView *m_differences;
    QWidget *m_scrolledDifferences;
};

} // namespace portal::ui
