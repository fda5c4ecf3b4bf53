#include "core/text/TeamText.h"

#include "core/base/Text.h"
#include "core/text/TypedLimits.h"

namespace portal {

QString toText(Role role)
{
    switch (role) {
    case Role::Support:
        return Tr::tr("Support");
    case Role::Clerk:
        return Tr::tr("Clerk");
    case Role::Manager:
        return Tr::tr("Manager");
    case Role::Admin:
        return Tr::tr("Admin");
    }
    Q_UNREACHABLE();
}

QString roleHelp(Role role)
{
    switch (role) {
    case Role::Support:
        return Tr::tr("Looks orders up and requests refunds, which always need approval.");
    case Role::Clerk:
        return Tr::tr("Acts alone within the limits, and needs approval above them.");
    case Role::Manager:
        return Tr::tr("Also approves within the limits, and takes over others' work.");
    case Role::Admin:
        return Tr::tr("Also manages members, limits and stores.");
    }
    Q_UNREACHABLE();
}

QString limitText(const Limits &limits)
{
    return limits.isEmpty() ? Tr::tr("none") : limitsText(limits);
}

QString toText(const TeamChange &change)
{
    const Member &member = change.member;
    const StoreProfile &store = change.store.profile;
    const QString rights =
        Tr::tr("Role: %1. Limit for an order: %2. For a day: %3.")
            .arg(toText(member.role), limitText(member.orderLimit), limitText(member.dailyLimit));
    using enum TeamChange::Kind;
    switch (change.kind) {
    case MemberAdded:
        return Tr::tr("%1 was added. %2").arg(member.name, rights);
    case MemberChanged:
        return Tr::tr("%1 was changed. %2").arg(member.name, rights);
    case MemberRemoved:
        return Tr::tr("%1 was removed.").arg(member.name);
    case PasswordChanged:
        return Tr::tr("%1 was given a new password.").arg(member.name);
    case StoreSaved:
        return (change.store.isSenderOnly
                    ? Tr::tr("The store \"%1\" is at %2. Only an unattended sender sends to it.")
                    : Tr::tr("The store \"%1\" is at %2. Every desk sends to it."))
            .arg(store.name, store.address.toString());
    case DeskJoined:
        return Tr::tr("The desk %1 joined the team.").arg(member.name);
    case DeskLeft:
        return Tr::tr("The desk %1 left the team.").arg(member.name);
    case Updated:
        return Tr::tr("The database was updated to a newer format.");
    case WentBack:
        return Tr::tr("The database was found to have gone back to an earlier state.");
    }
    Q_UNREACHABLE();
}

} // namespace portal
