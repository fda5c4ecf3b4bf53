#include "core/services/stores/ConnectService.h"

#include "core/base/Text.h"
#include "core/services/stores/ConnectionCheck.h"
#include "core/session/Session.h"
#include "core/stores/StoreInput.h"

namespace portal {
namespace {

NewStore withDefaults(NewStore store)
{
    constexpr qsizetype longestName = 64;
    store.address = store.address.trimmed();
    if (!store.address.contains("://")) {
        store.address.prepend("https://");
    }
    if (store.name.trimmed().isEmpty()) {
        // A wrong address should be reported as that, and not as a missing name.
        const QString host = QUrl(store.address).host().left(longestName);
        store.name = host.isEmpty() ? Tr::tr("Store") : host;
    }
    return store;
}

/// So that what another program has changed meanwhile is not put back.
StoreEdit editIn(const StoreForm &form)
{
    const StoreForm before = form.shown ? StoreForm::of(*form.shown) : StoreForm();
    const NewStore store = withDefaults(form.store);
    const auto ifChanged = [](const auto &now, const auto &then) {
        return now == then ? std::nullopt : std::optional(now);
    };
    return {ifChanged(store.address, before.store.address),
            ifChanged(form.readsOrders, before.readsOrders),
            ifChanged(form.authHeader.trimmed(), before.authHeader),
            ifChanged(store.name, before.store.name),
            std::nullopt,
            ifChanged(store.tenant.trimmed(), before.store.tenant)};
}

Result<QString> tokenIn(const StoreForm &form, const StoreProfile &profile)
{
    if (form.token.trimmed().isEmpty()) {
        return QString();
    }
    if (profile.tenant.isEmpty()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A storefront token works only with the store's tenant. Add that."));
    }
    return parseStorefrontToken(form.token);
}

ConnectionResult resultOf(const QList<Finding> &findings)
{
    ConnectionResult result{std::ranges::max_element(findings, {}, &Finding::health)->health};
    QStringList sentences;
    bool isKeyVerified = false;
    for (const Finding &finding : findings) {
        if (finding.health != Health::Ok || result.health == Health::Ok) {
            sentences << finding.message;
        }
        result.suggestion = result.suggestion ? result.suggestion : finding.suggestion;
        isKeyVerified = isKeyVerified || (finding.check == "key" && finding.health == Health::Ok);
    }
    switch (result.health) {
    case Health::Ok:
        result.status = {Tr::tr("The connection works"), Tone::Good};
        break;
    case Health::Warning:
        result.status = {isKeyVerified ? Tr::tr("The connection works, with a limit")
                                       : Tr::tr("The connection could not be verified"),
                         Tone::Attention};
        break;
    case Health::Failed:
        result.status = {Tr::tr("The connection does not work"), Tone::Bad};
        break;
    }
    result.status.explanation = sentences.join(' ');
    return result;
}

Status keptForThisRun(const QString &storeName, const Error &cause)
{
    return {Tr::tr("The key for \"%1\" is kept only until you quit").arg(storeName),
            Tone::Attention,
            Tr::tr("%1 Enter the key again at the next start.").arg(cause.message)};
}

Status tokenKeptForThisRun(const QString &storeName, const Error &cause)
{
    return {Tr::tr("The storefront token for \"%1\" is kept only until you quit").arg(storeName),
            Tone::Attention, Tr::tr("%1 Enter it again at the next start.").arg(cause.message)};
}

std::optional<Status> warningFor(std::optional<Status> key, const std::optional<Status> &token)
{
    if (key && token) {
        key->explanation += ' ' + Tr::tr("The same goes for the token.");
    }
    return key ? key : token;
}

} // namespace

StoreForm StoreForm::of(const StoreProfile &profile)
{
    return {.shown = profile,
            .store = {profile.name, profile.address.toString(), profile.kind, profile.tenant,
                      profile.readOnly},
            .authHeader = profile.authHeader,
            .readsOrders = profile.readsOrders};
}

ConnectService::ConnectService(Session &session) : m_session(session) {}

void ConnectService::test(const StoreForm &form, QObject *context,
                          const Callback<ConnectionResult> &done)
{
    const Result<void> started = check(form).and_then([&](Draft draft) {
        if (const Result<OpenStore *> open = form.shown ? m_session.store(form.shown->id) : nullptr;
            open && *open) {
            StoreLink &link = *(*open)->link;
            draft.key = draft.key.isEmpty() ? link.keyForThisRun() : draft.key;
            draft.token = draft.token.isEmpty() ? link.token().forThisRun() : draft.token;
        }
        // With no id, what the trial meets cannot pause the store itself.
        draft.profile.id = {};
        return m_session.environment().backendFor(draft.profile).map([&](auto &&backend) {
            auto *link = new StoreLink(draft.profile, std::forward<decltype(backend)>(backend),
                                       m_session.registry(), m_session.environment(), draft.key);
            link->setParent(context);
            link->token().setForThisRun(draft.token);
            auto *trial = new ConnectionCheck(*link, link);
            const auto findings = std::make_shared<QList<Finding>>();
            QObject::connect(trial, &ConnectionCheck::found, link,
                             [findings](const Finding &finding) { findings->append(finding); });
            QObject::connect(trial, &ConnectionCheck::finished, link, [link, findings, done] {
                link->deleteLater();
                done(resultOf(*findings));
            });
            trial->start();
        });
    });
    if (!started) {
        done(failureOf(started));
    }
}

void ConnectService::save(const StoreForm &form, QObject *context,
                          const Callback<ConnectedStore> &done)
{
    const Result<Draft> draft = check(form);
    const Result<OpenStore *> store =
        draft.and_then([&](const Draft &checked) { return saveProfile(form, checked.profile); })
            .and_then([this](const StoreProfile &saved) { return m_session.store(saved.id); });
    if (!store) {
        done(failureOf(store));
        return;
    }
    StoreLink &link = *(*store)->link;
    keepKey(link, draft->key, context,
            [self = *this, &link, token = draft->token, context,
             done](const Result<ConnectedStore> &withKey) mutable {
                if (!withKey || token.isEmpty()) {
                    done(withKey);
                    return;
                }
                self.keepToken(link, token, context, [withKey, done](const auto &withToken) {
                    done(withToken.map([&](const ConnectedStore &store) {
                        return ConnectedStore{store.id,
                                              warningFor(withKey->keyWarning, store.keyWarning)};
                    }));
                });
            });
}

void ConnectService::keepToken(StoreLink &link, const QString &token, QObject *context,
                               const Callback<ConnectedStore> &done)
{
    link.token().setForThisRun(token);
    m_session.environment().secrets.write(
        storefrontTokenEntry(link.profile().uid), token, context,
        [&session = m_session, &link, done](const Result<void> &kept) {
            ConnectedStore store{link.profile().id};
            if (kept) {
                link.token().setForThisRun({});
            } else {
                store.keyWarning = tokenKeptForThisRun(link.profile().name, kept.error());
            }
            done(session.registry()
                     .noteNewKey(store.id)
                     .and_then([&] { return session.journal().wake(store.id); })
                     .map([&] { return store; }));
        });
}

void ConnectService::keepKey(StoreLink &link, const QString &key, QObject *context,
                             const Callback<ConnectedStore> &done)
{
    if (key.isEmpty()) {
        done(ConnectedStore{link.profile().id});
        return;
    }
    // In use at once, since the keychain may keep a person waiting for its password.
    link.setKeyForThisRun(key);
    if (const Result<void> noted = m_session.registry().noteNewKey(link.profile().id); !noted) {
        done(failureOf(noted));
        return;
    }
    m_session.environment().secrets.write(
        apiKeyEntry(link.profile().uid), key, context,
        [&session = m_session, &link, done](const Result<void> &kept) {
            const StoreId id = link.profile().id;
            if (!kept) {
                done(ConnectedStore{id, keptForThisRun(link.profile().name, kept.error())});
                return;
            }
            link.setKeyForThisRun({});
            done(session.registry().noteNewKey(id).map([id] { return ConnectedStore{id}; }));
        });
}

Result<ConnectService::Draft> ConnectService::check(const StoreForm &form)
{
    if (const auto name = form.clerkName ? parseClerkName(*form.clerkName) : QString(); !name) {
        return failureOf(name);
    }
    const NewStore input = withDefaults(form.store);
    const bool keepsKey = form.shown && form.key.trimmed().isEmpty();
    return (form.shown ? m_session.registry().byId(form.shown->id)
                       : StoreService(m_session).draft(input))
        .and_then([&](const StoreProfile &profile) { return edited(profile, editIn(form)); })
        .and_then([&](const StoreProfile &profile) {
            return (keepsKey ? QString() : parseApiKey(form.key)).and_then([&](const QString &key) {
                return tokenIn(form, profile).map([&](const QString &token) {
                    return Draft{profile, key, token};
                });
            });
        });
}

Result<StoreProfile> ConnectService::saveProfile(const StoreForm &form, const StoreProfile &profile)
{
    return m_session.outbox().write([&](Sql &) {
        return (form.clerkName ? m_session.setClerkName(*form.clerkName) : Result<void>())
            .and_then([&]() -> Result<StoreProfile> {
                if (form.shown) {
                    return m_session.store(form.shown->id).and_then([&](OpenStore *store) {
                        return StoreService(m_session).edit(*store, editIn(form));
                    });
                }
                return m_session.registry().add(profile).and_then([&](StoreProfile added) {
                    added.authHeader = profile.authHeader;
                    added.readsOrders = profile.readsOrders;
                    return m_session.registry().update(added);
                });
            });
    });
}

} // namespace portal
