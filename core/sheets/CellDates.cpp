#include "core/sheets/CellDates.h"

#include <QLocale>
#include <QRegularExpression>

namespace portal {
namespace {

/// 0 for a word that is no English month.
int monthNamed(const QString &word)
{
    for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive)) {
            return month;
        }
    }
    return 0;
}

QDate dayIn(const QString &text, DateOrder order)
{
    static const QRegularExpression part(R"((\d+)(?:st|nd|rd|th)?|[A-Za-z]+)");
    QStringList numbers;
    int month = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            numbers << match.captured(1);
        } else {
            month = std::max(month, monthNamed(match.captured()));
        }
    }
    if (numbers.size() != (month == 0 ? 3 : 2)) {
        return {};
    }
    const bool isYearFirst = numbers.first().size() == 4;
    const QString yearText = isYearFirst ? numbers.takeFirst() : numbers.takeLast();
    const int year = yearText.toInt() + (yearText.size() <= 2 ? 2000 : 0);
    // Any other is a slip, or a program's way to say "no date", as 0001-01-01 and 9999-12-31 are.
    if (year < 1950 || year >= 2200) {
        return {};
    }
    if (month == 0) {
        // Nobody puts the month first in a date with full stops.
        const bool isMonthFirst =
            isYearFirst || (order == DateOrder::MonthFirst && !text.contains('.'));
        month = (isMonthFirst ? numbers.takeFirst() : numbers.takeLast()).toInt();
    }
    return {year, month, numbers.first().toInt()};
}

QDateTime timeOn(QDate day, QTime time, const std::optional<QTimeZone> &zone)
{
    return zone ? QDateTime(day, time, *zone) : QDateTime(day, time);
}

QDateTime fromDayCount(double days, const std::optional<QTimeZone> &zone)
{
    constexpr int secondsPerDay = 86'400;
    if (days < 20'000 || days > 100'000) {
        return {};
    }
    const qint64 seconds = qRound64(days * secondsPerDay);
    return timeOn(spreadsheetDayZero().addDays(seconds / secondsPerDay),
                  QTime(0, 0).addSecs(int(seconds % secondsPerDay)), zone);
}

QDateTime fromWords(const QString &cell, DateOrder order, const std::optional<QTimeZone> &zone)
{
    static const QRegularExpression clock(
        R"((?:T|\s)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*([AP]M)?\s*(Z|UTC|GMT)?\s*(?:([+-])(\d\d):?(\d\d)?)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = clock.match(cell);
    const QDate day = dayIn(cell.chopped(match.capturedLength()), order);
    if (!match.hasMatch()) {
        return day.startOfDay();
    }
    const auto number = [&](int group) { return match.captured(group).toInt(); };
    const int hour = match.hasCaptured(4)
                         ? number(1) % 12 + (match.captured(4).toUpper() == "PM" ? 12 : 0)
                         : number(1);
    const QTime time(hour, number(2), number(3));
    if (!time.isValid()) {
        return {};
    }
    if (!match.hasCaptured(5) && !match.hasCaptured(6)) {
        return timeOn(day, time, zone);
    }
    const int minutesEast = (number(7) * 60 + number(8)) * (match.captured(6) == "-" ? -1 : 1);
    return QDateTime(day, time, Qt::UTC).addSecs(qint64(-60) * minutesEast);
}

} // namespace

std::optional<QTimeZone> zoneOfHeading(const QString &name)
{
    static const QRegularExpression offset(R"((?:UTC|GMT)(?![a-z])\s*(?:([+-])(\d\d?):?(\d\d)?)?)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression place(R"([A-Z][a-z]+(?:/[A-Za-z_-]+)+)");
    if (const QRegularExpressionMatch match = offset.match(name); match.hasMatch()) {
        const int minutes = match.captured(2).toInt() * 60 + match.captured(3).toInt();
        return QTimeZone(minutes * (match.captured(1) == "-" ? -60 : 60));
    }
    const QByteArray id = place.match(name).captured().toLatin1();
    return !id.isEmpty() && QTimeZone::isTimeZoneIdAvailable(id) ? std::optional(QTimeZone(id))
                                                                 : std::nullopt;
}

std::optional<Instant> timeIn(const QString &cell, DateOrder order,
                              const std::optional<QTimeZone> &zone)
{
    const QString text = cell.left(100).simplified();
    const double days = text.toDouble();
    const QDateTime time = days > 0 ? fromDayCount(days, zone) : fromWords(text, order, zone);
    return time.isValid() ? std::optional(fromEpochMs(time.toMSecsSinceEpoch())) : std::nullopt;
}

} // namespace portal
