#include "ui/orders/SelectionPanel.h"

#include "core/base/Text.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

SelectionPanel::SelectionPanel()
    : m_state(new EmptyState("selection")),
      m_refundWhole(makeButton(tr("Refund them in full…"), "refundSelectedInFull")),
      m_cancel(makeButton(tr("Cancel them…"), "cancelSelected"))
{
    m_state->addButton(m_refundWhole);
    m_state->addButton(m_cancel);
    (new QVBoxLayout(this))->addWidget(m_state);
    connect(m_state, &EmptyState::actionChosen, this, [this] { perform(Action::Refund); });
    connect(m_refundWhole, &QPushButton::clicked, this,
            [this] { emit batchWanted(Action::Refund, {}); });
    connect(m_cancel, &QPushButton::clicked, this, [this] { perform(Action::Cancel); });
}

void SelectionPanel::showCount(qsizetype count, const QString &sku, const Overview &store)
{
    m_sku = refundsAmounts(store) ? sku : QString();
    m_canAsk = !store.profile.readOnly;
    QString text = tr("You see each of them again before anything is saved.");
    QString action = tr("Refund them…");
    if (!m_sku.isEmpty()) {
        action = tr("Refund %1 from each…").arg(clipped(sku, 24).replace('&', "&&"));
    } else if (!sku.isEmpty()) {
        text = tr(
            "This store refunds only whole orders. To pay back one item, make a return on each.");
        action = m_refundWhole->text();
    }
    m_state->describe("batches", tr("%Ln order(s) selected", nullptr, int(count)), text, action);
    m_state->setEnabled(m_canAsk);
    m_refundWhole->setVisible(!m_sku.isEmpty());
    m_cancel->show();
}

void SelectionPanel::showCounting()
{
    showState("clock", tr("Selecting every match…"), {});
}

void SelectionPanel::showError(const QString &message)
{
    showState("alert", tr("They could not all be selected"), message);
}

void SelectionPanel::showState(const QString &icon, const QString &heading, const QString &text)
{
    m_canAsk = false;
    m_state->describe(icon, heading, text);
    m_refundWhole->hide();
    m_cancel->hide();
}

void SelectionPanel::perform(Action action)
{
    if (m_canAsk) {
        emit batchWanted(action, action == Action::Refund ? m_sku : QString());
    }
}

} // namespace portal::ui
