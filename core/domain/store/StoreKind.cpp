#include "core/domain/store/StoreKind.h"

#include "core/base/Text.h"

namespace portal {

namespace {

template<typename Field>
std::optional<Field> fieldNamed(const QString &name, const QList<Field> &fields)
{
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QString joinedKey(const QStringList &parts)
{
    QStringList trimmed;
    for (const QString &part : parts) {
        trimmed << part.trimmed();
    }
    return joinedParts(trimmed, ":");
}

QList<Secret> StoreKind::secrets() const
{
    const Secret apiKey{apiKeyName, "set-key", MessageId::ApiKey, MessageId::HelpForSetKey};
    return QList{apiKey} + otherSecrets;
}

std::optional<Secret> StoreKind::secret(const QString &secretName) const
{
    return fieldNamed(secretName, secrets());
}

std::optional<Setting> StoreKind::setting(const QString &settingName) const
{
    return fieldNamed(settingName, settings);
}

Settings StoreKind::settingsOf(const StoreProfile &profile) const
{
    Settings values = profile.settings;
    for (const Setting &each : settings) {
        if (each.namesAccount && !profile.account.isEmpty()) {
            values[each.name] = profile.account;
        }
    }
    return values;
}

} // namespace portal
