#pragma once

#include "core/domain/Evidence.h"
#include "core/http/Transport.h"

/// What Flightdeck's replies say about a write.
namespace portal::flightdeck {

inline constexpr QLatin1String orderNotFoundCode("order_not_found");

Reply replyTo(const Intent &intent, const HttpResult &result);

bool isSuccessStatus(const HttpResult &result);

/// The store's error, in words that give the next step.
Problem refusal(const Problem &error);
Problem notJson(const HttpResult &result);

} // namespace portal::flightdeck
