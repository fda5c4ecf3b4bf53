#pragma once

#include "core/services/team/MemberService.h"
#include "core/session/SessionThread.h"
#include "ui/widgets/Dialog.h"

class QComboBox;
class QLineEdit;

namespace portal::ui {

class Notice;

/// Adds a member, or changes one.
class MemberDialog final : public Dialog
{
    Q_OBJECT

public:
    MemberDialog(SessionThread &session, const std::optional<Member> &member, QWidget *parent);

signals:
    void told(const portal::Status &status);

private:
    void submit();

    SessionThread &m_session;
    bool m_isNew;
    QLineEdit *m_name;
    QComboBox *m_role;
    QLineEdit *m_orderLimit;
    QLineEdit *m_dailyLimit;
    QLineEdit *m_password;
    Notice *m_result;
};

} // namespace portal::ui
