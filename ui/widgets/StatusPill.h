#pragma once

#include "core/text/Status.h"

#include <QWidget>

namespace portal::ui {

/// A status as a word, an icon and a colour, so that none of them has to carry it alone.
class StatusPill final : public QWidget
{
    Q_OBJECT

public:
    explicit StatusPill(const QString &objectName);

    void setStatus(const Status &status);
    QSize sizeHint() const override;

    // For lists, which paint their pills themselves.
    static QSize sizeFor(const Status &status, const QFont &font);
    static void paint(QPainter &painter, const QRect &rect, const Status &status,
                      const QFont &font);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Status m_status;
};

} // namespace portal::ui
