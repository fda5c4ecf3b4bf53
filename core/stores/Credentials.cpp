#include "core/stores/Credentials.h"

#include "core/stores/StoreInput.h"
#include "core/text/MessageText.h"

namespace portal {

namespace {

SecretFault missing(const Secret &secret, const Message &message)
{
    return {.problem = {"no_" + QString(secret.name).replace('-', '_'), message}};
}

Message adviceOn(const Secret &secret)
{
    return {MessageId::AdviceOnSecret, secret.label, secret.command, secret.variable()};
}

} // namespace

Error SecretFault::toError() const
{
    return {isRefused ? ErrorCode::StoreUnavailable : ErrorCode::NoCredential,
            toText(problem.message)};
}

Credentials::Credentials(const StoreProfile &profile, const StoreKind &kind, SecretStore &keychain,
                         const Secrets &givenAtLaunch)
    : m_profile(profile),
      m_kind(kind),
      m_keychain(keychain),
      m_givenAtLaunch(givenAtLaunch),
      m_forThisRun(givenAtLaunch)
{
    m_forThisRun.removeIf([](Secrets::iterator secret) { return secret.value().isEmpty(); });
}

void Credentials::whenKnown(const QString &name, QObject *context,
                            const std::function<void(const SecretResult &)> &done)
{
    if (!m_entries.contains(name)) {
        fetch(name);
    }
    if (const std::optional<SecretResult> result = known(name)) {
        done(*result);
        return;
    }
    connect(
        this, &Credentials::fetched, context, [=, this] { whenKnown(name, context, done); },
        Qt::SingleShotConnection);
}

std::optional<SecretResult> Credentials::known(const QString &name) const
{
    const auto entry = m_entries.find(name);
    return entry == m_entries.end() ? std::nullopt : entry->second.result;
}

std::optional<SecretFault> Credentials::faultOf(const QString &name) const
{
    const std::optional<SecretResult> result = known(name);
    return result && !*result ? std::optional(result->error()) : std::nullopt;
}

Secrets Credentials::inMemory() const
{
    Secrets secrets = m_forThisRun;
    for (const auto &[name, entry] : m_entries) {
        if (entry.result && *entry.result) {
            secrets[name] = **entry.result;
        }
    }
    return secrets;
}

std::optional<SecretFault> Credentials::missingSettingOf(const QString &name) const
{
    const Secret secret = m_kind.secret(name).value_or(Secret());
    const std::optional<Setting> setting = m_kind.setting(secret.needsSetting);
    if (!setting || m_kind.settingsOf(m_profile).contains(setting->name)) {
        return std::nullopt;
    }
    return missing(secret, secret.whenMissing
                               + Message(MessageId::MissingForStore, m_profile.name, setting->label)
                               + Message(MessageId::AdviceOnSettingAndSecret, setting->option(),
                                         secret.command, secret.variable()));
}

bool Credentials::mayBeAtHand(const QString &name) const
{
    return !missingSettingOf(name)
           && (m_forThisRun.contains(name) || !m_forThisRun.contains(apiKeyName));
}

void Credentials::setForThisRun(const QString &name, const QString &value)
{
    if (value.isEmpty()) {
        m_forThisRun.remove(name);
    } else {
        m_forThisRun[name] = value;
    }
    if (m_entries.contains(name)) {
        fetch(name);
    }
}

KeySource Credentials::sourceOf(const QString &name) const
{
    if (!m_forThisRun.contains(name)) {
        return KeySource::Keychain;
    }
    return m_forThisRun[name] == m_givenAtLaunch[name] ? KeySource::Launch : KeySource::Memory;
}

void Credentials::noteRefused(const QString &name)
{
    const Secret secret = m_kind.secret(name).value();
    m_entries[name].result =
        tl::unexpected(SecretFault{true, {"unauthorized", secret.whenRefused + adviceOn(secret)}});
}

void Credentials::fetchAgain()
{
    // All are forgotten first, since whoever hears of one may ask for another.
    for (auto &[name, entry] : m_entries) {
        entry.result.reset();
    }
    for (const auto &[name, entry] : m_entries) {
        fetch(name);
    }
}

void Credentials::fetch(const QString &name)
{
    Entry &entry = m_entries[name];
    entry.result.reset();
    QObject *context = entry.fetching.renew();
    const auto take = [this, name, &entry](const Result<QString> &stored) {
        entry.result = usable(m_kind.secret(name).value(), stored);
        emit fetched(name);
    };
    if (m_forThisRun.contains(name) || missingSettingOf(name)) {
        take(m_forThisRun.value(name));
    } else {
        m_keychain.read(keychainEntry(m_profile.uid, name), context, take);
    }
}

SecretResult Credentials::usable(const Secret &secret, const Result<QString> &stored) const
{
    if (const std::optional<SecretFault> fault = missingSettingOf(secret.name)) {
        return tl::unexpected(*fault);
    }
    if (stored && !stored->isEmpty()) {
        return parseSecret(secret, *stored).map_error([&](const Error &error) {
            return missing(secret, Message::verbatim(error.message));
        });
    }
    const Message keychainTrouble = stored ? Message() : Message::verbatim(stored.error().message);
    if (secret.name == apiKeyName) {
        return tl::unexpected(missing(
            secret, Message(MessageId::NoApiKey, m_profile.name) + keychainTrouble
                        + (stored ? MessageId::AdviceOnKey : MessageId::AdviceOnLockedKeychain)));
    }
    return tl::unexpected(
        missing(secret, secret.whenMissing
                            + Message(MessageId::MissingForStore, m_profile.name, secret.label)
                            + keychainTrouble + adviceOn(secret)));
}

} // namespace portal
