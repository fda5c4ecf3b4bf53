#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Time.h"
#include "core/domain/store/StoreProfile.h"

#include <QMap>

namespace portal {

/// Each may do all that the one before may.
enum class Role { Support, Clerk, Manager, Admin };
template<>
inline constexpr auto enumNames<Role> = std::array{"support", "clerk", "manager", "admin"};

/// Hundredths of the major unit, by currency; the empty code stands for every other. An empty map
/// is no limit.
using Limits = QMap<QString, qint64>;

struct Member
{
    QString name; ///< of the login
    Role role = Role::Support;
    Limits orderLimit;
    Limits dailyLimit;
};

struct TeamStore
{
    QString uid;
    StoreProfile profile;      ///< what a new member starts from
    bool isSenderOnly = false; ///< only an unattended sender sends to it
};

/// A line of the team's log.
struct TeamChange
{
    enum class Kind {
        MemberAdded,
        MemberChanged,
        MemberRemoved,
        PasswordChanged,
        StoreSaved,
        DeskJoined,
        DeskLeft,
        WentBack,
        Updated
    };

    Instant at;
    QString actor;
    Kind kind = Kind::MemberAdded;
    Member member; ///< as it was afterwards; for a desk, only its name
    TeamStore store;
};
template<>
inline constexpr auto enumNames<TeamChange::Kind> =
    std::array{"member_added",     "member_changed", "member_removed",
               "password_changed", "store_saved",    "desk_joined",
               "desk_left",        "went_back",      "updated"};

/// Who and what belongs to a team.
struct Roster
{
    QList<Member> members;
    QList<TeamStore> stores;
    QList<TeamChange> log;    ///< oldest first
    bool sharesNotes = false; ///< and erasures; a database of format 1 does neither

    /// Someone who is not in it gets the least role.
    Member member(const QString &name) const
    {
        const auto found = std::ranges::find(members, name, &Member::name);
        return found == members.end() ? Member{name} : *found;
    }

    std::optional<TeamStore> store(const QString &uid) const
    {
        const auto found = std::ranges::find(stores, uid, &TeamStore::uid);
        return found == stores.end() ? std::nullopt : std::optional(*found);
    }
};

enum class TeamState {
    Connecting,
    Online,
    Unreachable,
    Refused, ///< trying again does not help: a wrong password, a removed member, a newer format
};
template<>
inline constexpr auto enumNames<TeamState> =
    std::array{"connecting", "online", "unreachable", "refused"};

} // namespace portal
