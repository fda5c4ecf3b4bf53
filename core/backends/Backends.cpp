#include "core/backends/Backends.h"

#include "core/backends/flightdeck/FlightdeckBackend.h"
#include "core/backends/medusa/MedusaBackend.h"
#include "core/backends/stripe/StripeBackend.h"
#include "core/backends/woocommerce/WooCommerceBackend.h"
#include "core/base/Text.h"

namespace portal {

namespace {

struct Registry
{
    Registry()
    {
        add<FlightdeckBackend>();
        add<MedusaBackend>();
        add<StripeBackend>();
        add<WooCommerceBackend>();
    }

    template<typename SomeBackend>
    void add()
    {
        add(SomeBackend::storeKind(),
            [](const StoreProfile &profile) { return std::make_unique<SomeBackend>(profile); });
    }

    void add(const StoreKind &kind, const BackendMaker &maker)
    {
        kinds << kind;
        makers[kind.name] = maker;
    }

    QList<StoreKind> kinds;
    QMap<QString, BackendMaker> makers;
};

Registry &backendRegistry()
{
    static Registry registry;
    return registry;
}

template<typename Field>
void addNew(QList<Field> &all, const QList<Field> &more)
{
    for (const Field &field : more) {
        if (std::ranges::count(all, field.name, &Field::name) == 0) {
            all << field;
        }
    }
}

} // namespace

const QList<StoreKind> &storeKinds()
{
    return backendRegistry().kinds;
}

QStringList storeKindNames()
{
    return backendRegistry().makers.keys();
}

const StoreKind &storeKindNamed(const QString &name)
{
    static const StoreKind unknown;
    const auto found = std::ranges::find(storeKinds(), name, &StoreKind::name);
    return found == storeKinds().end() ? unknown : *found;
}

QList<Setting> allSettings()
{
    QList<Setting> settings;
    for (const StoreKind &kind : storeKinds()) {
        addNew(settings, kind.settings);
    }
    return settings;
}

QList<Secret> allSecrets()
{
    QList<Secret> secrets;
    for (const StoreKind &kind : storeKinds()) {
        addNew(secrets, kind.secrets());
    }
    return secrets;
}

Result<std::unique_ptr<Backend>> makeBackend(const StoreProfile &profile)
{
    if (const auto make = backendRegistry().makers.value(profile.kind)) {
        return make(profile);
    }
    return failure(ErrorCode::InvalidInput,
                   Tr::tr("This version cannot talk to a store of the kind \"%1\". It knows: %2.")
                       .arg(profile.kind, storeKindNames().join(", ")));
}

void addBackend(const StoreKind &kind, const BackendMaker &maker)
{
    backendRegistry().add(kind, maker);
}

} // namespace portal
