#include "ui/reports/TotalsView.h"

#include "core/text/TallyText.h"
#include "ui/reports/DayChart.h"
#include "ui/widgets/ChipRow.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Table.h"

namespace portal::ui {

TotalsView::TotalsView()
    : m_totals(new Table("currencyTotals", tr("Totals by currency"))),
      m_currencies(new ChipRow),
      m_chart(new DayChart),
      m_groupings(new ChipRow),
      m_breakdown(new Table("breakdown", tr("Totals in detail"))),
      m_notes(makeParagraph({}, "caption"))
{
    setProperty("role", "panel");
    m_notes->setObjectName("reportNotes");
    m_groupings->setChips({{nameOf(Grouping::Person), tr("By person")},
                           {nameOf(Grouping::Reason), tr("By reason")},
                           {nameOf(Grouping::Day), tr("By day")}});
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(22, 4, 22, 18);
    column->setSpacing(10);
    column->addWidget(m_totals);
    column->addWidget(m_notes);
    column->addSpacing(4);
    column->addWidget(m_currencies);
    column->addWidget(m_chart);
    column->addSpacing(4);
    column->addWidget(m_groupings);
    column->addWidget(m_breakdown);
    column->addStretch();
    connect(m_currencies, &ChipRow::changed, this, &TotalsView::showChart);
    connect(m_groupings, &ChipRow::changed, this, &TotalsView::showBreakdown);
}

void TotalsView::setReport(const Report &report, const DayRange &days)
{
    if (report == m_report && days == m_days) {
        return;
    }
    m_report = report;
    m_days = days;
    QList<ReportLine> currencies = report.lines(Grouping::Currency);
    // The chart opens on the currency with the most operations.
    std::ranges::stable_sort(currencies, std::greater(), &ReportLine::count);
    QList<ChipRow::Chip> chips;
    for (const ReportLine &line : std::as_const(currencies)) {
        if (!line.currency.isEmpty()) {
            chips.append({line.currency, line.currency});
        }
    }
    m_currencies->setChips(chips);
    m_chart->setVisible(!chips.isEmpty());
    m_notes->setText(report.notes().join(' '));
    fill(*m_totals, Grouping::Currency);
    showChart();
    showBreakdown();
}

void TotalsView::fill(Table &table, Grouping grouping)
{
    constexpr int mostLinesInView = 400;
    QList<Table::Column> columns{{toText(grouping)}, {tr("Count"), 7, Table::Look::Figure}};
    for (const Tally tally : m_report.shownTallies()) {
        columns.append({toText(tally), 0, Table::Look::Figure});
    }
    const QList<ReportLine> lines = m_report.lines(grouping);
    table.setColumns(columns);
    table.setLines(lines.size(), [report = m_report, lines, grouping](qsizetype index) {
        return Table::Line{report.cellsOf(lines[index], grouping)};
    });
    table.fitLines(mostLinesInView);
}

void TotalsView::showChart()
{
    m_chart->setReport(m_report, m_currencies->chosen(), m_days);
}

void TotalsView::showBreakdown()
{
    fill(*m_breakdown, fromName<Grouping>(m_groupings->chosen()).value_or(Grouping::Person));
}

} // namespace portal::ui
