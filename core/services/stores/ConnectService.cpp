#include "core/services/stores/ConnectService.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/services/stores/ConnectionCheck.h"
#include "core/session/Session.h"
#include "core/stores/StoreInput.h"
#include "core/text/MessageText.h"

namespace portal {
namespace {

NewStore withDefaults(NewStore store)
{
    constexpr qsizetype longestName = 64;
    store.address = store.address.trimmed();
    if (store.address.isEmpty()) {
        store.address = storeKindNamed(store.kind).usualAddress;
    }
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

/// Only the fields that the person has changed, so that another program's changes to the others are
/// kept.
StoreEdit editIn(const StoreForm &form)
{
    const StoreForm before = form.shown ? StoreForm::of(*form.shown) : StoreForm();
    const NewStore store = withDefaults(form.store);
    const auto ifChanged = [](const auto &now, const auto &then) {
        return now == then ? std::nullopt : std::optional(now);
    };
    StoreEdit edit{.address = ifChanged(store.address, before.store.address),
                   .readsOrders = ifChanged(form.readsOrders, before.readsOrders),
                   .name = ifChanged(store.name, before.store.name)};
    for (const auto &[name, typed] : store.settings.asKeyValueRange()) {
        if (typed.trimmed() != before.store.settings.value(name)) {
            edit.settings[name] = typed;
        }
    }
    return edit;
}

/// Those that were filled in. A new store needs its API key.
Result<Secrets> secretsIn(const StoreForm &form, const StoreProfile &profile)
{
    const StoreKind &kind = storeKindNamed(profile.kind);
    Secrets secrets;
    for (const Secret &secret : kind.secrets()) {
        const QString typed = form.secrets.value(secret.name);
        if (typed.trimmed().isEmpty() && (form.shown || secret.name != apiKeyName)) {
            continue;
        }
        if (const std::optional<Setting> needed = kind.setting(secret.needsSetting);
            needed && !kind.settingsOf(profile).contains(needed->name)) {
            return failure(ErrorCode::InvalidInput,
                           Tr::tr("\"%1\" works only with \"%2\". Fill that in too.")
                               .arg(toText(secret.label), toText(needed->label)));
        }
        const Result<QString> value = parseSecret(secret, typed);
        if (!value) {
            return failureOf(value);
        }
        secrets[secret.name] = *value;
    }
    return secrets;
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
    return {Tr::tr("What you entered for \"%1\" is kept only until you quit").arg(storeName),
            Tone::Attention,
            Tr::tr("%1 Enter each key or token again at the next start.").arg(cause.message)};
}

} // namespace

StoreForm StoreForm::of(const StoreProfile &profile)
{
    return {.shown = profile,
            .store = {profile.name, profile.address.toString(), profile.kind,
                      storeKindNamed(profile.kind).settingsOf(profile), profile.readOnly},
            .readsOrders = profile.readsOrders};
}

ConnectService::ConnectService(Session &session) : m_session(session) {}

void ConnectService::test(const StoreForm &form, QObject *context,
                          const Callback<ConnectionResult> &done)
{
    const Result<void> started = check(form).and_then([&](Draft draft) {
        if (const Result<OpenStore *> open = form.shown ? m_session.store(form.shown->id) : nullptr;
            open && *open) {
            Secrets all = (*open)->link->credentials().forThisRun();
            all.insert(draft.secrets);
            draft.secrets = all;
        }
        // The test's profile has no id, so that a 429 during the test cannot make the real store
        // wait.
        draft.profile.id = {};
        return StoreLink::open(draft.profile, m_session.registry(), m_session.environment(),
                               draft.secrets)
            .map([&](std::unique_ptr<StoreLink> &&opened) {
                StoreLink *link = opened.release();
                link->setParent(context);
                auto *trial = new ConnectionCheck(*link, link);
                const auto findings = std::make_shared<QList<Finding>>();
                if (const auto remarkOn = link->kind().remarkOnKey) {
                    if (const Message remark = remarkOn(draft.secrets.value(apiKeyName));
                        !remark.isEmpty()) {
                        findings->append({"mode", Health::Ok, toText(remark)});
                    }
                }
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
    // In use at once, since the keychain may keep a person waiting for its password.
    for (const auto &[name, value] : draft->secrets.asKeyValueRange()) {
        link.credentials().setForThisRun(name, value);
    }
    if (const Result<void> noted =
            draft->secrets.isEmpty() ? Result<void>() : StoreService(m_session).noteNewKey(**store);
        !noted) {
        done(failureOf(noted));
        return;
    }
    keep(link, draft->secrets, std::nullopt, context, done);
}

void ConnectService::keep(StoreLink &link, Secrets secrets, const std::optional<Status> &warning,
                          QObject *context, const Callback<ConnectedStore> &done)
{
    const StoreId id = link.profile().id;
    if (secrets.isEmpty()) {
        done(m_session.journal().wake(id).map([&] { return ConnectedStore{id, warning}; }));
        return;
    }
    const QString name = secrets.firstKey();
    const QString value = secrets.take(name);
    m_session.environment().secrets.write(
        keychainEntry(link.profile().uid, name), value, context,
        [=, self = *this, &link](const Result<void> &kept) mutable {
            if (!kept) {
                self.keep(link, secrets, keptForThisRun(link.profile().name, kept.error()), context,
                          done);
                return;
            }
            link.credentials().setForThisRun(name, {});
            // Other processes read the keychain again when the profile's revision rises.
            if (const Result<void> noted = self.m_session.registry().noteNewKey(id); !noted) {
                done(failureOf(noted));
                return;
            }
            self.keep(link, secrets, warning, context, done);
        });
}

Result<ConnectService::Draft> ConnectService::check(const StoreForm &form)
{
    if (const auto name = form.clerkName ? parseClerkName(*form.clerkName) : QString(); !name) {
        return failureOf(name);
    }
    const NewStore input = withDefaults(form.store);

    return (form.shown ? m_session.registry().byId(form.shown->id)
                       : StoreService(m_session).draft(input))
        .and_then([&](const StoreProfile &profile) { return edited(profile, editIn(form)); })
        .and_then([&](const StoreProfile &profile) {
            return secretsIn(form, profile).map([&](const Secrets &secrets) {
                return Draft{profile, secrets};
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
                    added.settings = profile.settings;
                    added.readsOrders = profile.readsOrders;
                    return m_session.registry().update(added);
                });
            });
    });
}

} // namespace portal
