#pragma once

#include "core/domain/operation/Evidence.h"

#include <QJsonObject>

namespace portal::flightdeck {

/// Whether the body of a 2xx shows the action as done. Nothing in it may speak against that, and it
/// must have a positive sign or say nothing at all. `read` has the amount, order and ids in it.
bool showsSuccess(Action action, const QJsonObject &body, const Reply &read);

} // namespace portal::flightdeck
