#include "ui/widgets/DayFilter.h"

#include "ui/widgets/DayEdit.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {
namespace {

constexpr int chosenDays = -1;

} // namespace

DayFilter::DayFilter(const QString &accessibleName, QObject *parent)
    : QObject(parent),
      m_box(makeComboBox("dateFilter", accessibleName)),
      m_range(new QWidget),
      m_first(new DayEdit("firstDay", tr("From"), QDate::currentDate().addMonths(-1))),
      m_last(new DayEdit("lastDay", tr("to"), QDate::currentDate()))
{
    m_box->setProperty("role", "filter");
    m_box->addItem(tr("Any date"), 0);
    m_box->addItem(tr("Today"), 1);
    m_box->addItem(tr("Last 7 days"), 7);
    m_box->addItem(tr("Last 30 days"), 30);
    m_box->addItem(tr("Between…"), chosenDays);
    auto *row = new QHBoxLayout(m_range);
    row->setContentsMargins({});
    for (DayEdit *edit : {m_first, m_last}) {
        row->addWidget(makeLabel(edit->accessibleName(), "muted"));
        row->addWidget(edit);
        connect(edit, &QDateEdit::dateChanged, this, &DayFilter::changed);
    }
    row->addStretch();
    m_range->hide();
    connect(m_box, &QComboBox::currentIndexChanged, this, [this] {
        m_range->setVisible(m_box->currentData() == chosenDays);
        emit changed();
    });
}

DayRange DayFilter::days() const
{
    const int count = m_box->currentData().toInt();
    if (count == chosenDays) {
        return {std::min(m_first->date(), m_last->date()),
                std::max(m_first->date(), m_last->date())};
    }
    return count > 0 ? DayRange{.first = QDate::currentDate().addDays(1 - count)} : DayRange();
}

} // namespace portal::ui
