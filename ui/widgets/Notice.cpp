#include "ui/widgets/Notice.h"

#include "ui/theme/Theme.h"

#include <QAccessible>
#include <QTimer>

namespace portal::ui {

Notice::Notice(const QString &objectName, Shape shape)
    : m_shape(shape),
      m_icon(new IconView(16)),
      m_heading(makeParagraph({}, "strong")),
      m_text(makeParagraph())
{
    setObjectName(objectName);
    auto *margin = new QVBoxLayout;
    margin->setContentsMargins(0, 2, 0, 0);
    margin->addWidget(m_icon, 0, Qt::AlignTop);
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_heading);
    words->addWidget(m_text);
    auto *layout = new QHBoxLayout(this);
    const int side = shape == Shape::Bar ? 20 : 12;
    layout->setContentsMargins(side, 10, side, 10);
    layout->setSpacing(10);
    layout->addLayout(margin);
    layout->addLayout(words, 1);
    hide();
}

QPushButton *Notice::addButton(const QString &text, const QString &objectName)
{
    QPushButton *button = makeButton(text, objectName);
    layout()->addWidget(button);
    return button;
}

void Notice::showStatus(const Status &status)
{
    const bool isNews = isHidden() || accessibleName() != status.lead()
                        || accessibleDescription() != status.explanation;
    m_tone = status.tone;
    m_icon->setIcon(theme::themedIcon(status.tone));
    showText(m_heading, status.lead());
    showText(m_text, status.explanation);
    setAccessibleName(status.lead());
    setAccessibleDescription(status.explanation);
    show();
    update();
    m_isUnannounced = m_isUnannounced || isNews;
    announce();
}

/// News is told to a screen reader once, so that waits until it is on screen.
void Notice::announce()
{
    if (isVisible() && std::exchange(m_isUnannounced, false)) {
        QAccessibleEvent event(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&event);
    }
}

void Notice::showError(const QString &message)
{
    showStatus({{}, Tone::Bad, message});
}

void Notice::showEvent(QShowEvent * /*event*/)
{
    // Its window may be shown only after it.
    QTimer::singleShot(0, this, &Notice::announce);
}

void Notice::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::fillColor(m_tone));
    const int radius = m_shape == Shape::Box ? 8 : 0;
    painter.drawRoundedRect(rect(), radius, radius);
}

} // namespace portal::ui
