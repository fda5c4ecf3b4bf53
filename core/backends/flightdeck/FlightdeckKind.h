#pragma once

#include "core/domain/store/StoreKind.h"

namespace portal::flightdeck {

inline constexpr QLatin1String keyHeaderSetting("auth_header");
inline constexpr QLatin1String storefrontTokenName("storefront-token");

StoreKind storeKind();

} // namespace portal::flightdeck
