#include "ui/operations/OperationCard.h"

#include "ui/operations/Errands.h"

#include <QClipboard>
#include <QGuiApplication>

namespace portal::ui {
namespace {

QString evidenceOf(const OperationRecord &record)
{
    QStringList lines{OperationCard::tr("Key: %1").arg(record.operation.key),
                      OperationCard::tr("Attempts: %1").arg(record.operation.attempts)};
    for (const HistoryEntry &entry : record.history) {
        if (entry.evidence.httpStatus) {
            lines << QString("%1  HTTP %2  %3")
                         .arg(toIsoText(entry.at), QString::number(*entry.evidence.httpStatus),
                              entry.evidence.requestId);
        }
    }
    return lines.join('\n');
}

} // namespace

OperationCard::OperationCard(Errands &errands)
    : m_title(makeParagraph({}, "heading")),
      m_pill(new StatusPill("operationStatus")),
      m_explanation(makeParagraph()),
      m_cancelInstead(makeButton(tr("Cancel it instead"), "cancelInstead", "primary")),
      m_askAgain(makeButton(tr("Ask again"), "askAgain")),
      m_withdraw(makeButton(tr("Take back"), "withdraw")),
      m_pause(makeButton({}, "pause", "link")),
      m_showEvidence(makeButton(tr("Key and request ids"), "showEvidence", "link")),
      m_evidence(makeParagraph({}, "caption"))
{
    setProperty("role", "card");
    m_explanation->setObjectName("explanation");
    m_evidence->setObjectName("evidence");
    QPushButton *copy = makeButton(tr("Copy"), "copyEvidence", "link");

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_pill);
    auto *links = new QHBoxLayout;
    links->addWidget(m_showEvidence);
    links->addWidget(copy);
    links->addStretch();
    links->addWidget(m_pause);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 10);
    layout->setSpacing(8);
    layout->addLayout(header);
    layout->addWidget(m_explanation);
    layout->addLayout(makeChoices(errands));
    layout->addLayout(links);
    layout->addWidget(m_evidence);

    connect(m_pause, &QPushButton::clicked, &errands,
            [this, &errands] { errands.setPaused(m_operation, !m_operation.paused); });
    m_evidence->hide();
    copy->hide();
    connect(m_showEvidence, &QPushButton::clicked, this, [this, copy] {
        copy->setVisible(m_evidence->isHidden());
        m_evidence->setVisible(m_evidence->isHidden());
    });
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_evidence->text()); });
}

QLayout *OperationCard::makeChoices(Errands &errands)
{
    auto *choices = new QHBoxLayout;
    choices->setSpacing(8);
    choices->addWidget(m_cancelInstead);
    choices->addWidget(m_askAgain);
    for (const Decision decision : {Decision::Send, Decision::Done, Decision::NotDone}) {
        QPushButton *button = makeButton(toText(decision), nameOf(decision));
        m_decisions[decision] = button;
        choices->addWidget(button);
        connect(button, &QPushButton::clicked, &errands,
                [this, &errands, decision] { errands.resolve(m_operation, decision, m_order); });
    }
    choices->addWidget(m_withdraw);
    choices->addStretch();

    connect(m_cancelInstead, &QPushButton::clicked, &errands, [this, &errands] {
        errands.ask(m_operation.store, Action::Cancel, m_operation.orderId);
    });
    connect(m_askAgain, &QPushButton::clicked, &errands, [this, &errands] {
        errands.ask(m_operation.store, m_operation.action, m_operation.orderId);
    });
    connect(m_withdraw, &QPushButton::clicked, &errands,
            [this, &errands] { errands.withdraw(m_operation); });
    return choices;
}

void OperationCard::setRecord(const OperationRecord &record, const OrderView &view)
{
    m_operation = record.operation;
    m_order = view.order;
    const Status status = statusOf(m_operation);
    const QString noun = headingFor(m_operation.action);
    const QString amount = amountText(m_operation);
    m_title->setText(amount.isEmpty() ? noun : noun + " · " + amount);
    m_pill->setStatus(status);
    m_explanation->setText(status.explanation);
    m_evidence->setText(evidenceOf(record));
    m_pause->setText(m_operation.paused ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(!m_operation.isSettled() && (m_operation.paused || !m_operation.review));
    showChoices(view.offers);
}

void OperationCard::showChoices(const QList<Offer> &offers)
{
    const auto isOpen = [&](Action action) {
        return std::ranges::any_of(offers, [&](const Offer &offer) {
            return offer.action == action && offer.isAvailable && !offer.isDone;
        });
    };
    const bool offersCancel = shouldOfferCancel(m_operation);
    m_cancelInstead->setVisible(offersCancel && isOpen(Action::Cancel));
    m_askAgain->setVisible(!offersCancel && canAskAgain(m_operation) && isOpen(m_operation.action));
    m_withdraw->setVisible(canWithdraw(m_operation));
    for (const auto &[decision, button] : m_decisions.asKeyValueRange()) {
        // Where it can be taken back, that says "not done" better.
        const bool isRedundant = decision == Decision::NotDone && canWithdraw(m_operation);
        button->setVisible(canResolve(m_operation, decision) && !isRedundant);
    }
}

} // namespace portal::ui
