#include "core/backends/Backends.h"

#include "core/backends/flightdeck/FlightdeckBackend.h"
#include "core/domain/Text.h"

namespace portal {
namespace {

constexpr QLatin1String flightdeckKind("flightdeck");

} // namespace

QStringList backendKinds()
{
    return {flightdeckKind};
}

Result<std::unique_ptr<Backend>> makeBackend(const StoreProfile &profile)
{
    if (profile.kind == flightdeckKind) {
        return std::make_unique<FlightdeckBackend>(profile);
    }
    return failure(ErrorCode::InvalidInput,
                   Tr::tr("This version cannot talk to a store of the kind \"%1\". It knows: %2.")
                       .arg(profile.kind, backendKinds().join(", ")));
}

} // namespace portal
