#include "ui/operations/QuestionDialog.h"

#include "ui/widgets/FactTable.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"

#include <QKeyEvent>

namespace portal::ui {

QuestionDialog::QuestionDialog(const Confirmation &text, QWidget *parent)
    : QDialog(parent),
      m_body(new QVBoxLayout),
      m_accept(makeButton(text.button, "accept", "primary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(text.question);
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
    layout->addWidget(makeParagraph(text.question, "title"));
    layout->addLayout(m_body);
    layout->addLayout(buttons);

    auto *facts = new FactTable(FactTable::Look::Facts);
    auto *warnings = new Notice("warnings");
    m_body->addWidget(facts);
    m_body->addWidget(warnings);
    // Once they have a parent, or each would show as a window of its own.
    facts->setLines(text.facts);
    if (!text.warnings.isEmpty()) {
        warnings->showStatus({{}, Tone::Attention, text.warnings.join('\n')});
    }

    m_age.start();
    m_accept->setDefault(true);
    m_accept->setFocus();
    m_accept->installEventFilter(this);
    installEventFilter(this);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(back, &QPushButton::clicked, this, &QDialog::reject);
}

QLineEdit *QuestionDialog::askForNote(const QString &label, const QString &text)
{
    auto *note = new QLineEdit;
    note->setObjectName("note");
    note->setAccessibleName(label);
    note->setMaxLength(longestNote);
    note->setPlaceholderText(tr("Kept in the history, with your name"));
    m_body->addWidget(makeLabel(label, "strong"));
    m_body->addWidget(note);
    m_accept->setEnabled(false);
    connect(note, &QLineEdit::textChanged, this,
            [this](const QString &typed) { m_accept->setEnabled(!typed.trimmed().isEmpty()); });
    note->setText(text);
    note->setFocus();
    return note;
}

bool QuestionDialog::eventFilter(QObject *watched, QEvent *event)
{
    // The key that opened the question must not answer it, by being held or pressed once too often.
    if (event->type() == QEvent::KeyPress) {
        const auto *key = static_cast<QKeyEvent *>(event);
        const bool answers = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter
                             || key->key() == Qt::Key_Space;
        if (answers && (key->isAutoRepeat() || m_age.elapsed() < readingTime.count())) {
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace portal::ui
