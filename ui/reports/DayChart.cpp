#include "ui/reports/DayChart.h"

#include "core/text/TallyText.h"
#include "core/text/TimeText.h"
#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace portal::ui {
namespace {

constexpr int scaleSteps = 4;

/// A step for the axis, such as 20, 500 or 3,000.
qint64 roundStepFor(double highest)
{
    constexpr qint64 largest = 100'000'000'000'000'000;
    for (qint64 power = 1; power < largest; power *= 10) {
        for (qint64 step = power; step < 10 * power; step += power) {
            if (double(step) * scaleSteps >= highest) {
                return step;
            }
        }
    }
    return largest;
}

/// For an amount that is known only as a ceiling.
QBrush hatched(const QColor &color)
{
    return {color, Qt::Dense5Pattern};
}

} // namespace

DayChart::DayChart()
{
    setObjectName("dayChart");
    setAccessibleName(tr("Amounts by day"));
    setMouseTracking(true);
    setFixedHeight(210);
}

void DayChart::setReport(const Report &report, const QString &currency, const DayRange &days)
{
    m_currency = currency;
    m_tallies = report.shownTallies();
    m_days.clear();
    m_hasCeilings = false;
    double highest = 0;
    for (const ReportLine &line : report.lines(Grouping::Day, currency)) {
        m_days[QDate::fromString(line.name, Qt::ISODate)] = line;
        double height = 0;
        for (const auto &[tally, sum] : line.sums) {
            height += double(sum.minor) + double(sum.ceilingMinor);
            m_hasCeilings = m_hasCeilings || sum.ceilingMinor > 0;
        }
        highest = std::max(highest, height);
    }
    const QDate today = QDate::currentDate();
    const QDate last =
        days.last.value_or(m_days.isEmpty() ? today : std::max(today, m_days.lastKey()));
    m_first = days.first.value_or(
        std::min(last.addDays(-6), m_days.isEmpty() ? last : m_days.firstKey()));
    m_dayCount = std::max<qint64>(1, m_first.daysTo(last) + 1);
    m_step = roundStepFor(highest);
    update();
}

QColor DayChart::colorOf(Tally tally)
{
    static const QMap<Tally, QString> names{{Tally::Settled, "accent"},
                                            {Tally::Unsettled, "chart-unsettled"},
                                            {Tally::DoneElsewhere, "chart-elsewhere"}};
    return theme::color(names.value(tally, "disabled"));
}

QRectF DayChart::plotArea() const
{
    const int line = fontMetrics().height();
    const int scaleWidth =
        fontMetrics().horizontalAdvance(toText(Money{m_step * scaleSteps, m_currency}));
    return QRectF(rect()).adjusted(scaleWidth + 12, 2 * line, 0, -line - 6);
}

QRectF DayChart::slotOf(QDate day) const
{
    const QRectF plot = plotArea();
    const double width = plot.width() / double(m_dayCount);
    return {plot.left() + double(m_first.daysTo(day)) * width, plot.top(), width, plot.height()};
}

QString DayChart::captionFor(QDate day) const
{
    QStringList parts{fullDayText(day)};
    for (const auto &[tally, sum] : m_days.value(day).sums) {
        parts << toText(tally) + ' ' + toText(sum);
    }
    return parts.join("  ·  ");
}

void DayChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_pointedAt.isValid()) {
        painter.fillRect(slotOf(m_pointedAt), theme::color("hover"));
    }
    paintScale(painter);
    paintLegend(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[day, line] : std::as_const(m_days).asKeyValueRange()) {
        const QRectF slot = slotOf(day);
        const double width = std::clamp(slot.width() * 0.7, 1.5, 44.0);
        double bottom = slot.bottom();
        const auto stack = [&](qint64 minor, const QBrush &brush) {
            const double share = double(minor) / double(m_step * scaleSteps);
            const double height = minor <= 0 ? 0 : std::max(1.5, slot.height() * share);
            painter.fillRect(QRectF(slot.center().x() - width / 2, bottom -= height, width, height),
                             brush);
        };
        for (const auto &[tally, sum] : line.sums) {
            stack(sum.minor, colorOf(tally));
            stack(sum.ceilingMinor, hatched(colorOf(tally)));
        }
    }
}

void DayChart::paintScale(QPainter &painter) const
{
    const QRectF plot = plotArea();
    const int line = fontMetrics().height();
    for (int step = 0; step <= scaleSteps; ++step) {
        const double y = plot.bottom() - plot.height() * step / scaleSteps;
        painter.setPen(theme::color("border"));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme::color("muted"));
        painter.drawText(QRectF(0, y - line / 2.0, plot.left() - 10, line), Qt::AlignRight,
                         toText(Money{m_step * step, m_currency}));
    }
    const auto dayText = m_dayCount > 366 ? fullDayText : shortDayText;
    const double labelWidth = fontMetrics().horizontalAdvance(dayText(m_first)) * 1.7;
    const qint64 daysPerLabel = qint64(labelWidth / std::max(0.001, slotOf(m_first).width())) + 1;
    for (qint64 index = 0; index < m_dayCount; index += daysPerLabel) {
        const QDate day = m_first.addDays(index);
        const QString label = dayText(day);
        const int width = fontMetrics().horizontalAdvance(label) + 2;
        const double left = std::min(slotOf(day).center().x() - width / 2.0, plot.right() - width);
        painter.drawText(QRectF(left, plot.bottom() + 5, width, line), Qt::AlignCenter, label);
    }
}

void DayChart::paintLegend(QPainter &painter) const
{
    const int line = fontMetrics().height();
    QRectF rest(plotArea().left(), 0, plotArea().width(), line);
    painter.setPen(theme::color("text"));
    if (m_pointedAt.isValid()) {
        painter.drawText(rest, captionFor(m_pointedAt));
        return;
    }
    const auto explain = [&](const QBrush &brush, const QString &text) {
        painter.fillRect(QRectF(rest.left(), rest.center().y() - 5, 10, 10), brush);
        painter.drawText(rest.adjusted(16, 0, 0, 0), text);
        rest.setLeft(rest.left() + 36 + fontMetrics().horizontalAdvance(text));
    };
    for (const Tally tally : m_tallies) {
        explain(colorOf(tally), toText(tally));
    }
    if (m_hasCeilings) {
        explain(hatched(theme::color("muted")), tr("Up to this much"));
    }
}

void DayChart::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF plot = plotArea();
    const double share = (event->position().x() - plot.left()) / plot.width();
    m_pointedAt =
        share >= 0 && share < 1 ? m_first.addDays(qint64(share * double(m_dayCount))) : QDate();
    update();
}

void DayChart::leaveEvent(QEvent * /*event*/)
{
    m_pointedAt = {};
    update();
}

} // namespace portal::ui
