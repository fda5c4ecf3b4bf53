#pragma once

#include "core/base/DayRange.h"
#include "core/domain/books/Tally.h"
#include "core/domain/order/Order.h"
#include "core/reports/RefundDetails.h"

namespace portal {

enum class Grouping { Currency, Day, Reason, Person, Method };
template<>
inline constexpr auto enumNames<Grouping> =
    std::array{"currency", "day", "reason", "person", "method"};

/// One currency's amounts for one day, reason or person, or for them all.
struct ReportLine
{
    QString name;     ///< a day is "2030-01-31"
    QString currency; ///< empty for the amounts that are not known
    std::map<Tally, Sum> sums;
    Sum tax; ///< in what is settled, like the shipping
    Sum shipping;

    Sum sum(Tally tally) const { return sums.contains(tally) ? sums.at(tally) : Sum(); }
    qint64 count() const;
    bool operator==(const ReportLine &) const = default;
};

/// The totals of a range of days.
class Report final
{
public:
    static constexpr qsizetype mostListed = 400;

    void add(const BookEntry &entry, const std::optional<Order> &order = {});
    /// Adds what the store has paid back on those days without one of `operations`, which are this
    /// outbox's on the order.
    void addOthers(const Order &order, const QList<Operation> &operations, const DayRange &days);

    /// By name, then currency.
    QList<ReportLine> lines(Grouping grouping) const { return m_lines.value(grouping).values(); }
    QList<ReportLine> lines(Grouping grouping, const QString &currency) const;

    bool isEmpty() const { return m_lines.isEmpty(); }
    qint64 count(Tally tally) const { return m_counts.value(tally); }

    /// Those that have a column.
    QList<Tally> shownTallies() const;
    /// The line's name for people, its count, and its sum for each of those.
    QStringList cellsOf(const ReportLine &line, Grouping grouping) const;

    /// The latest refunds one by one, newest first, under listHeading().
    QList<QStringList> listed() const;
    static QStringList listHeading();

    bool operator==(const Report &) const = default;

    /// The time zone, and whatever else bears on reading the figures.
    QStringList notes() const;

private:
    void add(Tally tally, const Expectation &amount, Instant at, const QString &reason,
             const QString &person, const RefundDetails &details);

    void list(Instant at, const QStringList &cells);

    QMap<Grouping, QMap<std::pair<QString, QString>, ReportLine>> m_lines;
    QMap<Tally, qint64> m_counts;
    qint64 m_settledWithoutAmount = 0;
    qint64 m_others = 0;
    QMultiMap<Instant, QStringList> m_listed;
};

/// "$12.30", "$12.30; not known for 2".
QString partText(const Sum &part);

/// "Day", "Reason".
QString toText(Grouping grouping);

} // namespace portal
