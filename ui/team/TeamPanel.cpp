#include "ui/team/TeamPanel.h"

#include "core/text/TeamText.h"
#include "ui/team/TeamController.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/StatusPill.h"
#include "ui/widgets/Table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace portal::ui {

TeamPanel::TeamPanel(TeamController &controller, int labelWidth)
    : m_pill(new StatusPill("teamStatus")),
      m_problem(makeParagraph()),
      m_facts(new FactTable(FactTable::Look::Facts, labelWidth)),
      m_members(new Table("members", TeamPanel::tr("Members"))),
      m_senderOnly(new QCheckBox(TeamPanel::tr("Only an unattended sender sends to this store"))),
      m_invitation(makeInvitation(controller)),
      m_adminButtons(makeAdminButtons(controller)),
      m_membership(new QWidget)
{
    m_facts->setObjectName("teamFacts");
    m_senderOnly->setObjectName("senderOnly");
    m_members->setColumns({{TeamPanel::tr("Member")},
                           {TeamPanel::tr("Role"), 12},
                           {TeamPanel::tr("Limit for an order"), 22},
                           {TeamPanel::tr("For 24 hours"), 22}});

    auto *heading = new QHBoxLayout;
    heading->addWidget(makeLabel(TeamPanel::tr("Team"), "heading"), 1);
    heading->addWidget(m_pill);
    auto *inTeam = new QVBoxLayout(m_membership);
    inTeam->setContentsMargins({});
    inTeam->setSpacing(12);
    for (QWidget *part : QWidgetList{m_problem, m_facts, m_members, m_adminButtons, m_senderOnly,
                                     makeFrame("rule")}) {
        inTeam->addWidget(part);
    }
    inTeam->addLayout(makeOwnButtons(controller));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(heading);
    layout->addWidget(m_invitation);
    layout->addWidget(m_membership);

    connect(m_senderOnly, &QCheckBox::clicked, this,
            [this, &controller](bool isChecked) { controller.setSenderOnly(m_store, isChecked); });
    connect(m_members, &Table::activated, this, [this, &controller] {
        if (m_team.me.role == Role::Admin) {
            controller.editMember(chosenMember());
        }
    });
}

QWidget *TeamPanel::makeInvitation(TeamController &controller)
{
    auto *invitation = new QWidget;
    QPushButton *join = makeButton(tr("Join or create a team…"), "joinTeam");
    auto *row = new QHBoxLayout(invitation);
    row->setContentsMargins({});
    row->addWidget(makeParagraph(tr("This desk works alone. In a team, every desk sees the others' "
                                    "refunds, and managers approve large ones."),
                                 "muted"),
                   1);
    row->addWidget(join);
    connect(join, &QPushButton::clicked, &controller, [&controller] { controller.join(); });
    return invitation;
}

QWidget *TeamPanel::makeAdminButtons(TeamController &controller)
{
    auto *buttons = new QWidget;
    QPushButton *add = makeButton(tr("Add a member…"), "addMember");
    QPushButton *edit = makeButton(tr("Change…"), "editMember");
    QPushButton *remove = makeButton(tr("Remove…"), "removeMember");
    auto *row = new WrappingRow(buttons);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (QPushButton *button : {add, edit, remove}) {
        row->addWidget(button);
    }
    row->addStretch();

    const auto follow = [edit, remove](const QStringList &line) {
        edit->setEnabled(!line.isEmpty());
        remove->setEnabled(!line.isEmpty());
    };
    follow({});
    connect(m_members, &Table::lineChosen, buttons, follow);
    connect(add, &QPushButton::clicked, this, [&controller] { controller.editMember({}); });
    connect(edit, &QPushButton::clicked, this,
            [this, &controller] { controller.editMember(chosenMember()); });
    connect(remove, &QPushButton::clicked, this, [this, &controller] {
        if (const std::optional<Member> member = chosenMember()) {
            controller.removeMember(*member);
        }
    });
    return buttons;
}

QLayout *TeamPanel::makeOwnButtons(TeamController &controller)
{
    QPushButton *signIn = makeButton(tr("Sign in again…"), "signIn");
    QPushButton *log = makeButton(tr("Show the team's log"), "teamLog");
    QPushButton *leave = makeButton(tr("Leave the team…"), "leaveTeam");
    auto *row = new WrappingRow;
    row->setSpacing(8);
    row->addWidget(signIn);
    row->addWidget(log);
    row->addStretch();
    row->addWidget(leave);
    connect(signIn, &QPushButton::clicked, this, [this, &controller] { controller.join(m_team); });
    connect(log, &QPushButton::clicked, this,
            [this, &controller] { controller.showLog(m_team.roster); });
    connect(leave, &QPushButton::clicked, this, [this, &controller] { controller.leave(m_team); });
    return row;
}

void TeamPanel::setOverview(const Overview &store, const std::optional<TeamOverview> &team)
{
    m_invitation->setVisible(!team);
    m_membership->setVisible(team.has_value());
    m_pill->setVisible(team.has_value());
    if (!team) {
        return;
    }
    m_team = *team;
    m_store = store.profile.id;
    const Status status = teamStatus(m_team);
    m_pill->setStatus(status);
    showText(m_problem, status.explanation);
    m_facts->setLines(factsAbout(m_team));
    m_adminButtons->setVisible(m_team.me.role == Role::Admin);
    m_senderOnly->setVisible(m_team.me.role == Role::Admin || store.isSenderOnly);
    m_senderOnly->setEnabled(m_team.me.role == Role::Admin);
    m_senderOnly->setChecked(store.isSenderOnly);
    showMembers();
}

/// Only when they have changed, so that the chosen line stays chosen.
void TeamPanel::showMembers()
{
    QList<QStringList> lines;
    for (const Member &member : std::as_const(m_team.roster.members)) {
        lines.append({member.name, toText(member.role), limitText(member.orderLimit),
                      limitText(member.dailyLimit)});
    }
    if (std::exchange(m_lines, lines) != lines) {
        constexpr int mostShown = 10;
        m_members->setLines(lines.size(),
                            [lines](qsizetype index) { return Table::Line{lines[index]}; });
        m_members->fitLines(mostShown);
    }
}

std::optional<Member> TeamPanel::chosenMember() const
{
    const int row = m_members->currentIndex().row();
    return row >= 0 && row < m_team.roster.members.size()
               ? std::optional(m_team.roster.members[row])
               : std::nullopt;
}

} // namespace portal::ui
