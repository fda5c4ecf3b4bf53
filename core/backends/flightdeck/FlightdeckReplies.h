#pragma once

#include "core/backends/HttpReplies.h"

/// What Flightdeck's replies say about a write.
namespace portal::flightdeck {

inline constexpr QLatin1String orderNotFoundCode("order_not_found");

Reply replyTo(const Intent &intent, const HttpResult &result);

/// The store's error, in words that give the next step.
Problem problemOf(const StoreError &error);

} // namespace portal::flightdeck
