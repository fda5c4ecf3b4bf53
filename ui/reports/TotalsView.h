#pragma once

#include "core/services/reports/ReportService.h"

#include <QFrame>
#include <QLabel>

namespace portal::ui {

class ChipRow;
class DayChart;
class Table;

/// A report: each currency's totals, a chart, and then totals by some grouping or each refund.
class TotalsView final : public QFrame
{
    Q_OBJECT

public:
    TotalsView();

    void setReport(const Report &report, const DayRange &days);

private:
    void fill(Table &table, Grouping grouping);
    void showParts();
    void showEachRefund();
    void showChart();
    void showBreakdown();

    Report m_report;
    DayRange m_days;
    Table *m_totals;
    Table *m_parts;
    ChipRow *m_currencies;
    DayChart *m_chart;
    ChipRow *m_groupings;
    Table *m_breakdown;
    QLabel *m_cutShort;
    QLabel *m_notes;
};

} // namespace portal::ui
