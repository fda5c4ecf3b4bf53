#include "ui/operations/DecisionDialog.h"

#include "core/domain/Wording.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {
namespace {

QString consequenceOf(Decision decision)
{
    switch (decision) {
    case Decision::Send:
        return DecisionDialog::tr("The portal sends it under the same key, for the order as it was "
                                  "last seen. It still will not pay an order in two ways.");
    case Decision::Done:
        return DecisionDialog::tr("Choose this if you have seen in the store that it went through. "
                                  "Nothing more is sent, and the record shows it on your word.");
    case Decision::NotDone:
        return DecisionDialog::tr(
            "Choose this only if you have seen in the store that it did not go "
            "through. The order can then be paid back another way, so a "
            "mistake here can pay it twice.");
    }
    Q_UNREACHABLE();
}

} // namespace

DecisionDialog::DecisionDialog(const Operation &operation, Decision decision, QWidget *parent)
    : QuestionDialog(titleOf(operation), buttonText(decision), parent), m_note(new QLineEdit)
{
    auto *consequence = new Notice("consequence");
    QLabel *label = makeLabel(tr("What did you check?"), "strong");
    label->setBuddy(m_note);
    body()->addWidget(consequence);
    body()->addWidget(label);
    body()->addWidget(m_note);
    consequence->showStatus({{},
                             decision == Decision::NotDone ? Tone::Attention : Tone::Neutral,
                             consequenceOf(decision)});

    m_note->setObjectName("note");
    m_note->setMaxLength(longestNote);
    m_note->setPlaceholderText(tr("Kept in the history, with your name"));
    m_note->setFocus();
    acceptButton()->setEnabled(false);
    connect(m_note, &QLineEdit::textChanged, this,
            [this](const QString &text) { acceptButton()->setEnabled(!text.trimmed().isEmpty()); });
}

QString DecisionDialog::buttonText(Decision decision)
{
    switch (decision) {
    case Decision::Send:
        return tr("Send it");
    case Decision::Done:
        return tr("Mark done");
    case Decision::NotDone:
        return tr("Mark not done");
    }
    Q_UNREACHABLE();
}

} // namespace portal::ui
