#include "ui/widgets/FactTable.h"

#include "ui/widgets/Parts.h"

namespace portal::ui {

FactTable::FactTable(Look look, int labelWidth) : m_look(look), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnMinimumWidth(0, labelWidth);
    m_grid->setColumnStretch(look == Look::Facts ? 1 : 0, 1);
    hide();
}

void FactTable::setLines(const QList<LabelledText> &lines)
{
    if (std::exchange(m_lines, lines) == lines) {
        return;
    }
    clear(m_grid);
    for (int row = 0; row < lines.size(); ++row) {
        const auto &[label, text] = lines[row];
        if (m_look == Look::Facts) {
            m_grid->addWidget(makeLabel(label, "muted"), row, 0, Qt::AlignTop);
            m_grid->addWidget(makeParagraph(text), row, 1);
        } else {
            const char *role = m_look == Look::Sum && row == lines.size() - 1 ? "strong" : "";
            m_grid->addWidget(makeParagraph(label, role), row, 0);
            m_grid->addWidget(makeLabel(text, role), row, 1, Qt::AlignRight | Qt::AlignTop);
        }
    }
    setVisible(!lines.isEmpty());
}

} // namespace portal::ui
