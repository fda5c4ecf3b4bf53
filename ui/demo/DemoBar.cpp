#include "ui/demo/DemoBar.h"

#include "core/base/Text.h"

namespace portal::ui {

DemoBar::DemoBar()
    : m_paid(makeParagraph()),
      m_offline(makeButton({}, "demoOffline")),
      m_loseReply(makeButton({}, "demoLoseReply"))
{
    setObjectName("demoBar");
    m_paid->setObjectName("demoPaid");
    m_offline->setCheckable(true);
    m_loseReply->setCheckable(true);

    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel(tr("Demo: sample orders, no real money"), "strong"));
    words->addWidget(m_paid);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(22, 8, 18, 8);
    layout->setSpacing(8);
    layout->addLayout(words, 1);
    layout->addWidget(m_loseReply);
    layout->addWidget(m_offline);

    connect(m_offline, &QPushButton::clicked, this, &DemoBar::offlineChosen);
    connect(m_loseReply, &QPushButton::clicked, this, &DemoBar::loseReplyChosen);
    setState({});
}

void DemoBar::setState(const DemoState &state)
{
    m_offline->setChecked(!state.isOnline);
    m_offline->setText(state.isOnline ? tr("Go offline") : tr("Come back online"));
    m_loseReply->setChecked(state.willLoseReply);
    m_loseReply->setText(state.willLoseReply ? tr("The next reply will be lost")
                                             : tr("Lose the next reply"));

    constexpr qsizetype mostShown = 4;
    QStringList latest;
    for (const auto &[number, amount] :
         state.payments.last(std::min(mostShown, state.payments.size()))) {
        latest.prepend(tr("%1 on #%2").arg(toText(amount), number));
    }
    if (state.payments.size() > mostShown) {
        latest << "…";
    }
    m_paid->setText(latest.isEmpty() ? tr("The store's own ledger shows no payment yet.")
                                     : tr("The store's own ledger shows %Ln payment(s): %1",
                                          nullptr, int(state.payments.size()))
                                           .arg(latest.join(", ")));
}

void DemoBar::showStopped()
{
    m_paid->setText(
        tr("The demo store has stopped. Start the demo again; what is saved will resume."));
    m_offline->setEnabled(false);
    m_loseReply->setEnabled(false);
}

} // namespace portal::ui
