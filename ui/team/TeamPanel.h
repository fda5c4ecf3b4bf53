#pragma once

#include "core/views/Overview.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace portal::ui {

class FactTable;
class StatusPill;
class Table;
class TeamController;

/// The team's part of Settings: the way in, or else the connection and the members.
class TeamPanel final : public QWidget
{
    Q_OBJECT

public:
    TeamPanel(TeamController &controller, int labelWidth);

    void setOverview(const Overview &store, const std::optional<TeamOverview> &team);

private:
    QWidget *makeInvitation(TeamController &controller);
    QWidget *makeAdminButtons(TeamController &controller);
    QLayout *makeOwnButtons(TeamController &controller);
    void showMembers();
    std::optional<Member> chosenMember() const;

    TeamOverview m_team;
    StoreId m_store{};
    QList<QStringList> m_lines;
    StatusPill *m_pill;
    QLabel *m_problem;
    FactTable *m_facts;
    Table *m_members;
    QCheckBox *m_senderOnly;
    QWidget *m_invitation;
    QWidget *m_adminButtons;
    QWidget *m_membership;
};

} // namespace portal::ui
