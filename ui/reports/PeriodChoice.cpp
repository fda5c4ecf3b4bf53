#include "ui/reports/PeriodChoice.h"

#include "ui/widgets/DayEdit.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {
namespace {

enum class Period { ThisMonth, LastMonth, Today, LastWeek, AllTime, Between };

QDate firstOfMonth()
{
    const QDate today = QDate::currentDate();
    return today.addDays(1 - today.day());
}

} // namespace

PeriodChoice::PeriodChoice()
    : m_period(makeComboBox("period", tr("Period"))),
      m_first(new DayEdit("periodFirst", tr("From"), firstOfMonth())),
      m_last(new DayEdit("periodLast", tr("to"), QDate::currentDate()))
{
    m_period->addItems({tr("This month"), tr("Last month"), tr("Today"), tr("Last 7 days"),
                        tr("All time"), tr("Between…")});
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_period);
    for (DayEdit *edit : {m_first, m_last}) {
        row->addWidget(edit);
        edit->hide();
        connect(edit, &QDateEdit::dateChanged, this, &PeriodChoice::changed);
    }
    connect(m_period, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_first->setVisible(Period(index) == Period::Between);
        m_last->setVisible(Period(index) == Period::Between);
        emit changed();
    });
}

DayRange PeriodChoice::days() const
{
    const QDate today = QDate::currentDate();
    switch (Period(m_period->currentIndex())) {
    case Period::ThisMonth:
        return {firstOfMonth(), firstOfMonth().addMonths(1).addDays(-1)};
    case Period::LastMonth:
        return {firstOfMonth().addMonths(-1), firstOfMonth().addDays(-1)};
    case Period::Today:
        return {today, today};
    case Period::LastWeek:
        return {today.addDays(-6), today};
    case Period::Between:
        return {std::min(m_first->date(), m_last->date()),
                std::max(m_first->date(), m_last->date())};
    case Period::AllTime:
        break;
    }
    return {};
}

} // namespace portal::ui
