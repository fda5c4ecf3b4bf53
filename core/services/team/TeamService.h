#pragma once

#include "core/text/Status.h"
#include "core/views/Confirmation.h"

namespace portal {

class Session;

/// What a person types to reach a team's database.
struct TeamForm
{
    QString database; ///< libpq's URL, with the login in it
    QString password; ///< may be empty, as where the URL has it
};

struct TeamProbe
{
    bool hasTeam = false; ///< otherwise one can be created there
    Status status;
};

struct JoinedTeam
{
    std::optional<Status> passwordWarning; ///< it is in no keychain
};

/// Creates, joins and leaves a team.
class TeamService final
{
public:
    explicit TeamService(Session &session) : m_session(session) {}

    /// Changes nothing, here or there. It fails for what would stop both creating and joining.
    void test(const TeamForm &form, QObject *context, const Callback<TeamProbe> &done);
    /// With that login as the first admin, and this desk's stores as the team's.
    void create(const TeamForm &form, QObject *context, const Callback<JoinedTeam> &done);
    /// On a desk that is in that team already, it only takes the new address and password.
    void join(const TeamForm &form, QObject *context, const Callback<JoinedTeam> &done);

    /// `isForced` is for a database that is gone for good: it is not asked.
    Result<Confirmation> confirmationForLeaving(bool isForced);
    void leave(bool isForced, QObject *context, const Callback<void> &done);

private:
    Session &m_session;
};

/// Fails on a desk that works alone.
Result<void> requireTeam(Session &session);

} // namespace portal
