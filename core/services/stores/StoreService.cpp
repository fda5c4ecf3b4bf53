#include "core/services/stores/StoreService.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/session/Session.h"
#include "core/stores/StoreInput.h"
#include "core/team/RosterJson.h"
#include "core/text/MessageText.h"
#include "core/text/Reasons.h"
#include "core/text/StatusWords.h"
#include "core/text/TypedConfirmation.h"

namespace portal {
namespace {

tl::unexpected<Error> notForThisKind(const StoreKind &kind, const QString &what)
{
    return failure(ErrorCode::InvalidInput,
                   Tr::tr("A %1 store has no use for this: %2.").arg(kind.title, what));
}

/// A second spelling of a store's address would be a second set of books.
Result<void> checkTeamHas(const TeamLink &team, const StoreProfile &wanted)
{
    const bool isKnown = std::ranges::any_of(team.roster().stores, [&](const TeamStore &each) {
        return each.profile.kind == wanted.kind && each.profile.address == wanted.address;
    });
    if (team.membership() && team.me().role != Role::Admin && !isKnown && !wanted.readOnly) {
        return failure(ErrorCode::Refused,
                       Tr::tr("In a team, an admin adds stores. They then appear on every desk."));
    }
    return {};
}

Result<void> takeSetting(StoreProfile &profile, const QString &name, const QString &typed)
{
    const StoreKind &kind = storeKindNamed(profile.kind);
    const std::optional<Setting> setting = kind.setting(name);
    if (typed.trimmed().isEmpty() && !(setting && setting->namesAccount)) {
        profile.settings.remove(name);
        return {};
    }
    if (!setting) {
        return notForThisKind(kind, "--" + QString(name).replace('_', '-'));
    }
    return setting->parse(typed).map([&](const QString &value) {
        (setting->namesAccount ? profile.account : profile.settings[name]) = value;
    });
}

} // namespace

Result<StoreProfile> edited(StoreProfile profile, const StoreEdit &edit)
{
    const auto take = [](const std::optional<QString> &typed, auto parse, auto &field) {
        return typed ? parse(*typed).map([&](const auto &value) { field = value; })
                     : Result<void>();
    };
    profile.readsOrders = edit.readsOrders.value_or(profile.readsOrders);
    const StoreKind &kind = storeKindNamed(profile.kind);
    if (!profile.readsOrders && !kind.worksWithoutReads) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr(
                "A %1 store's orders must be read before anything is sent, so order reads stay on.")
                .arg(kind.title));
    }
    for (const auto &[name, typed] : edit.settings.asKeyValueRange()) {
        if (const Result<void> taken = takeSetting(profile, name, typed); !taken) {
            return failureOf(taken);
        }
    }
    for (const Setting &setting : kind.settings) {
        if (setting.isRequired && !kind.settingsOf(profile).contains(setting.name)) {
            return failure(ErrorCode::InvalidInput,
                           Tr::tr("A %1 store needs this too: %2 (--%3).")
                               .arg(kind.title, toText(setting.label), setting.option()));
        }
    }
    for (const QString &typed : edit.statuses) {
        const Result<StatusMeanings> meanings = withMeaning(profile.statusMeanings, typed);
        if (!meanings) {
            return failureOf(meanings);
        }
        profile.statusMeanings = *meanings;
    }
    return take(edit.name, parseStoreName, profile.name)
        .and_then([&] { return take(edit.address, parseAddress, profile.address); })
        .and_then([&] { return take(edit.reasons, parseReasons, profile.reasons); })
        .and_then([&] { return take(edit.confirmAbove, parseConfirmLimit, profile.confirmAbove); })
        .map([&] { return profile; });
}

Confirmation confirmationForRemoving(const StoreProfile &store)
{
    return {
        .question = Tr::tr("Remove \"%1\"?").arg(store.name),
        .facts = {{Tr::tr("Address"), store.address.toString()},
                  {Tr::tr("Forgotten"),
                   Tr::tr("Its API key and any other secret, and the local copy of its orders")},
                  {Tr::tr("Kept"), Tr::tr("The record of its refunds and cancellations, which "
                                          "comes back if you connect the same address again")}},
        .button = Tr::tr("Remove store")};
}

Confirmation confirmationForStatus(const QString &status)
{
    return {.question = Tr::tr("What does \"%1\" mean in this store?").arg(clipped(status, 60)),
            .facts = {{Tr::tr("Applies to"),
                       Tr::tr("Every order of this store with that status, on this computer")},
                      {Tr::tr("If it is paid"),
                       Tr::tr("Such orders are then paid back without a warning, in batches too")}},
            .button = Tr::tr("Save the meaning")};
}

QList<LabelledText> stageChoices()
{
    using enum OrderStage;
    return {{nameOf(Open), Tr::tr("Paid, and nothing has been paid back")},
            {nameOf(Unpaid), Tr::tr("Not paid")},
            {nameOf(Disputed), Tr::tr("Disputed with the customer's bank")},
            {nameOf(RefundPending), Tr::tr("A refund is on its way")},
            {nameOf(PartlyRefunded), Tr::tr("Partly refunded")},
            {nameOf(Refunded), Tr::tr("Refunded in full")},
            {nameOf(Cancelled), Tr::tr("Cancelled")}};
}

StoreService::StoreService(Session &session) : m_session(session) {}

QList<StoreKind> StoreService::kinds()
{
    return storeKinds();
}

Result<QList<StoreProfile>> StoreService::list()
{
    return m_session.registry().active();
}

Result<StoreProfile> StoreService::draft(const NewStore &input)
{
    const QString kind =
        input.kind.isEmpty() ? storeKinds().first().name : input.kind.trimmed().toLower();
    const Result<QString> name = parseStoreName(input.name);
    if (!name) {
        return failureOf(name);
    }
    const Result<QUrl> address = parseAddress(
        input.address.trimmed().isEmpty() ? storeKindNamed(kind).usualAddress : input.address);
    if (!address) {
        return failureOf(address);
    }
    const StoreProfile profile{
        .name = *name,
        .kind = kind,
        .address = *address,
        .readOnly = input.readOnly,
    };
    Settings filledIn = input.settings;
    filledIn.removeIf(
        [](Settings::iterator setting) { return setting.value().trimmed().isEmpty(); });
    return makeBackend(profile)
        .and_then([&](const auto &) { return edited(profile, {.settings = filledIn}); })
        .and_then([&](const StoreProfile &wanted) {
            return checkTeamHas(m_session.team(), wanted).map([&] { return wanted; });
        });
}

Result<StoreProfile> StoreService::add(const NewStore &input)
{
    return draft(input).and_then(
        [this](const StoreProfile &profile) { return m_session.registry().add(profile); });
}

Result<StoreProfile> StoreService::edit(OpenStore &store, const StoreEdit &edit)
{
    const Result<StoreProfile> profile = edited(store.profile(), edit);
    if (!profile) {
        return profile;
    }
    const StoreProfile before = store.profile();
    const TeamLink &team = m_session.team();
    if (team.teamStoreOf(before.id) && team.me().role != Role::Admin
        && placeOf(*profile) != placeOf(before)) {
        return failure(ErrorCode::Refused,
                       Tr::tr("Only an admin can change the address, the settings or the reasons "
                              "of one of the team's stores."));
    }
    const auto save = [&](Sql &) -> Result<StoreProfile> {
        const Result<StoreProfile> updated =
            (profile->account == before.account
                 ? Result<void>()
                 : m_session.registry().setAccount(before, profile->account))
                .and_then([&] { return m_session.registry().update(*profile); });
        if (!updated || profile->address == before.address) {
            return updated;
        }
        return m_session.journal()
            .reviewAfterAddressChange(profile->id)
            .and_then([&] { return store.orders.clear(); })
            .map([&] { return *updated; });
    };
    return m_session.outbox().write(save).and_then([&](const StoreProfile &saved) {
        return store.orders.restage(before.statusMeanings, saved.statusMeanings).map([&] {
            return saved;
        });
    });
}

void StoreService::setSecret(OpenStore &store, const Secret &secret, const QString &value,
                             QObject *context, const Callback<void> &done)
{
    const StoreKind &kind = store.link->kind();
    const Result<QString> checked = kind.secret(secret.name)
                                        ? parseSecret(secret, value)
                                        : notForThisKind(kind, toText(secret.label));
    if (!checked) {
        done(failureOf(checked));
        return;
    }
    m_session.environment().secrets.write(
        keychainEntry(store.profile().uid, secret.name), *checked, context,
        [&session = m_session, &store, secret, done](const Result<void> &saved) {
            done(saved
                     ? StoreService(session).noteNewKey(store)
                     : failure(
                         saved.error().code,
                         Tr::tr(
                             "%1 It was not saved. Start or unlock a keychain, or set %2 instead.")
                             .arg(saved.error().message, secret.variable())));
        });
}

Result<void> StoreService::noteNewKey(OpenStore &store)
{
    return m_session.registry().noteNewKey(store.profile().id).and_then([&] {
        return store.link->kind().keyNamesAccount ? store.orders.clear() : Result<void>();
    });
}

void StoreService::remove(OpenStore &store, QObject *context, const Callback<void> &done)
{
    const Result<void> removed = m_session.registry().archive(store.profile().id).and_then([&] {
        return store.orders.clear();
    });
    if (!removed) {
        done(removed);
        return;
    }
    // A missing keychain must not make a store impossible to remove.
    const QList<Secret> secrets = store.link->kind().secrets();
    const auto left = std::make_shared<qsizetype>(secrets.size());
    for (const Secret &secret : secrets) {
        m_session.environment().secrets.remove(keychainEntry(store.profile().uid, secret.name),
                                               context, [left, done](const Result<void> &) {
                                                   if (--*left == 0) {
                                                       done({});
                                                   }
                                               });
    }
}

} // namespace portal
