#include "ui/operations/OperationCard.h"

#include "core/base/Clock.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "core/text/TimeText.h"
#include "ui/operations/ActionController.h"
#include "ui/team/TeamController.h"

#include <QMenu>

namespace portal::ui {
namespace {

QString originOf(const Operation &operation, Gate gate)
{
    const Instant now = SystemClock().now();
    QStringList parts{OperationCard::tr("Asked by %1, %2")
                          .arg(askerText(operation), ageText(operation.askedAt, now)),
                      operation.approvedBy.isEmpty()
                          ? QString()
                          : OperationCard::tr("Approved by %1").arg(operation.approvedBy),
                      reasonText(operation.reason)};
    parts.removeAll(QString());
    return (parts.join("  ·  ") + '\n' + nextTryText(operation, gate, now)).trimmed();
}

} // namespace

OperationCard::OperationCard(ActionController &actionController)
    : m_actionController(actionController),
      m_title(makeParagraph({}, "heading")),
      m_pill(new StatusPill("operationStatus")),
      m_summary(makeParagraph({}, "muted")),
      m_explanation(makeParagraph()),
      m_origin(makeParagraph({}, "caption")),
      m_more(makeButton({}, "moreChoices")),
      m_pause(makeButton(tr("Pause"), "pause", "link")),
      m_receipt(makeButton(tr("Save receipt…"), "receipt", "link"))
{
    setProperty("role", "card");
    m_explanation->setObjectName("explanation");
    m_origin->setObjectName("origin");
    QPushButton *evidence = makeButton(tr("Key and evidence"), "showEvidence", "link");

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_pill);
    auto *choices = new WrappingRow;
    choices->setSpacing(8);
    for (const NextStep step : allValues<NextStep>()) {
        QPushButton *button = makeButton({}, nameOf(step));
        m_buttons[step] = button;
        choices->addWidget(button);
        button->hide();
        connect(button, &QPushButton::clicked, this, [this, step] { take(step); });
    }
    m_more->setMenu(new QMenu(m_more));
    m_more->hide();
    choices->addWidget(m_more);
    choices->addStretch();
    auto *links = new WrappingRow;
    links->addWidget(evidence);
    links->addStretch();
    links->addWidget(m_receipt);
    links->addWidget(m_pause);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 10);
    layout->setSpacing(8);
    layout->addLayout(header);
    layout->addWidget(m_summary);
    layout->addWidget(m_explanation);
    layout->addWidget(m_origin);
    layout->addLayout(choices);
    layout->addLayout(links);

    connect(m_pause, &QPushButton::clicked, &actionController,
            [this, &actionController] { actionController.setPaused(m_record.operation, true); });
    connect(evidence, &QPushButton::clicked, &actionController,
            [this, &actionController] { actionController.showEvidence(m_record); });
    connect(m_receipt, &QPushButton::clicked, &actionController,
            [this, &actionController] { actionController.saveReceipt(m_record.operation); });
}

void OperationCard::setRecord(const OperationRecord &record, const OrderView &view)
{
    m_record = record;
    const Operation &operation = record.operation;
    const Status status = operationStatus(operation);
    const QString amount = amountText(operation);
    const QString title = status.headline.isEmpty() ? headingOf(operation) : status.headline;
    m_title->setText(title.contains(amount) ? title : title + " · " + amount);
    m_pill->setStatus(status);
    showText(m_summary, toText(operation.summary));
    m_explanation->setText(status.explanation);
    m_origin->setText(originOf(operation, view.gate));
    m_receipt->setVisible(hasReceipt(operation));
    m_pause->setVisible(offersPausing(operation));
    showSteps(nextStepsFor(operation, view));
}

void OperationCard::showSteps(const NextSteps &steps)
{
    const Operation &operation = m_record.operation;
    for (const auto &[step, button] : m_buttons.asKeyValueRange()) {
        const bool isNeeded = operation.review || operation.paused || step < NextStep::AskAgain;
        button->setText(toText(step, operation));
        button->setVisible(step == steps.likely);
        setRole(button, isNeeded ? "primary" : "");
    }
    // An open menu must not change under the pointer.
    if (std::exchange(m_steps, steps) == steps) {
        return;
    }
    m_more->menu()->close();
    m_more->menu()->clear();
    for (const NextStep step : steps.others) {
        m_more->menu()
            ->addAction(toText(step, operation), this, [this, step] { take(step); })
            ->setObjectName(nameOf(step));
    }
    m_more->setText(steps.likely ? tr("More") : tr("Decide"));
    m_more->setVisible(!steps.others.isEmpty());
}

void OperationCard::take(NextStep step)
{
    const Operation operation = m_record.operation;
    switch (step) {
    case NextStep::CancelInstead:
        return m_actionController.ask(operation.store, Action::Cancel, operation.orderId);
    case NextStep::RefundInstead:
        return m_actionController.ask(operation.store, Action::Refund, operation.orderId);
    case NextStep::Approve:
        return m_actionController.team().approve(operation);
    case NextStep::AskAgain:
        return m_actionController.askAgain(operation);
    case NextStep::Resume:
        return m_actionController.setPaused(operation, false);
    case NextStep::TakeOver:
        return m_actionController.team().takeOver(operation);
    case NextStep::Withdraw:
        return m_actionController.withdraw(operation);
    case NextStep::Send:
        return m_actionController.resolve(operation, Decision::Send);
    case NextStep::Done:
        return m_actionController.resolve(operation, Decision::Done);
    case NextStep::NotDone:
        return m_actionController.resolve(operation, Decision::NotDone);
    }
}

} // namespace portal::ui
