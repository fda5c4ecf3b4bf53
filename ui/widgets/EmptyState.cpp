#include "ui/widgets/EmptyState.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

EmptyState::EmptyState(const QString &objectName)
    : m_icon(new IconView(36)),
      m_heading(makeParagraph({}, "heading")),
      m_text(makeParagraph({}, "muted")),
      m_action(makeButton({}, objectName + "Action", "primary"))
{
    setObjectName(objectName);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(48, 24, 48, 24);
    layout->setSpacing(10);
    layout->addStretch(2);
    layout->addWidget(m_icon, 0, Qt::AlignHCenter);
    for (QLabel *label : {m_heading, m_text}) {
        label->setAlignment(Qt::AlignHCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(4);
    layout->addWidget(m_action, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    m_action->hide();
    connect(m_action, &QPushButton::clicked, this, &EmptyState::actionChosen);
}

void EmptyState::addButton(QPushButton *button)
{
    auto *column = static_cast<QVBoxLayout *>(layout());
    column->insertWidget(column->count() - 1, button, 0, Qt::AlignHCenter);
}

void EmptyState::describe(const QString &icon, const QString &heading, const QString &text,
                          const QString &action)
{
    m_icon->setIcon(theme::themedIcon(icon, "disabled"));
    m_heading->setText(heading);
    m_text->setText(text);
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
    setAccessibleName(heading);
}

} // namespace portal::ui
