#pragma once

#include "core/domain/operation/Operation.h"

#include <QJsonObject>

/// The route and the body of each action.
namespace portal::flightdeck {

struct Write
{
    QStringList path; ///< below /v1
    QJsonObject body;
    bool isShoppers =
        false; ///< a shopper's route takes the storefront token, and any other the API key
};

Write writeFor(const Intent &intent, const QString &tenant);

} // namespace portal::flightdeck
