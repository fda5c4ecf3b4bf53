#include "ui/widgets/Notice.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Parts.h"

#include <QPainter>

namespace portal::ui {

Notice::Notice(const QString &objectName)
    : m_icon(makeLabel()), m_heading(makeParagraph({}, "strong")), m_text(makeParagraph())
{
    setObjectName(objectName);
    m_icon->setContentsMargins(0, 2, 0, 0);
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_heading);
    words->addWidget(m_text);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(10);
    layout->addWidget(m_icon, 0, Qt::AlignTop);
    layout->addLayout(words, 1);
    hide();
}

void Notice::showStatus(const Status &status)
{
    m_tone = status.tone;
    m_icon->setPixmap(theme::icon(status.tone));
    showText(m_heading, status.label);
    showText(m_text, status.explanation);
    setAccessibleName(status.label);
    setAccessibleDescription(status.explanation);
    show();
    update();
}

void Notice::showError(const QString &message)
{
    showStatus({{}, Tone::Bad, message});
}

void Notice::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::fillColor(m_tone));
    painter.drawRoundedRect(rect(), 8, 8);
}

} // namespace portal::ui
