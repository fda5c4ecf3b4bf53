#pragma once

#include "core/base/CancelToken.h"
#include "core/services/team/TeamService.h"
#include "core/session/SessionThread.h"
#include "ui/widgets/Dialog.h"

class QLineEdit;

namespace portal::ui {

class Notice;

/// Tests a team's database, and then joins the team that is there or creates one.
class TeamDialog final : public Dialog
{
    Q_OBJECT

public:
    /// With an `address`, the desk is in that team already and only signs in again.
    TeamDialog(SessionThread &session, const QString &address, QWidget *parent);

signals:
    void joined(const portal::JoinedTeam &team);

private:
    TeamForm form() const;
    void test();
    void submit();
    void forgetTest();

    SessionThread &m_session;
    bool m_isMember;
    std::optional<TeamProbe> m_probe;
    CancelToken m_underWay; ///< dropped with its answer when a field changes
    QLineEdit *m_address;
    QLineEdit *m_password;
    Notice *m_result;
    QPushButton *m_submit = nullptr;
};

} // namespace portal::ui
