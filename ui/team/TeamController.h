#pragma once

#include "core/session/SessionThread.h"
#include "core/views/Confirmation.h"
#include "core/views/TeamOverview.h"

namespace portal::ui {

class QuestionDialog;

/// Carries what a person asks of the team to the session, through a dialog where there is one.
class TeamController final : public QObject
{
    Q_OBJECT

public:
    TeamController(SessionThread &session, QWidget *window);

    /// With the team that the desk is in, it only signs in again.
    void join(const std::optional<TeamOverview> &team = {});
    void leave(const TeamOverview &team);
    /// With no member, it adds one.
    void editMember(const std::optional<Member> &member);
    void removeMember(const Member &member);
    void setSenderOnly(StoreId store, bool isSenderOnly);
    void showLog(const Roster &roster);

    void approve(const Operation &operation) { decide(operation, true); }
    void decline(const Operation &operation) { decide(operation, false); }
    void takeOver(const Operation &operation);

signals:
    void changed();
    void told(const portal::Status &status);

private:
    void decide(const Operation &operation, bool approves);
    /// Null while another question is open, so that a double click counts once.
    QuestionDialog *pose(const Result<Confirmation> &question, const QString &headingOfFailure);
    Callback<void> reporting(const QString &headingOfFailure);

    SessionThread &m_session;
    QWidget *m_window;
    bool m_isAsking = false;
};

} // namespace portal::ui
