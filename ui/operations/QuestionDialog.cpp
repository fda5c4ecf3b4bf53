#include "ui/operations/QuestionDialog.h"

#include "ui/widgets/Parts.h"

#include <QKeyEvent>

namespace portal::ui {

QuestionDialog::QuestionDialog(const QString &question, const QString &acceptText, QWidget *parent)
    : QDialog(parent),
      m_body(new QVBoxLayout),
      m_accept(makeButton(acceptText, "accept", "primary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(question);
    QPushButton *back = makeButton(tr("Go back"), "back");
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(back);
    buttons->addWidget(m_accept);

    m_body->setSpacing(12);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 22, 24, 20);
    layout->setSpacing(16);
    layout->addStrut(440);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(makeParagraph(question, "title"));
    layout->addLayout(m_body);
    layout->addLayout(buttons);

    m_accept->setDefault(true);
    m_accept->setFocus();
    m_accept->installEventFilter(this);
    installEventFilter(this);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(back, &QPushButton::clicked, this, &QDialog::reject);
}

bool QuestionDialog::eventFilter(QObject *watched, QEvent *event)
{
    // The key that opened the question must not answer it by being held down.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->isAutoRepeat()) {
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace portal::ui
