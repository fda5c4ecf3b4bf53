#include "app/cli/Approval.h"
#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/services/team/MemberService.h"
#include "core/services/team/TeamService.h"
#include "core/session/Session.h"
#include "core/text/TeamText.h"
#include "core/text/TypedLimits.h"
#include "core/views/TeamOverview.h"

namespace portal::cli {

namespace {

QJsonObject jsonOfMember(const Member &member)
{
    return {{"name", member.name},
            {"role", nameOf(member.role)},
            {"limit", jsonOf(limitsText(member.orderLimit))},
            {"daily_limit", jsonOf(limitsText(member.dailyLimit))}};
}

Result<TeamOverview> teamOf(Call &call)
{
    return requireTeam(call.session)
        .and_then([&] { return teamOverviewOf(call.session); })
        .map([](const std::optional<TeamOverview> &team) { return team.value_or(TeamOverview()); });
}

Result<ExitCode> showTeam(Call &call)
{
    return teamOverviewOf(call.session).map([&](const std::optional<TeamOverview> &team) {
        if (!team) {
            call.console.json({{"in_team", false}});
            call.console.text(Tr::tr("This desk works alone."));
            return ExitCode::Done;
        }
        QJsonObject json = jsonOfMember(team->me);
        json["in_team"] = true;
        json["desk"] = jsonOf(team->desk);
        json["database"] = team->database;
        json["state"] = nameOf(team->state);
        json["problem"] = jsonOf(team->problem);
        json["unpublished"] = team->unpublished;
        call.console.json(json);
        call.console.table(tableOf(QList<LabelledText>{{Tr::tr("Team"), teamStatus(*team).label}}
                                   + factsAbout(*team)));
        return team->problem.isEmpty() ? ExitCode::Done : ExitCode::Failed;
    });
}

Result<ExitCode> enter(void (TeamService::*how)(const TeamForm &, QObject *,
                                                const Callback<JoinedTeam> &),
                       Call &call)
{
    if (!call.options.isSet("database")) {
        return wrongUsage(Tr::tr(
            "Add --database with the address, as in postgresql://anna@db.example.com/portal."));
    }
    const auto tryWith = [&](const QString &password) {
        return await<JoinedTeam>([&](QObject *context, const Callback<JoinedTeam> &done) {
            (TeamService(call.session).*how)({call.options.value("database"), password}, context,
                                             done);
        });
    };
    Result<JoinedTeam> joined = tryWith({});
    if (!joined && joined.error().code == ErrorCode::NoPassword) {
        joined = tryWith(Console::readSecret(Tr::tr("Your password for the team's database: ")));
    }
    return joined.and_then([&](const JoinedTeam &team) {
        if (team.passwordWarning) {
            Console::message(team.passwordWarning->label + ". "
                             + team.passwordWarning->explanation);
        }
        for (const OpenStore *store : call.session.stores().value_or(QList<OpenStore *>())) {
            if (const Status obstacle = teamObstacleOf(call.session, *store);
                obstacle.tone == Tone::Bad) {
                Console::message(obstacle.label);
            }
        }
        return showTeam(call);
    });
}

Result<ExitCode> leave(Call &call)
{
    TeamService team(call.session);
    const bool isForced = call.options.isSet("force");
    return team.confirmationForLeaving(isForced)
        .and_then([&](const Confirmation &question) {
            return isForced ? getApproval(call, question) : Consent();
        })
        .and_then([&](const Consent &) {
            return await<void>([&](QObject *context, const Callback<void> &done) {
                team.leave(isForced, context, done);
            });
        })
        .map_error([](Error error) {
            if (exitCodeFor(error) == ExitCode::Failed) {
                error.message +=
                    ' ' + Tr::tr("If you will never reach the team again, add --force.");
            }
            return error;
        })
        .and_then([&] { return showTeam(call); });
}

Result<ExitCode> printMembers(Call &call, const QString &only)
{
    return teamOf(call).map([&](const TeamOverview &team) {
        Table table{{Tr::tr("NAME"), Tr::tr("ROLE"), Tr::tr("LIMIT"), Tr::tr("DAILY LIMIT")}};
        for (const Member &member : team.roster.members) {
            if (only.isEmpty() || member.name.compare(only.trimmed(), Qt::CaseInsensitive) == 0) {
                call.console.json(jsonOfMember(member));
                table.rows.append({member.name, nameOf(member.role), limitText(member.orderLimit),
                                   limitText(member.dailyLimit)});
            }
        }
        call.console.table(table);
        return ExitCode::Done;
    });
}

Result<ExitCode> printTeamLog(Call &call)
{
    return teamOf(call).map([&](const TeamOverview &team) {
        Table table{{Tr::tr("WHEN"), Tr::tr("WHO"), Tr::tr("WHAT HAPPENED")}};
        for (const TeamChange &change : team.roster.log) {
            call.console.json({{"at", toIsoText(change.at)},
                               {"actor", change.actor},
                               {"event", nameOf(change.kind)},
                               {"message", toText(change)}});
            table.rows.append({timeText(change.at), change.actor, toText(change)});
        }
        call.console.table(table);
        return ExitCode::Done;
    });
}

Result<MemberForm> memberFormOf(const Call &call, bool readsPassword)
{
    MemberForm form{.name = call.arguments[0],
                    .orderLimit = call.optional("limit"),
                    .dailyLimit = call.optional("daily-limit")};
    if (call.options.isSet("role")) {
        const Result<Role> role = choiceOf<Role>(call.options.value("role"), "--role");
        if (!role) {
            return failureOf(role);
        }
        form.role = *role;
    }
    if (readsPassword) {
        form.password = Console::readSecret(Tr::tr("A password for %1: ").arg(form.name));
    }
    return form;
}

Result<ExitCode> addMember(Call &call)
{
    if (!call.options.isSet("role")) {
        return wrongUsage(Tr::tr("Add --role: %1.").arg(allNames<Role>().join(", ")));
    }
    return requireTeam(call.session)
        .and_then([&] { return memberFormOf(call, true); })
        .and_then([&](const MemberForm &form) {
            return await<bool>([&](QObject *context, const Callback<bool> &done) {
                MemberService(call.session).add(form, context, done);
            });
        })
        .and_then([&](bool hasOwnPassword) {
            if (hasOwnPassword) {
                Console::message(
                    Tr::tr("The server had that login already, so it keeps its own password."));
            }
            return printMembers(call, call.arguments[0]);
        });
}

Result<ExitCode> editMember(Call &call)
{
    return memberFormOf(call, call.options.isSet("new-password"))
        .and_then([&](const MemberForm &form) -> Result<void> {
            if (!form.role && !form.orderLimit && !form.dailyLimit
                && form.password.value_or(QString()).isEmpty()) {
                return wrongUsage(
                    Tr::tr("Say what to change. \"team edit-member --help\" lists the options."));
            }
            return await<void>([&](QObject *context, const Callback<void> &done) {
                MemberService(call.session).edit(form, context, done);
            });
        })
        .and_then([&] { return printMembers(call, call.arguments[0]); });
}

Result<ExitCode> removeMember(Call &call)
{
    const QString &name = call.arguments[0];
    return await<void>([&](QObject *context, const Callback<void> &done) {
               MemberService(call.session).remove(name, context, done);
           })
        .map([&] {
            Console::message(Tr::tr("%1 is removed.").arg(name) + ' '
                             + confirmationForRemoving(Member{name}).warnings.join(' '));
            return ExitCode::Done;
        });
}

Result<ExitCode> chooseSenders(Call &call)
{
    const QString who = call.arguments[0].toLower();
    if (who != "sender" && who != "desks") {
        return wrongUsage(Tr::tr("Say \"sender\" or \"desks\"."));
    }
    return await<void>([&](QObject *context, const Callback<void> &done) {
               MemberService(call.session)
                   .setSenderOnly(call.store().profile().id, who == "sender", context, done);
           })
        .map([&] {
            Console::message((who == "sender"
                                  ? Tr::tr("Only an unattended sender now sends to \"%1\".")
                                  : Tr::tr("Every desk now sends to \"%1\"."))
                                 .arg(call.store().profile().name));
            return ExitCode::Done;
        });
}

} // namespace

QList<Command> teamCommands()
{
    const QCommandLineOption database(
        "database", Tr::tr("PostgreSQL's address, with your login in it."), "URL");
    const QList<QCommandLineOption> rights{
        {"role", Tr::tr("One of: %1.").arg(allNames<Role>().join(", ")), "ROLE"},
        {"limit", Tr::tr("For one order, without approval: '500; JPY 75000', or none."), "LIMIT"},
        {"daily-limit", Tr::tr("The same for any 24 hours."), "LIMIT"}};
    const QCommandLineOption newPassword("new-password",
                                         Tr::tr("Set a password from standard input."));
    return {
        {"team create",
         {},
         Tr::tr("Make a team in an empty database, and join it as its admin."),
         {database},
         std::bind_front(enter, &TeamService::create),
         false},
        {"team join",
         {},
         Tr::tr("Join a team, or save a new address or password for it."),
         {database},
         std::bind_front(enter, &TeamService::join),
         false},
        {"team leave",
         {},
         Tr::tr("Work alone again."),
         {{"force", Tr::tr("Without the team's database, which is gone for good.")}, yesOption()},
         leave,
         false},
        {"team status",
         {},
         Tr::tr("Show this desk's role, limits and connection."),
         {},
         showTeam,
         false},
        {"team members",
         {},
         Tr::tr("List the members."),
         {},
         [](Call &call) { return printMembers(call, {}); },
         false},
        {"team log",
         {},
         Tr::tr("List each change of a member, a limit or a store."),
         {},
         printTeamLog,
         false},
        {"team add-member",
         {"NAME"},
         Tr::tr("Make a login, with a password from standard input."),
         rights,
         addMember,
         false},
        {"team edit-member",
         {"NAME"},
         Tr::tr("Change a role, a limit or a password."),
         rights + QList{newPassword},
         editMember,
         false},
        {"team remove-member",
         {"NAME"},
         Tr::tr("Turn a member's login off."),
         {yesOption()},
         removeMember,
         false},
        {"team send-from",
         {"desks|sender"},
         Tr::tr("Let every desk send to the store, or only an unattended sender."),
         {},
         chooseSenders},
    };
}

} // namespace portal::cli
