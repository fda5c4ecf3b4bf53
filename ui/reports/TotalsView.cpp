#include "ui/reports/TotalsView.h"

#include "core/text/TallyText.h"
#include "ui/reports/DayChart.h"
#include "ui/widgets/ChipRow.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Table.h"

namespace portal::ui {

TotalsView::TotalsView()
    : m_totals(new Table("currencyTotals", tr("Totals by currency"))),
      m_parts(new Table("taxAndShipping", tr("Tax and shipping by currency"))),
      m_currencies(new ChipRow),
      m_chart(new DayChart),
      m_groupings(new ChipRow),
      m_breakdown(new Table("breakdown", tr("Totals in detail"))),
      m_cutShort(makeParagraph(
          tr("These are the latest %L1. The audit trail has all that the portal sent.")
              .arg(Report::mostListed),
          "caption")),
      m_notes(makeParagraph({}, "caption"))
{
    setProperty("role", "panel");
    m_notes->setObjectName("reportNotes");
    m_groupings->setChips({{nameOf(Grouping::Person), tr("By person")},
                           {nameOf(Grouping::Reason), tr("By reason")},
                           {nameOf(Grouping::Day), tr("By day")},
                           {nameOf(Grouping::Method), tr("By payment method")},
                           {"eachRefund", tr("Each refund")}});
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(22, 4, 22, 18);
    column->setSpacing(10);
    column->addWidget(m_totals);
    column->addWidget(m_parts);
    column->addWidget(m_notes);
    column->addSpacing(4);
    column->addWidget(m_currencies);
    column->addWidget(m_chart);
    column->addSpacing(4);
    column->addWidget(m_groupings);
    column->addWidget(m_breakdown);
    column->addWidget(m_cutShort);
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
    showParts();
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

void TotalsView::showParts()
{
    QList<ReportLine> lines = m_report.lines(Grouping::Currency);
    lines.removeIf(
        [](const ReportLine &line) { return line.currency.isEmpty() || line.tax.count == 0; });
    m_parts->setColumns({{toText(Grouping::Currency)},
                         {tr("Tax in what is settled"), 0, Table::Look::Figure},
                         {tr("Shipping in it, without tax"), 0, Table::Look::Figure}});
    m_parts->setLines(lines.size(), [lines](qsizetype index) {
        const ReportLine &line = lines[index];
        return Table::Line{{line.currency, partText(line.tax), partText(line.shipping)}};
    });
    m_parts->fitLines(int(lines.size()));
    m_parts->setVisible(!lines.isEmpty());
}

void TotalsView::showEachRefund()
{
    constexpr int mostLinesInView = 10;
    using enum Table::Look;
    const Table::Column whole{{}, 1, Whole};
    const Table::Column figure{{}, 1, Figure};
    const Table::Column shared;
    const QList looks{whole,  whole,  shared, whole, figure, figure,
                      figure, shared, whole,  whole, whole};
    QList<Table::Column> columns;
    for (const QString &heading : Report::listHeading()) {
        columns.append(looks.value(columns.size()));
        columns.last().heading = heading;
    }
    const QList<QStringList> lines = m_report.listed();
    m_breakdown->setColumns(columns);
    m_breakdown->setLines(lines.size(),
                          [lines](qsizetype index) { return Table::Line{lines[index]}; });
    m_breakdown->fitLines(mostLinesInView);
}

void TotalsView::showChart()
{
    m_chart->setReport(m_report, m_currencies->chosen(), m_days);
}

void TotalsView::showBreakdown()
{
    const std::optional<Grouping> grouping = fromName<Grouping>(m_groupings->chosen());
    if (grouping) {
        fill(*m_breakdown, *grouping);
    } else {
        showEachRefund();
    }
    m_cutShort->setVisible(!grouping && m_report.listed().size() == Report::mostListed);
}

} // namespace portal::ui
