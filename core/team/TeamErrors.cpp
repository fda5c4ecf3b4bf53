#include "core/team/TeamErrors.h"

#include "core/base/Text.h"
#include "core/team/TeamServer.h"
#include "core/text/Language.h"

namespace portal {

namespace {

Error refusalNamed(const QString &code, const QString &subject)
{
    using enum ErrorCode;
    if (code == "other_format") {
        return {
            NewerFormat,
            subject.toInt() > TeamServer::format
                ? Tr::tr("The team's database is for a newer Merchant Portal (format %1). Update "
                         "this program. It sends nothing until then.")
                      .arg(subject)
                : Tr::tr("The team's database has a format that this program does not know (%1).")
                      .arg(subject)};
    }
    const QHash<QString, Error> refusals{
        {"removed", {NoCredential, Tr::tr("%1 has been removed from the team. Ask an admin.")}},
        {"not_a_member",
         {NoCredential,
          Tr::tr("The login %1 is not a member of this team. Ask an admin to add it.")}},
        {"not_your_desk", {NoCredential, Tr::tr("This data folder joined the team as %1.")}},
        {"other_team",
         {NoCredential, Tr::tr("The database now holds another team than the one that this desk "
                               "joined. Restore the team's own, or leave and join the new one.")}},
        {"unsuitable_server",
         {Refused, Tr::tr("A team needs PostgreSQL 15 or later, and a database in UTF-8.")}},
        {"needs_manager", {Refused, Tr::tr("Only a manager or an admin can do that.")}},
        {"needs_admin", {Refused, Tr::tr("Only an admin can do that.")}},
        {"not_waiting",
         {Overtaken,
          Tr::tr("%1 is not waiting for approval. Someone may just have decided on it.")}},
        {"changed", {Overtaken, Tr::tr("%1 has changed since you saw it. Look at it again.")}},
        {"own_request",
         {Refused, Tr::tr("Nobody approves their own request. Ask another manager.")}},
        {"above_limit",
         {Refused, Tr::tr("Your own limit does not cover this, with the order's other refunds. Ask "
                          "someone with a higher one.")}},
        {"above_daily_limit",
         {Refused,
          Tr::tr("Your own daily limit does not cover this. Ask someone with a higher one.")}},
        {"desk_at_work",
         {Refused, Tr::tr("%1 is still at work on it. It can be taken over once that desk has "
                          "closed, or has been silent for 15 seconds.")}},
        {"member_exists", {Conflict, Tr::tr("The team has a member named %1 already.")}},
        {"no_such_member", {NotFound, Tr::tr("The team has no member named %1.")}},
        {"needs_password", {InvalidInput, Tr::tr("A new member needs a password.")}},
        {"foreign_login",
         {Refused, Tr::tr("The login %1 was not made by the portal, so its password is changed in "
                          "PostgreSQL itself.")}},
        {"last_admin",
         {Refused, Tr::tr("A team keeps at least one admin. Make another member an admin first.")}},
        {"store_exists", {Conflict, Tr::tr("The team has another store at %1.")}},
        {"has_work",
         {Refused, Tr::tr("This desk has unsettled work. Send it, take it back, or have a manager "
                          "take it over first.")}},
    };
    Error error = refusals.value(
        code, {TeamUnavailable, Tr::tr("The team's database refused a request (%1).").arg(code)});
    error.message.replace("%1", subject);
    return error;
}

} // namespace

Error errorOfConnecting(const QString &said, bool needsPassword)
{
    // libpq gives no code for these. In another language, the last sentence below quotes them.
    const QString cause =
        clipped(said.section('\n', 0, 0).section("failed: ", 1).simplified(), 300);
    if (needsPassword) {
        return {ErrorCode::NoPassword,
                currentSurface() == Surface::Window
                    ? Tr::tr("The team's database needs your password.")
                    : Tr::tr("The team's database needs your password. Set "
                             "MERCHANT_PORTAL_TEAM_PASSWORD, or save it with \"team join\".")};
    }
    if (said.contains("password authentication failed")) {
        return {ErrorCode::NoCredential,
                Tr::tr("The team's database refused the login or its password. Check both; an "
                       "admin can set a new password.")};
    }
    if (said.contains("not permitted to log in")) {
        return {ErrorCode::NoCredential, Tr::tr("This login has been turned off, as it is when a "
                                                "member is removed from the team. Ask an admin.")};
    }
    if (said.contains("certificate") || said.contains("does not support SSL")) {
        return {ErrorCode::TeamUnavailable,
                Tr::tr("The team's database could not prove who it is (%1). It needs TLS, with a "
                       "certificate for the host name in the address. This desk needs the "
                       "certificate of the authority that signed that, as ?sslrootcert=FILE.")
                    .arg(cause)};
    }
    return {ErrorCode::TeamUnavailable,
            Tr::tr("The team's database cannot be reached (%1).")
                .arg(cause.isEmpty() ? clipped(said.simplified(), 300) : cause)};
}

Error errorOfStatement(const QString &sqlState, const QString &message, const QString &detail)
{
    if (sqlState == "P0001") {
        return refusalNamed(message, detail);
    }
    if (sqlState == "3F000" || sqlState == "42883") {
        return {ErrorCode::NoTeam,
                Tr::tr("That database holds no team. Check its name, or create the team first.")};
    }
    if (sqlState == "42P06") {
        return {ErrorCode::Conflict,
                Tr::tr("That database holds a team already. Join it instead.")};
    }
    if (sqlState == "42501") {
        return {ErrorCode::Refused,
                Tr::tr("PostgreSQL does not allow this (%1). The login that creates a team must "
                       "own its database and have CREATEROLE.")
                    .arg(message)};
    }
    if (sqlState == "42939") {
        return {ErrorCode::InvalidInput,
                Tr::tr("PostgreSQL keeps that name for itself. Choose another.")};
    }
    return {ErrorCode::TeamUnavailable,
            Tr::tr("The team's database failed (%1).").arg(clipped(message.simplified(), 300))};
}

Error errorOfLostConnection()
{
    return {ErrorCode::TeamUnavailable,
            Tr::tr("The team's database stopped answering, so it is not known whether it took the "
                   "last step."),
            true};
}

} // namespace portal
