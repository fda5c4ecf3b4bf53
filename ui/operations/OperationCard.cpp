#include "ui/operations/OperationCard.h"

#include "core/base/Clock.h"
#include "core/domain/rules/TeamRules.h"
#include "core/services/orders/AvailableActions.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "core/text/TimeText.h"
#include "ui/operations/ActionController.h"
#include "ui/team/TeamController.h"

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
    : m_title(makeParagraph({}, "heading")),
      m_pill(new StatusPill("operationStatus")),
      m_summary(makeParagraph({}, "muted")),
      m_explanation(makeParagraph()),
      m_origin(makeParagraph({}, "caption")),
      m_cancelInstead(makeButton(tr("Cancel it instead"), "cancelInstead", "primary")),
      m_refundInstead(makeButton(tr("Refund it"), "refundInstead", "primary")),
      m_askAgain(makeButton({}, "askAgain")),
      m_withdraw(makeButton(tr("Take back"), "withdraw")),
      m_approve(makeButton(tr("Approve…"), "approveOperation", "primary")),
      m_takeOver(makeButton(tr("Take over…"), "takeOver")),
      m_pause(makeButton({}, "pause", "link")),
      m_receipt(makeButton(tr("Save receipt…"), "receipt", "link"))
{
    setProperty("role", "card");
    m_explanation->setObjectName("explanation");
    m_origin->setObjectName("origin");
    QPushButton *evidence = makeButton(tr("Key and evidence"), "showEvidence", "link");

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_pill);
    auto *links = new QHBoxLayout;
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
    layout->addLayout(makeChoices(actionController));
    layout->addLayout(links);

    connect(m_pause, &QPushButton::clicked, &actionController, [this, &actionController] {
        actionController.setPaused(m_record.operation, !m_record.operation.paused);
    });
    connect(evidence, &QPushButton::clicked, &actionController,
            [this, &actionController] { actionController.showEvidence(m_record); });
    connect(m_receipt, &QPushButton::clicked, &actionController,
            [this, &actionController] { actionController.saveReceipt(m_record.operation); });
}

QLayout *OperationCard::makeChoices(ActionController &actionController)
{
    auto *choices = new QHBoxLayout;
    choices->setSpacing(8);
    choices->addWidget(m_cancelInstead);
    choices->addWidget(m_refundInstead);
    choices->addWidget(m_askAgain);
    for (const Decision decision : {Decision::Send, Decision::Done, Decision::NotDone}) {
        QPushButton *button = makeButton(toText(decision), nameOf(decision));
        m_decisions[decision] = button;
        choices->addWidget(button);
        connect(button, &QPushButton::clicked, &actionController,
                [this, &actionController, decision] {
                    actionController.resolve(m_record.operation, decision);
                });
    }
    choices->addWidget(m_approve);
    choices->addWidget(m_takeOver);
    choices->addWidget(m_withdraw);
    choices->addStretch();

    TeamController &team = actionController.team();
    connect(m_approve, &QPushButton::clicked, &team,
            [this, &team] { team.approve(m_record.operation); });
    connect(m_takeOver, &QPushButton::clicked, &team,
            [this, &team] { team.takeOver(m_record.operation); });

    connect(m_cancelInstead, &QPushButton::clicked, &actionController, [this, &actionController] {
        actionController.ask(m_record.operation.store, Action::Cancel, m_record.operation.orderId);
    });
    connect(m_refundInstead, &QPushButton::clicked, &actionController, [this, &actionController] {
        actionController.ask(m_record.operation.store, Action::Refund, m_record.operation.orderId);
    });
    connect(m_askAgain, &QPushButton::clicked, &actionController,
            [this, &actionController] { actionController.askAgain(m_record.operation); });
    connect(m_withdraw, &QPushButton::clicked, &actionController,
            [this, &actionController] { actionController.withdraw(m_record.operation); });
    return choices;
}

void OperationCard::setRecord(const OperationRecord &record, const OrderView &view)
{
    m_record = record;
    const Operation &operation = record.operation;
    const Status status = operationStatus(operation);
    const QString noun = headingOf(operation);
    const QString amount = amountText(operation);
    m_title->setText(amount.isEmpty() ? noun : noun + " · " + amount);
    m_pill->setStatus(status);
    showText(m_summary, toText(operation.summary));
    m_explanation->setText(status.explanation);
    m_origin->setText(originOf(operation, view.gate));
    m_receipt->setVisible(hasReceipt(operation));
    m_pause->setText(operation.paused ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(!operation.isSettled() && !operation.isCopy && !isBeingTakenBack(operation)
                        && (operation.paused || !operation.review));
    showChoices(view);
}

void OperationCard::showChoices(const OrderView &view)
{
    const Operation &operation = m_record.operation;
    const bool offersCancel = shouldOfferCancel(operation);
    m_cancelInstead->setVisible(offersCancel && isOpen(view, Action::Cancel));
    m_refundInstead->setVisible(shouldOfferRefund(operation) && isOpen(view, Action::Refund));
    m_askAgain->setText(shouldOfferFurtherRefund(operation) ? tr("Send as a further refund")
                                                            : tr("Ask again"));
    m_askAgain->setVisible(!offersCancel && offersAskingAgain(view, operation));
    const bool isOpenHere = !operation.isCopy && !isBeingTakenBack(operation);
    m_withdraw->setVisible(isOpenHere && canWithdraw(operation));
    m_approve->setVisible(mayApprove(operation, view.me));
    m_takeOver->setVisible(mayTakeOver(operation, view.me));
    for (const auto &[decision, button] : m_decisions.asKeyValueRange()) {
        // "Mark not done" is hidden where "Take back" is possible, which says the same more
        // exactly.
        const bool isRedundant = decision == Decision::NotDone && canWithdraw(operation);
        button->setVisible(isOpenHere && canResolve(operation, decision) && !isRedundant);
    }
}

} // namespace portal::ui
