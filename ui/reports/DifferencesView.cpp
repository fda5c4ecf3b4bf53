#include "ui/reports/DifferencesView.h"

#include "ui/widgets/FactTable.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Table.h"

namespace portal::ui {

DifferencesView::DifferencesView()
    : m_result(new Notice("reconcileResult")),
      m_totals(new FactTable(FactTable::Look::Facts)),
      m_table(new Table("differences", tr("Differences")))
{
    using enum Table::Look;
    setProperty("role", "panel");
    m_table->setMinimumHeight(160);
    m_totals->setObjectName("reconcileTotals");
    m_table->setColumns({{tr("Order"), 9},
                         {tr("Difference"), 10, Pill},
                         {tr("Here"), 8, Figure},
                         {tr("In the store"), 8, Figure},
                         {tr("Charged"), 8, Figure},
                         {tr("Detail"), 0, Paragraph}});
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(22, 4, 22, 12);
    column->setSpacing(10);
    column->addWidget(m_result);
    column->addWidget(m_totals);
    column->addWidget(m_table, 100);
    column->addStretch(1);
    connect(m_result->addButton(tr("Compare again"), "compareAgain"), &QPushButton::clicked, this,
            &DifferencesView::againChosen);
    connect(m_result->addButton(tr("Save the list…"), "saveDifferences"), &QPushButton::clicked,
            this, &DifferencesView::exportChosen);
}

void DifferencesView::setFound(const Reconciliation &found, const QString &caveat)
{
    m_found = found;
    Status status = reconciliationStatus(found);
    if (!caveat.isEmpty()) {
        status = {status.label, Tone::Attention,
                  tr("%1 They could not be updated: %2").arg(status.explanation, caveat)};
    }
    m_result->showStatus(status);
    m_totals->setLines(totalsOf(found));
    m_table->setVisible(!found.differences.isEmpty());
    m_table->setLines(found.differences.size(), [all = found.differences](qsizetype index) {
        return Table::Line{cellsOf(all[index]), differenceStatus(all[index].kind).tone};
    });
}

} // namespace portal::ui
