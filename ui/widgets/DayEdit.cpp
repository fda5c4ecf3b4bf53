#include "ui/widgets/DayEdit.h"

#include <QCalendarWidget>
#include <QRegularExpression>
#include <QTextCharFormat>

namespace portal::ui {

DayEdit::DayEdit(const QString &objectName, const QString &accessibleName, QDate day)
    : QDateEdit(day)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setCalendarPopup(true);
    setDisplayFormat(
        locale().dateFormat(QLocale::ShortFormat).replace(QRegularExpression("y+"), "yyyy"));
}

void DayEdit::showEvent(QShowEvent *event)
{
    QDateEdit::showEvent(event);
    // Qt paints weekends red, which here means a refusal. This builds the calendar, so it is kept
    // out of the launch.
    for (const auto weekday : {Qt::Saturday, Qt::Sunday}) {
        calendarWidget()->setWeekdayTextFormat(weekday, {});
    }
}

} // namespace portal::ui
