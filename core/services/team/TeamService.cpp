#include "core/services/team/TeamService.h"

#include "core/base/Text.h"
#include "core/session/Session.h"
#include "core/team/PostgresServer.h"
#include "core/team/RosterJson.h"
#include "core/text/TeamText.h"

namespace portal {

namespace {

struct Login
{
    DatabaseAddress address;
    QString password;
    bool isTyped = false; ///< so it belongs in the keychain
};

Result<Login> loginOf(const TeamForm &form, const SessionOptions &options)
{
    return DatabaseAddress::parse(form.database).map([&](const DatabaseAddress::Typed &typed) {
        const QString password = form.password.isEmpty() ? typed.password : form.password;
        return Login{typed.address, password.isEmpty() ? options.teamPassword : password,
                     !password.isEmpty()};
    });
}

/// It lives until `context` is gone, or until it is deleted later.
PostgresServer *serverFor(const Login &login, QObject *context)
{
    auto *server = new PostgresServer(login.address, login.password);
    server->setParent(context);
    return server;
}

void sayHello(const Login &login, QObject *context, const Callback<QJsonObject> &done)
{
    PostgresServer *server = serverFor(login, context);
    server->call({{"verb", "hello"}, {"format", TeamServer::format}}, context,
                 [server, done](const Result<QJsonObject> &hello) {
                     server->deleteLater();
                     done(hello);
                 });
}

Result<void> becomeMember(Session &session, const Login &login, const QJsonObject &hello)
{
    TeamLink &team = session.team();
    return team.refresh()
        .and_then([&]() -> Result<void> {
            const std::optional<Membership> &present = team.membership();
            if (!present) {
                // A batch that was saved before the team must count as such.
                return session.journal().unpackAll().and_then([&] {
                    return membership::begin(session.outbox(), login.address.toJson(), hello);
                });
            }
            if (present->teamUid != hello["team"].toString()
                || present->login != hello["login"].toString()) {
                return failure(ErrorCode::Conflict,
                               Tr::tr("This desk is in a team already, as %1. Leave that first.")
                                   .arg(present->login));
            }
            return membership::setDatabase(session.outbox(), login.address.toJson());
        })
        .and_then([&] {
            team.channel().reset(login.password);
            return team.refresh();
        });
}

void keepPassword(Session &session, const Login &login, QObject *context,
                  const Callback<JoinedTeam> &done)
{
    if (!login.isTyped) {
        done(JoinedTeam());
        return;
    }
    session.environment().secrets.write(
        session.team().membership().value().keychainEntry(), login.password, context,
        [done](const Result<void> &kept) {
            done(
                kept
                    ? JoinedTeam()
                    : JoinedTeam{Status{
                        Tr::tr("Your password is not saved"), Tone::Attention,
                        Tr::tr("%1 Next time, enter it again or set MERCHANT_PORTAL_TEAM_PASSWORD.")
                            .arg(kept.error().message)}});
        });
}

} // namespace

Result<void> requireTeam(Session &session)
{
    return session.team().refresh().and_then([&]() -> Result<void> {
        if (!session.team().membership()) {
            return failure(ErrorCode::Refused,
                           Tr::tr("This desk is in no team. Create or join one first."));
        }
        return {};
    });
}

void TeamService::test(const TeamForm &form, QObject *context, const Callback<TeamProbe> &done)
{
    const Result<Login> login = loginOf(form, m_session.options());
    if (!login) {
        done(failureOf(login));
        return;
    }
    sayHello(*login, context, [done](const Result<QJsonObject> &hello) {
        if (hello) {
            const Roster roster = rosterFrom(hello->value("roster").toObject());
            const Member me = roster.member(hello->value("login").toString());
            done(TeamProbe{
                true,
                {Tr::tr("There is a team of %Ln member(s)", nullptr, int(roster.members.size())),
                 Tone::Good,
                 Tr::tr("You would join as %1. Role: %2.").arg(me.name, toText(me.role))}});
        } else if (hello.error().code == ErrorCode::NoTeam) {
            done(TeamProbe{false,
                           {Tr::tr("The database works, and holds no team yet"), Tone::Neutral,
                            Tr::tr("You can create one there, and be its first admin. If you meant "
                                   "to join one, check the database's name.")}});
        } else {
            done(failureOf(hello));
        }
    });
}

void TeamService::create(const TeamForm &form, QObject *context, const Callback<JoinedTeam> &done)
{
    const Result<Login> login = loginOf(form, m_session.options());
    if (!login) {
        done(failureOf(login));
        return;
    }
    if (requireTeam(m_session)) {
        done(failure(ErrorCode::Conflict,
                     Tr::tr("This desk is in a team already. Leave that first.")));
        return;
    }
    PostgresServer *server = serverFor(*login, context);
    server->createTeam(context, [=, self = *this](const Result<void> &created) {
        server->deleteLater();
        created ? TeamService(self).join(form, context, done) : done(failureOf(created));
    });
}

void TeamService::join(const TeamForm &form, QObject *context, const Callback<JoinedTeam> &done)
{
    const Result<Login> login = loginOf(form, m_session.options());
    if (!login) {
        done(failureOf(login));
        return;
    }
    sayHello(*login, context, [=, &session = m_session](const Result<QJsonObject> &hello) {
        const Result<void> joined = hello.and_then(
            [&](const QJsonObject &answer) { return becomeMember(session, *login, answer); });
        if (!joined) {
            done(failureOf(joined));
            return;
        }
        // The desk has joined even if this fails, and goes on with it later.
        keepPassword(session, *login, context, [=, &session](const Result<JoinedTeam> &kept) {
            session.team().sync().catchUp(context,
                                          [kept, done](const Result<void> &) { done(kept); });
        });
    });
}

Result<Confirmation> TeamService::confirmationForLeaving(bool isForced)
{
    return requireTeam(m_session).map([&] {
        Confirmation text{
            .question = Tr::tr("Leave the team?"),
            .facts = {{Tr::tr("This desk"), m_session.team().membership().value().desk},
                      {Tr::tr("Kept"), Tr::tr("The team's record until now, as this desk has it")}},
            .warnings = {Tr::tr(
                "This desk then works alone. It no longer learns what the others pay, nor they "
                "what it pays. What is unsettled in the team goes to review here.")},
            .button = Tr::tr("Leave the team")};
        if (isForced) {
            text.warnings << Tr::tr(
                "The team's database is not asked. Do this only if it is gone for good: otherwise "
                "another desk can still send this one's work.");
        }
        return text;
    });
}

void TeamService::leave(bool isForced, QObject *context, const Callback<void> &done)
{
    const auto end = [=, &session = m_session](const Result<QJsonObject> &agreed) {
        const QString entry = session.team().membership().value_or(Membership()).keychainEntry();
        const Result<void> left =
            agreed
                .and_then([&](const QJsonObject &) {
                    return membership::end(session.outbox(), session.journal());
                })
                .and_then([&] { return session.team().refresh(); });
        if (!left) {
            done(left);
            return;
        }
        session.team().channel().reset();
        // A missing keychain must not make a team impossible to leave.
        session.environment().secrets.remove(entry, context,
                                             [done](const Result<void> &) { done({}); });
    };
    if (const Result<void> member = requireTeam(m_session); !member) {
        done(member);
    } else if (isForced) {
        end(QJsonObject());
    } else {
        m_session.team().ask({{"verb", "leave"}}, context, end);
    }
}

} // namespace portal
