#include "ui/operations/ConfirmDialog.h"

#include "ui/widgets/FactTable.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

ConfirmDialog::ConfirmDialog(const Confirmation &confirmation, QWidget *parent)
    : QuestionDialog(confirmation.question, confirmation.button, parent)
{
    auto *facts = new FactTable(FactTable::Look::Facts);
    auto *warnings = new Notice("warnings");
    body()->addWidget(facts);
    body()->addWidget(warnings);
    body()->addWidget(makeParagraph(
        tr("It is saved first, and goes out as soon as the store can be reached."), "caption"));
    // Once they have a parent, or each would show as a window of its own.
    facts->setLines(confirmation.facts);
    if (!confirmation.warnings.isEmpty()) {
        warnings->showStatus({{}, Tone::Attention, confirmation.warnings.join('\n')});
    }
}

} // namespace portal::ui
