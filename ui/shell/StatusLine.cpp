#include "ui/shell/StatusLine.h"

#include "core/base/Clock.h"
#include "ui/theme/Theme.h"

namespace portal::ui {

StatusLine::StatusLine()
    : m_icon(new IconView(14)),
      m_sending(makeParagraph()),
      m_newKey(makeButton(tr("Enter the key…"), "newKey", "link")),
      m_signIn(makeButton(tr("Sign in…"), "signInNow", "link")),
      m_sendNow(makeButton({}, "sendNow", "link")),
      m_copy(makeParagraph({}, "muted"))
{
    setObjectName("statusLine");
    m_sending->setObjectName("sendingStatus");
    m_sending->setAlignment(Qt::AlignVCenter);
    m_copy->setObjectName("copyStatus");
    m_copy->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton *sync = makeButton(tr("Update"), "sync", "link");

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(22, 5, 14, 5);
    layout->setSpacing(8);
    layout->addWidget(m_icon);
    layout->addWidget(m_sending, 30);
    layout->addWidget(m_newKey);
    layout->addWidget(m_signIn);
    layout->addWidget(m_sendNow);
    layout->addStretch(1);
    layout->addSpacing(16);
    layout->addWidget(m_copy, 15);
    layout->addWidget(sync);

    connect(m_newKey, &QPushButton::clicked, this, &StatusLine::newKeyChosen);
    connect(m_signIn, &QPushButton::clicked, this, &StatusLine::signInChosen);
    connect(m_sendNow, &QPushButton::clicked, this, &StatusLine::sendNowChosen);
    connect(sync, &QPushButton::clicked, this, &StatusLine::syncChosen);
}

void StatusLine::setOverview(const Overview &overview, const SessionOverview &session)
{
    const Status status = sendingStatus(overview, session.stores);
    m_signIn->setVisible(session.team && session.team->state == TeamState::Refused);
    m_icon->setIcon(theme::themedIcon(status.tone));
    m_sending->setText(status.label);
    // A label that wraps takes all the room it can get, and would push its buttons away.
    m_sending->setMaximumWidth(m_sending->fontMetrics().horizontalAdvance(status.label) + 8);
    m_sendNow->setText(overview.link.gate == Gate::Paused ? tr("Resume")
                       : overview.counts.inHand() > 0     ? tr("Send now")
                                                          : tr("Try again"));
    m_newKey->setVisible(needsKey(overview));
    m_sendNow->setVisible(canTryNow(overview));
    m_copy->setText(toText(overview.copy, SystemClock().now()));
}

} // namespace portal::ui
