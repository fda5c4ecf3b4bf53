#pragma once

#include <QIcon>
#include <QPainter>
#include <QWidget>

namespace portal::ui {

/// Unlike a label's pixmap, it follows a change of scheme or of screen.
class IconView final : public QWidget
{
public:
    explicit IconView(int size, const QIcon &icon = {}) : m_icon(icon) { setFixedSize(size, size); }

    void setIcon(const QIcon &icon)
    {
        m_icon = icon;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

} // namespace portal::ui
