#include "core/team/RosterJson.h"

#include <QJsonArray>

namespace portal {

namespace {

Limits limitsFrom(const QJsonObject &json)
{
    Limits limits;
    for (const QString &currency : json.keys()) {
        limits[currency] = json[currency].toInteger();
    }
    return limits;
}

Member memberFrom(const QJsonObject &json)
{
    return {json["name"].toString(),
            fromName<Role>(json["role"].toString()).value_or(Role::Support),
            limitsFrom(json["order_limit"].toObject()), limitsFrom(json["daily_limit"].toObject())};
}

TeamStore teamStoreFrom(const QJsonObject &json)
{
    const QJsonValue place = json["place"];
    const QJsonValue defaults = json["defaults"];
    StoreProfile profile{.name = defaults["name"].toString(),
                         .kind = place["kind"].toString(),
                         .address = QUrl(place["address"].toString()),
                         .account = place["account"].toString(),
                         .readsOrders = defaults["reads"].toBool(true),
                         .confirmAbove = defaults["confirm_above"].toString(),
                         .reasons = place["reasons"].toVariant().toStringList()};
    const QJsonObject settings = place["settings"].toObject();
    for (const QString &name : settings.keys()) {
        profile.settings[name] = settings[name].toString();
    }
    const QJsonObject statuses = defaults["statuses"].toObject();
    for (const QString &word : statuses.keys()) {
        profile.statusMeanings[word] =
            fromName<OrderStage>(statuses[word].toString()).value_or(OrderStage::Unknown);
    }
    return {json["uid"].toString(), profile, json["is_sender_only"].toBool()};
}

} // namespace

Roster rosterFrom(const QJsonObject &json)
{
    Roster roster{.sharesNotes = json.contains("erasures")};
    for (const auto &member : json["members"].toArray()) {
        roster.members << memberFrom(member.toObject());
    }
    for (const auto &store : json["stores"].toArray()) {
        roster.stores << teamStoreFrom(store.toObject());
    }
    for (const auto &each : json["log"].toArray()) {
        const QJsonObject line = each.toObject();
        const QJsonObject subject = line["subject"].toObject();
        if (const auto kind = fromName<TeamChange::Kind>(line["change"].toString())) {
            roster.log.append({fromEpochMs(line["at"].toInteger()), line["actor"].toString(), *kind,
                               memberFrom(subject), teamStoreFrom(subject)});
        }
    }
    return roster;
}

QJsonValue toJson(const Limits &limits)
{
    QJsonObject json;
    for (const auto &[currency, hundredths] : limits.asKeyValueRange()) {
        json[currency] = hundredths;
    }
    return limits.isEmpty() ? QJsonValue() : json;
}

QJsonObject toJson(const TeamStore &store)
{
    const StoreProfile &profile = store.profile;
    QJsonObject statuses;
    for (const auto &[word, stage] : profile.statusMeanings.asKeyValueRange()) {
        statuses[word] = nameOf(stage);
    }
    return {{"uid", store.uid},
            {"place", placeOf(profile)},
            {"is_sender_only", store.isSenderOnly},
            {"defaults", QJsonObject{{"name", profile.name},
                                     {"reads", profile.readsOrders},
                                     {"confirm_above", profile.confirmAbove},
                                     {"statuses", statuses}}}};
}

QJsonObject placeOf(const StoreProfile &profile)
{
    QJsonObject settings;
    for (const auto &[name, value] : profile.settings.asKeyValueRange()) {
        settings[name] = value;
    }
    QJsonObject place{{"kind", profile.kind},
                      {"address", profile.address.toString(QUrl::FullyEncoded)},
                      {"account", profile.account},
                      {"settings", settings}};
    // Only where there are any, so that the places which desks have stored stay the same.
    if (!profile.reasons.isEmpty()) {
        place["reasons"] = QJsonArray::fromStringList(profile.reasons);
    }
    return place;
}

} // namespace portal
