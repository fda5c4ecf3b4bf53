#include "ui/widgets/Dialog.h"

#include <QScreen>

namespace portal::ui {

Dialog::Dialog(const QString &title, int width, QWidget *parent)
    : QDialog(parent),
      m_body(new QVBoxLayout),
      m_sideButtons(new QHBoxLayout),
      m_buttons(new QHBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_body->setSpacing(12);
    m_buttons->setSpacing(8);
    m_buttons->addLayout(m_sideButtons);
    m_buttons->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 22, 24, 20);
    layout->setSpacing(16);
    layout->addStrut(width);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(makeParagraph(title, "title"));
    layout->addLayout(m_body);
    layout->addLayout(m_buttons);
}

void Dialog::addToBody(QWidget *widget)
{
    m_body->addWidget(widget);
}

void Dialog::addBelowBody(QWidget *widget)
{
    auto *column = static_cast<QVBoxLayout *>(layout());
    column->insertWidget(column->indexOf(m_buttons), widget);
}

QPushButton *Dialog::addButton(const QString &text, const QString &objectName, const char *role)
{
    QPushButton *button = makeButton(text, objectName, role);
    m_buttons->addWidget(button);
    return button;
}

QPushButton *Dialog::addSideButton(const QString &text, const QString &objectName)
{
    QPushButton *button = makeButton(text, objectName);
    m_sideButtons->addWidget(button);
    return button;
}

QPushButton *Dialog::addBackButton(const QString &text)
{
    QPushButton *button = addButton(text, "back");
    connect(button, &QPushButton::clicked, this, &QDialog::reject);
    return button;
}

/// A dialog grows downwards, which could take its buttons off the screen.
void Dialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    if (const int excess = frameGeometry().bottom() - room.bottom(); isVisible() && excess > 0) {
        move(x(), std::max(room.top(), y() - excess));
    }
}

} // namespace portal::ui
