#pragma once

#include "core/domain/team/Roster.h"
#include "core/views/Confirmation.h"

namespace portal {

class Session;

/// A member as an admin types it. In a change, what is absent stays as it is.
struct MemberForm
{
    QString name;
    std::optional<Role> role;
    std::optional<QString> orderLimit; ///< empty for none
    std::optional<QString> dailyLimit;
    std::optional<QString> password;
};

/// What an admin does. The team's database checks the role, and logs each change.
class MemberService final
{
public:
    explicit MemberService(Session &session) : m_session(session) {}

    /// It gives true for a login that the server had already, and that keeps its own password.
    void add(const MemberForm &form, QObject *context, const Callback<bool> &done);
    void edit(const MemberForm &form, QObject *context, const Callback<void> &done);
    void remove(const QString &name, QObject *context, const Callback<void> &done);
    /// Whether only an unattended sender sends to the store.
    void setSenderOnly(StoreId store, bool isSenderOnly, QObject *context,
                       const Callback<void> &done);

private:
    void ask(const QString &verb, const QString &field, const Result<QJsonObject> &subject,
             QObject *context, const Callback<QJsonObject> &done);

    Session &m_session;
};

Confirmation confirmationForRemoving(const Member &member);

} // namespace portal
