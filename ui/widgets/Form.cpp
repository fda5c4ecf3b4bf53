#include "ui/widgets/Form.h"

#include "ui/widgets/Parts.h"

namespace portal::ui {

Form::Form(int labelWidth) : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(8);
    m_grid->setColumnMinimumWidth(0, labelWidth);
    m_grid->setColumnStretch(1, 1);
}

void Form::addField(const QString &label, QWidget *field)
{
    field->setAccessibleName(label);
    addBelow(field);
    m_grid->addWidget(makeLabel(label, "muted"), m_grid->rowCount() - 1, 0);
}

void Form::addBelow(QWidget *widget, Qt::Alignment alignment)
{
    m_grid->addWidget(widget, m_grid->rowCount(), 1, alignment);
}

} // namespace portal::ui
