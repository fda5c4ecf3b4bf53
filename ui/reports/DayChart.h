#pragma once

#include "core/services/reports/ReportService.h"

#include <QWidget>

namespace portal::ui {

/// One currency's amounts as a bar for each day, in a colour for each tally.
class DayChart final : public QWidget
{
    Q_OBJECT

public:
    DayChart();

    /// An end of `days` that is open is the report's own first or last day.
    void setReport(const Report &report, const QString &currency, const DayRange &days);

    /// The colour that a tally has in the chart.
    static QColor colorOf(Tally tally);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QRectF plotArea() const;
    QRectF slotOf(QDate day) const;
    QString captionFor(QDate day) const;
    void paintScale(QPainter &painter) const;
    void paintLegend(QPainter &painter) const;

    QString m_currency;
    QList<Tally> m_tallies;
    QMap<QDate, ReportLine> m_days;
    bool m_hasCeilings = false;
    QDate m_first;
    qint64 m_dayCount = 1;
    qint64 m_step = 1; ///< between the lines of the scale, in minor units
    QDate m_pointedAt;
};

} // namespace portal::ui
