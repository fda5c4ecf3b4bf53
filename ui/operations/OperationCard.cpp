#include "ui/operations/OperationCard.h"

#include "ui/operations/DecisionDialog.h"
#include "ui/operations/Errands.h"
#include "ui/widgets/TimeText.h"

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
    : m_title(makeLabel({}, "heading")),
      m_pill(new StatusPill("operationStatus")),
      m_explanation(makeParagraph()),
      m_cancelInstead(makeButton(tr("Cancel it instead"), "cancelInstead", "primary")),
      m_askAgain(makeButton(tr("Ask again"), "askAgain")),
      m_withdraw(makeButton(tr("Take back"), "withdraw")),
      m_timeline(new FactTable(FactTable::Look::Facts)),
      m_showEvidence(makeButton(tr("Key and request ids"), "showEvidence", "link")),
      m_evidence(makeParagraph({}, "caption"))
{
    setProperty("role", "card");
    m_explanation->setObjectName("explanation");
    m_timeline->setObjectName("timeline");
    m_evidence->setObjectName("evidence");
    QPushButton *copy = makeButton(tr("Copy"), "copyEvidence", "link");

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_pill);
    auto *links = new QHBoxLayout;
    links->addWidget(m_showEvidence);
    links->addStretch();
    links->addWidget(copy);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 10);
    layout->setSpacing(8);
    layout->addLayout(header);
    layout->addWidget(m_explanation);
    layout->addLayout(makeChoices(errands));
    layout->addWidget(makeFrame("rule"));
    layout->addWidget(makeLabel(tr("This computer's work on it"), "caption"));
    layout->addWidget(m_timeline);
    layout->addLayout(links);
    layout->addWidget(m_evidence);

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
        QPushButton *button = makeButton(DecisionDialog::buttonText(decision), nameOf(decision));
        m_decisions[decision] = button;
        choices->addWidget(button);
        connect(button, &QPushButton::clicked, &errands,
                [this, &errands, decision] { errands.resolve(m_operation, decision); });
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

void OperationCard::setRecord(const OperationRecord &record, const QList<Offer> &offers)
{
    m_operation = record.operation;
    const Status status = statusOf(m_operation);
    const QString noun = m_operation.action == Action::Refund ? tr("Refund") : tr("Cancellation");
    const QString amount = amountText(m_operation);
    m_title->setText(amount.isEmpty() ? noun : noun + " · " + amount);
    m_pill->setStatus(status);
    m_explanation->setText(status.explanation);
    m_evidence->setText(evidenceOf(record));
    showChoices(offers);
    showTimeline(record.history);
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

void OperationCard::showTimeline(const QList<HistoryEntry> &history)
{
    // A long outage leaves many lines that say the same.
    constexpr qsizetype latestShown = 8;
    const qsizetype hidden = history.size() - 1 - latestShown;
    QList<LabelledText> lines;
    for (qsizetype index = 0; index < history.size(); ++index) {
        if (index == 0 || index > hidden || hidden == 1) {
            lines.append({shortTimeText(history[index].at), history[index].message});
        } else if (index == 1) {
            lines.append({"…", tr("%1 more steps").arg(hidden)});
        }
    }
    m_timeline->setLines(lines);
}

} // namespace portal::ui
