#include "core/services/team/MemberService.h"

#include "core/base/Text.h"
#include "core/services/team/TeamService.h"
#include "core/session/Session.h"
#include "core/team/RosterJson.h"
#include "core/text/TeamText.h"
#include "core/text/TypedLimits.h"
#include "core/views/TeamOverview.h"

namespace portal {

namespace {

Result<QJsonObject> requestFor(const MemberForm &form)
{
    // It goes into a URL, and PostgreSQL cuts a longer one short.
    static const QRegularExpression login(R"(\A[\p{L}\p{N}][\p{L}\p{N}._@-]*\z)");
    constexpr qsizetype longestName = 63;
    constexpr qsizetype longestPassword = 1000;
    const QString name = form.name.trimmed();
    if (!login.match(name).hasMatch() || name.toUtf8().size() > longestName) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A member's name is a login: up to 63 letters, digits and . _ - @, "
                              "with no spaces."));
    }
    QJsonObject member{{"name", name}};
    if (form.role) {
        member["role"] = nameOf(*form.role);
    }
    if (form.password && !form.password->isEmpty()) {
        if (form.password->size() > longestPassword || form.password->contains(QChar::Null)) {
            return failure(ErrorCode::InvalidInput,
                           Tr::tr("A password is one line of at most 1,000 characters."));
        }
        member["password"] = *form.password;
    }
    for (const auto &[field, typed] :
         {std::pair("order_limit", form.orderLimit), {"daily_limit", form.dailyLimit}}) {
        if (!typed) {
            continue;
        }
        const Result<Limits> limits = limitsIn(
            typed->trimmed().compare("none", Qt::CaseInsensitive) == 0 ? QString() : *typed);
        if (!limits) {
            return failureOf(limits);
        }
        member[field] = toJson(*limits);
    }
    return member;
}

} // namespace

void MemberService::add(const MemberForm &form, QObject *context, const Callback<bool> &done)
{
    ask("add_member", "member", requestFor(form), context,
        [done](const Result<QJsonObject> &answer) {
            done(answer.map(
                [](const QJsonObject &added) { return added["has_own_password"].toBool(); }));
        });
}

void MemberService::edit(const MemberForm &form, QObject *context, const Callback<void> &done)
{
    ask("edit_member", "member", requestFor(form), context, withoutAnswer(done));
}

void MemberService::remove(const QString &name, QObject *context, const Callback<void> &done)
{
    ask("edit_member", "member", QJsonObject{{"name", name.trimmed()}, {"is_removed", true}},
        context, withoutAnswer(done));
}

void MemberService::setSenderOnly(StoreId store, bool isSenderOnly, QObject *context,
                                  const Callback<void> &done)
{
    const Result<QJsonObject> wanted = m_session.registry().byId(store).and_then(
        [&](const StoreProfile &profile) -> Result<QJsonObject> {
            std::optional<TeamStore> teams = m_session.team().teamStoreOf(store);
            if (!teams) {
                return failure(ErrorCode::Refused, notTheTeamsText(profile));
            }
            teams->isSenderOnly = isSenderOnly;
            return toJson(*teams);
        });
    ask("put_store", "store", wanted, context, withoutAnswer(done));
}

void MemberService::ask(const QString &verb, const QString &field,
                        const Result<QJsonObject> &subject, QObject *context,
                        const Callback<QJsonObject> &done)
{
    const Result<QJsonObject> checked = requireTeam(m_session).and_then([&] { return subject; });
    if (checked) {
        m_session.team().ask({{"verb", verb}, {field, *checked}}, context, done);
    } else {
        done(checked);
    }
}

Confirmation confirmationForRemoving(const Member &member)
{
    return {.question = Tr::tr("Remove %1 from the team?").arg(member.name),
            .facts = {{Tr::tr("Role"), toText(member.role)},
                      {Tr::tr("Kept"), Tr::tr("All that they have done. What they asked for and is "
                                              "not sent yet will need approval.")}},
            .warnings = {Tr::tr("Their computer still has the store's key and its copy of the "
                                "orders. Replace the key in the store.")},
            .button = Tr::tr("Remove member")};
}

} // namespace portal
