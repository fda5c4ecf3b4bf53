#include "core/services/stores/StoreService.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/session/Session.h"
#include "core/stores/StoreInput.h"
#include "core/text/StatusWords.h"
#include "core/text/TypedConfirmation.h"

namespace portal {
namespace {

tl::unexpected<Error> hasNoStorefront(const StoreKind &kind)
{
    return failure(
        ErrorCode::InvalidInput,
        Tr::tr("A %1 store has no tenant or storefront token. Leave that out.").arg(kind.title));
}

Result<StoreProfile> ifItFitsItsKind(const StoreProfile &profile)
{
    const StoreKind kind = storeKindNamed(profile.kind);
    if (!kind.hasStorefront && !profile.tenant.isEmpty()) {
        return hasNoStorefront(kind);
    }
    if (!kind.hasWorkarounds && (!profile.readsOrders || !profile.authHeader.isEmpty())) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A %1 store takes its key in one header only, and its orders must be "
                              "read before anything is sent. Neither can be changed.")
                           .arg(kind.title));
    }
    return profile;
}

} // namespace

Result<StoreProfile> edited(StoreProfile profile, const StoreEdit &edit)
{
    const auto take = [](const std::optional<QString> &typed, auto parse, auto &field) {
        return typed ? parse(*typed).map([&](const auto &value) { field = value; })
                     : Result<void>();
    };
    const auto parseHeader = [](const QString &text) {
        return text.isEmpty() ? text : parseHeaderName(text);
    };
    profile.readsOrders = edit.readsOrders.value_or(profile.readsOrders);
    for (const QString &typed : edit.statuses) {
        const Result<StatusMeanings> meanings = withMeaning(profile.statusMeanings, typed);
        if (!meanings) {
            return failureOf(meanings);
        }
        profile.statusMeanings = *meanings;
    }
    return take(edit.name, parseStoreName, profile.name)
        .and_then([&] { return take(edit.address, parseAddress, profile.address); })
        .and_then([&] { return take(edit.authHeader, parseHeader, profile.authHeader); })
        .and_then([&] { return take(edit.confirmAbove, parseConfirmLimit, profile.confirmAbove); })
        .and_then([&] { return take(edit.tenant, parseTenant, profile.tenant); })
        .and_then([&] { return ifItFitsItsKind(profile); });
}

Confirmation confirmationForRemoving(const StoreProfile &store)
{
    return {.question = Tr::tr("Remove \"%1\"?").arg(store.name),
            .facts = {{Tr::tr("Address"), store.address.toString()},
                      {Tr::tr("Forgotten"),
                       Tr::tr("Its API key and token, and the local copy of its orders")},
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
    const Result<QString> name = parseStoreName(input.name);
    if (!name) {
        return failureOf(name);
    }
    const Result<QUrl> address = parseAddress(input.address);
    if (!address) {
        return failureOf(address);
    }
    const Result<QString> tenant =
        input.tenant.trimmed().isEmpty() ? QString() : parseTenant(input.tenant);
    if (!tenant) {
        return failureOf(tenant);
    }
    const StoreProfile profile{
        .name = *name,
        .kind = input.kind.isEmpty() ? backendKinds().first() : input.kind.trimmed().toLower(),
        .address = *address,
        .tenant = *tenant,
        .readOnly = input.readOnly,
    };
    return m_session.environment().backendFor(profile).and_then(
        [&](const auto &) { return ifItFitsItsKind(profile); });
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
    const auto save = [&](Sql &) -> Result<StoreProfile> {
        const Result<StoreProfile> updated =
            (profile->tenant == before.tenant
                 ? Result<void>()
                 : m_session.registry().setTenant(before, profile->tenant))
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

void StoreService::setKey(OpenStore &store, const QString &key, QObject *context,
                          const Callback<void> &done)
{
    keepSecret(store.profile().id, apiKeyEntry(store.profile().uid), parseApiKey(key),
               "MERCHANT_PORTAL_API_KEY", context, done);
}

void StoreService::setToken(OpenStore &store, const QString &token, QObject *context,
                            const Callback<void> &done)
{
    const StoreKind kind = storeKindNamed(store.profile().kind);
    keepSecret(store.profile().id, storefrontTokenEntry(store.profile().uid),
               kind.hasStorefront ? parseStorefrontToken(token) : hasNoStorefront(kind),
               "MERCHANT_PORTAL_STOREFRONT_TOKEN", context, done);
}

void StoreService::keepSecret(StoreId store, const QString &entry, const Result<QString> &secret,
                              const QString &variable, QObject *context, const Callback<void> &done)
{
    if (!secret) {
        done(failureOf(secret));
        return;
    }
    m_session.environment().secrets.write(
        entry, *secret, context,
        [&session = m_session, store, variable, done](const Result<void> &saved) {
            done(saved ? session.registry().noteNewKey(store)
                       : failure(saved.error().code,
                                 Tr::tr("%1 It was not saved. Start or unlock a keychain, or set "
                                        "%2 instead.")
                                     .arg(saved.error().message, variable)));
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
    SecretStore &secrets = m_session.environment().secrets;
    const QString uid = store.profile().uid;
    secrets.remove(apiKeyEntry(uid), context, [&secrets, uid, context, done](const Result<void> &) {
        secrets.remove(storefrontTokenEntry(uid), context,
                       [done](const Result<void> &) { done({}); });
    });
}

} // namespace portal
