#include "ui/operations/QuestionDialog.h"

#include "ui/widgets/FactTable.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/Notice.h"

#include <QKeyEvent>

namespace portal::ui {
namespace {

constexpr int labelWidth = 84;

} // namespace

QuestionDialog::QuestionDialog(const Confirmation &text, QWidget *parent)
    : Dialog(text.question, 460, parent), m_form(new Form(labelWidth))
{
    auto *facts = new FactTable(FactTable::Look::Facts, labelWidth);
    auto *warnings = new Notice("warnings");
    addToBody(facts);
    addToBody(warnings);
    addToBody(m_form);
    // Once they have a parent, or each would show as a window of its own.
    facts->setLines(text.facts);
    if (!text.warnings.isEmpty()) {
        warnings->showStatus({{}, Tone::Attention, text.warnings.join('\n')});
    }
    m_form->hide();

    m_back = addBackButton(tr("Go back"));
    m_accept = addButton(text.button, "accept");
    makeDefault(m_accept);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    if (text.challenge) {
        pose(*text.challenge);
    }
    m_age.start();
    installEventFilter(this);
}

void QuestionDialog::pose(const Challenge &challenge)
{
    m_challenge = makeLineEdit("challenge");
    m_challenge->setAccessibleName(challenge.prompt);
    addToBody(makeLabel(challenge.prompt, "strong"));
    addToBody(m_challenge);
    m_accept->setEnabled(false);
    connect(m_challenge, &QLineEdit::textChanged, this, [this, challenge](const QString &typed) {
        m_accept->setEnabled(challenge.isMetBy(typed));
    });
    m_challenge->setFocus();
}

QLineEdit *QuestionDialog::askForNote(const QString &label, const QString &text)
{
    QLineEdit *note = makeLineEdit("note", tr("Kept in the history, with your name"));
    note->setAccessibleName(label);
    note->setMaxLength(longestNote);
    addToBody(makeLabel(label, "strong"));
    addToBody(note);
    m_accept->setEnabled(false);
    connect(note, &QLineEdit::textChanged, this,
            [this](const QString &typed) { m_accept->setEnabled(!typed.trimmed().isEmpty()); });
    note->setText(text);
    note->setFocus();
    return note;
}

std::pair<QComboBox *, QLineEdit *> QuestionDialog::askForReason(const QString &suggested)
{
    QComboBox *reason = makeComboBox("reason", {});
    reason->addItems(reasonsForPayingBack());
    reason->setCurrentText(suggested);
    QLineEdit *note = makeLineEdit("note", tr("Private note or ticket number, if any"));
    note->setMaxLength(longestNote);
    m_form->addField(tr("Reason"), reason);
    m_form->addField(tr("Note"), note);
    m_form->show();

    QWidget *last = m_challenge ? m_challenge : note;
    setTabOrder(reason, note);
    setTabOrder(note, last);
    setTabOrder(last, m_back);
    setTabOrder(m_back, m_accept);
    if (!m_challenge) {
        reason->setFocus();
    }
    return {reason, note};
}

QPushButton *QuestionDialog::offerInstead(const QString &text, const QString &objectName)
{
    setRole(m_accept, "");
    QPushButton *button = addButton(text, objectName);
    makeDefault(button);
    return button;
}

void QuestionDialog::makeDefault(QPushButton *button)
{
    setRole(button, "primary");
    button->setDefault(true);
    button->setFocus();
    button->installEventFilter(this);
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
