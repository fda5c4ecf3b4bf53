#pragma once

#include "core/domain/team/Roster.h"

#include <QJsonObject>

namespace portal {

/// A roster as the team's database spells it.

Roster rosterFrom(const QJsonObject &json);
/// Null for no limit.
QJsonValue toJson(const Limits &limits);
QJsonObject toJson(const TeamStore &store);
/// What every desk must agree on about a store.
QJsonObject placeOf(const StoreProfile &profile);

} // namespace portal
