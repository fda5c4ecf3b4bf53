#include "ui/operations/QuestionDialog.h"

#include "core/text/Reasons.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/Notice.h"

#include <QKeyEvent>

namespace portal::ui {

QuestionDialog::QuestionDialog(const Confirmation &text, QWidget *parent)
    : Dialog(text.question, 460, parent),
      m_firstParts(new QVBoxLayout),
      m_form(new Form(labelWidth)),
      m_warnings(new Notice("warnings")),
      m_objection(makeParagraph({}, "error"))
{
    auto *facts = new FactTable(FactTable::Look::Facts, labelWidth);
    auto *top = new QWidget;
    top->setLayout(m_firstParts);
    m_firstParts->setContentsMargins({});
    m_firstParts->setSpacing(12);
    m_firstParts->addWidget(facts);
    addToBody(top);
    addToBody(m_warnings);
    addToBody(m_form);
    // Filled only now that they have a parent. Before that, showing one would open it as a window.
    facts->setLines(text.facts);
    m_form->hide();
    m_objection->setObjectName("objection");

    addBelowBody(m_objection);
    m_objection->hide();
    m_back = addBackButton(tr("Go back"));
    m_accept = addButton(text.button, "accept");
    makeDefault(m_accept);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    revise(text);
    if (m_typedConfirmation) {
        m_typedConfirmation->setFocus();
    }
    m_age.start();
    installEventFilter(this);
}

void QuestionDialog::revise(const Confirmation &text)
{
    text.warnings.isEmpty()
        ? m_warnings->hide()
        : m_warnings->showStatus({{}, Tone::Attention, text.warnings.join('\n')});
    m_accept->setText(text.button);
    m_shown = text;
    pose(text.typedConfirmation);
}

Consent QuestionDialog::consent() const
{
    return {m_shown, Consent::How::Answered,
            m_typedConfirmation ? m_typedConfirmation->text() : QString()};
}

void QuestionDialog::pose(const std::optional<TypedConfirmation> &typedConfirmation)
{
    if (typedConfirmation && !m_typedConfirmation) {
        m_prompt = makeLabel({}, "strong");
        m_typedConfirmation = makeLineEdit("challenge");
        addToBody(m_prompt);
        addLastField(m_typedConfirmation);
        connect(m_typedConfirmation, &QLineEdit::textChanged, this,
                &QuestionDialog::checkTypedConfirmation);
    }
    if (m_typedConfirmation) {
        showText(m_prompt, typedConfirmation.value_or(TypedConfirmation()).prompt);
        m_typedConfirmation->setAccessibleName(m_prompt->text());
        m_typedConfirmation->setVisible(typedConfirmation.has_value());
        checkTypedConfirmation();
    }
}

void QuestionDialog::addLastField(QWidget *field)
{
    addToBody(field);
    setTabOrder(m_back->previousInFocusChain(), field);
}

void QuestionDialog::checkTypedConfirmation()
{
    setComplaint(tr("What you have typed does not match."),
                 m_shown.typedConfirmation
                     && !m_shown.typedConfirmation->isMetBy(m_typedConfirmation->text()));
}

void QuestionDialog::require(QLineEdit *field, const std::function<bool(const QString &)> &isMetBy,
                             const QString &complaint)
{
    const auto check = [this, field, isMetBy, complaint] {
        setComplaint(complaint, !isMetBy(field->text()));
    };
    connect(field, &QLineEdit::textChanged, this, check);
    check();
}

void QuestionDialog::setComplaint(const QString &complaint, bool stands)
{
    m_complaints.removeAll(complaint);
    if (stands) {
        m_complaints << complaint;
    }
    m_accept->setEnabled(m_complaints.isEmpty());
    m_objection->hide();
}

void QuestionDialog::askFirst(QWidget *part, const QList<QWidget *> &fields)
{
    m_firstParts->addWidget(part);
    // The tab order is a ring, so the fields that follow the last button get the focus first.
    QWidget *previous = m_accept;
    for (QWidget *field : fields) {
        setTabOrder(std::exchange(previous, field), field);
        if (qobject_cast<QComboBox *>(field)) {
            field->installEventFilter(this);
        }
    }
    if (!fields.isEmpty()) {
        fields.first()->setFocus(Qt::TabFocusReason);
    }
}

QLineEdit *QuestionDialog::askForNote(const QString &label, const QString &text)
{
    QLineEdit *note = makeLineEdit("note", tr("Kept in the history, with your name"));
    note->setAccessibleName(label);
    note->setMaxLength(longestNote);
    addToBody(makeLabel(label, "strong"));
    addLastField(note);
    require(
        note, [](const QString &typed) { return !typed.trimmed().isEmpty(); },
        tr("Say what you checked first."));
    note->setText(text);
    (m_typedConfirmation ? m_typedConfirmation : note)->setFocus();
    return note;
}

std::pair<QComboBox *, QLineEdit *> QuestionDialog::askForReason(const QString &suggested)
{
    QComboBox *reason = makeComboBox("reason", {});
    for (const auto &[stored, shown] : reasonsForPayingBack(m_shown.reasons)) {
        reason->addItem(shown, stored);
    }
    if (!suggested.isEmpty() && reason->findData(suggested) < 0) {
        reason->addItem(suggested, suggested);
    }
    reason->setCurrentIndex(std::max(0, reason->findData(suggested)));
    reason->installEventFilter(this);
    QLineEdit *note = makeLineEdit("note", tr("Private note or ticket number, if any"));
    note->setMaxLength(longestNote);
    m_form->addField(tr("Reason"), reason);
    m_form->addField(tr("Note"), note);
    m_form->show();

    QWidget *last = m_typedConfirmation ? m_typedConfirmation : note;
    setTabOrder(reason, note);
    setTabOrder(note, last);
    setTabOrder(last, m_back);
    setTabOrder(m_back, m_accept);
    if (!m_typedConfirmation) {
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

QString QuestionDialog::objectionToAnswer()
{
    if (std::exchange(m_isTypingAhead, false) || m_age.elapsed() < readingTime.count()) {
        return tr("This is not confirmed yet. Read it, then press Enter again.");
    }
    return m_complaints.value(0);
}

bool QuestionDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress) {
        return QDialog::eventFilter(watched, event);
    }
    const auto *key = static_cast<QKeyEvent *>(event);
    // No reason starts with a digit, so this is probably the next order's number, typed without
    // looking.
    m_isTypingAhead = m_isTypingAhead || (key->key() >= Qt::Key_0 && key->key() <= Qt::Key_9);
    const bool answers = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter
                         || (key->key() == Qt::Key_Space && qobject_cast<QPushButton *>(watched));
    if (!answers) {
        return false;
    }
    // The key that opened the question must not answer it, by being held or pressed once too often.
    if (key->isAutoRepeat()) {
        return true;
    }
    showText(m_objection, objectionToAnswer());
    return !m_objection->isHidden();
}

} // namespace portal::ui
