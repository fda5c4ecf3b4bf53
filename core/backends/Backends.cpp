#include "core/backends/Backends.h"

#include "core/backends/flightdeck/FlightdeckBackend.h"
#include "core/backends/medusa/MedusaBackend.h"
#include "core/base/Text.h"

namespace portal {
namespace {

constexpr QLatin1String flightdeckKind("flightdeck");
constexpr QLatin1String medusaKind("medusa");

} // namespace

QList<StoreKind> storeKinds()
{
    return {
        {.name = flightdeckKind,
         .title = "Flightdeck",
         .needs = Tr::tr("You need the address of its Flightdeck API and a merchant key."),
         .hasStorefront = true,
         .hasWorkarounds = true,
         .namesCards = true},
        {.name = medusaKind,
         .title = "Medusa",
         .needs = Tr::tr("You need the address of its Medusa server and a secret API key, "
                         "which starts with sk_. While it pays an order back, the portal keeps an "
                         "empty customer group in the store, so that two desks cannot both pay.")}};
}

QStringList backendKinds()
{
    QStringList names;
    std::ranges::transform(storeKinds(), std::back_inserter(names), &StoreKind::name);
    return names;
}

StoreKind storeKindNamed(const QString &name)
{
    return storeKinds().at(std::max<qsizetype>(0, backendKinds().indexOf(name)));
}

Result<std::unique_ptr<Backend>> makeBackend(const StoreProfile &profile)
{
    if (profile.kind == flightdeckKind) {
        return std::make_unique<FlightdeckBackend>(profile);
    }
    if (profile.kind == medusaKind) {
        return std::make_unique<MedusaBackend>(profile);
    }
    return failure(ErrorCode::InvalidInput,
                   Tr::tr("This version cannot talk to a store of the kind \"%1\". It knows: %2.")
                       .arg(profile.kind, backendKinds().join(", ")));
}

} // namespace portal
