#include "ui/stores/WelcomePage.h"

#include "ui/widgets/IconView.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {
namespace {

QWidget *makeChoice(const QString &heading, const QString &text, QPushButton *button)
{
    QFrame *card = makeFrame("card");
    card->setFixedWidth(300);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(22, 20, 22, 20);
    layout->setSpacing(8);
    layout->addWidget(makeParagraph(heading, "heading"));
    layout->addWidget(makeParagraph(text, "muted"), 1);
    layout->addSpacing(8);
    layout->addWidget(button);
    return card;
}

} // namespace

WelcomePage::WelcomePage()
{
    setObjectName("welcome");
    QPushButton *demo = makeButton(tr("Try the demo"), "tryDemo");
    QPushButton *store = makeButton(tr("Connect a store"), "connectStore", "primary");
    QPushButton *team = makeButton(tr("Joining colleagues? Join their team…"), "joinFirst", "link");
    QPushButton *restore =
        makeButton(tr("Coming from another computer? Restore a backup…"), "restoreFirst", "link");

    auto *choices = new QHBoxLayout;
    choices->setSpacing(16);
    choices->addStretch();
    choices->addWidget(makeChoice(tr("Your store"),
                                  tr("Have its address and API key at hand. Connecting changes "
                                     "nothing in the store."),
                                  store));
    choices->addWidget(makeChoice(tr("A sample store"),
                                  tr("Made-up orders in a window of their own. No real money "
                                     "moves, and nothing leaves this computer."),
                                  demo));
    choices->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addStretch(2);
    layout->addWidget(new IconView(56, QIcon(":/icons/merchant-portal.png")), 0, Qt::AlignHCenter);
    layout->addSpacing(6);
    layout->addWidget(makeLabel(tr("Welcome to Merchant Portal"), "title"), 0, Qt::AlignHCenter);
    layout->addWidget(
        makeLabel(tr("Look orders up, refund them and cancel them, even offline."), "muted"), 0,
        Qt::AlignHCenter);
    layout->addSpacing(22);
    layout->addLayout(choices);
    layout->addSpacing(10);
    layout->addWidget(team, 0, Qt::AlignHCenter);
    layout->addWidget(restore, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    setFocusProxy(store);

    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoChosen);
    connect(store, &QPushButton::clicked, this, &WelcomePage::connectChosen);
    connect(team, &QPushButton::clicked, this, &WelcomePage::teamChosen);
    connect(restore, &QPushButton::clicked, this, &WelcomePage::restoreChosen);
}

} // namespace portal::ui
