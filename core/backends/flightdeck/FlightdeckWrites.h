#pragma once

#include "core/domain/operation/Operation.h"

#include <QJsonObject>

/// The route, body and retry class of each action.
namespace portal::flightdeck {

struct Write
{
    QStringList path; ///< below /v1
    QJsonObject body;
};

Write writeFor(const Intent &intent, const QString &tenant);
RetryClass retryClassOf(Action action);

} // namespace portal::flightdeck
