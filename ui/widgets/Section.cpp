#include "ui/widgets/Section.h"

#include "ui/widgets/Parts.h"

namespace portal::ui {

Section::Section(const QString &objectName, const QString &caption, int rowSpacing)
    : m_layout(new QVBoxLayout(this)), m_heading(new QHBoxLayout), m_grid(new QGridLayout)
{
    setObjectName(objectName);
    m_heading->addWidget(makeLabel(caption, "caption"), 1);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(rowSpacing);
    m_grid->setColumnMinimumWidth(0, 72);
    m_grid->setColumnStretch(1, 1);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(8);
    m_layout->addWidget(makeFrame("rule"));
    m_layout->addLayout(m_heading);
    m_layout->addLayout(m_grid);
}

void Section::addButton(QWidget *button)
{
    m_heading->addWidget(button);
}

void Section::addAboveGrid(QWidget *widget)
{
    m_layout->insertWidget(m_layout->indexOf(m_grid), widget);
}

} // namespace portal::ui
