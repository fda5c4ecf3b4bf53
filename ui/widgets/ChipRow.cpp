#include "ui/widgets/ChipRow.h"

#include "ui/widgets/Parts.h"

namespace portal::ui {

ChipRow::ChipRow() : m_group(new QButtonGroup(this))
{
    auto *row = new WrappingRow(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->setAlignment(Qt::AlignLeft);
    connect(m_group, &QButtonGroup::buttonClicked, this, &ChipRow::changed);
}

void ChipRow::setChips(const QList<Chip> &chips)
{
    const QString kept = chosen();
    // Buttons are used again, so that the keyboard and the order of tabbing stay where they are.
    for (int index = 0; index < std::max(chips.size(), m_group->buttons().size()); ++index) {
        if (!m_group->button(index)) {
            QPushButton *added = makeButton({}, {}, "chip");
            added->setCheckable(true);
            added->setAutoDefault(false);
            m_group->addButton(added, index);
            layout()->addWidget(added);
        }
        QAbstractButton *button = m_group->button(index);
        button->setObjectName(chips.value(index).name);
        button->setText(chips.value(index).text.replace('&', "&&"));
        button->setVisible(index < chips.size());
        if (index == 0 || (index < chips.size() && chips[index].name == kept)) {
            button->setChecked(true);
        }
    }
}

void ChipRow::choose(const QString &name)
{
    if (auto *button = findChild<QAbstractButton *>(name)) {
        button->setChecked(true);
    }
}

QString ChipRow::chosen() const
{
    return m_group->checkedButton() ? m_group->checkedButton()->objectName() : QString();
}

} // namespace portal::ui
