#include "core/desk/ManageStores.h"

#include "core/desk/Desk.h"
#include "core/domain/Text.h"
#include "core/stores/StoreInput.h"

namespace portal {

ManageStores::ManageStores(Desk &desk) : m_desk(desk) {}

Result<QList<StoreProfile>> ManageStores::list()
{
    return m_desk.registry().active();
}

Result<StoreProfile> ManageStores::add(const NewStore &input)
{
    const Result<QString> name = parseStoreName(input.name);
    if (!name) {
        return failureOf(name);
    }
    const Result<QUrl> address = parseAddress(input.address);
    if (!address) {
        return failureOf(address);
    }
    const StoreProfile draft{
        .name = *name,
        .kind = input.kind.isEmpty() ? backendKinds().first() : input.kind.trimmed().toLower(),
        .address = *address,
        .tenant = input.tenant.trimmed(),
        .readOnly = input.readOnly,
    };
    if (const auto backend = m_desk.environment().backendFor(draft); !backend) {
        return failureOf(backend);
    }
    return m_desk.registry().add(draft);
}

Result<StoreProfile> ManageStores::edit(OpenStore &store, const StoreEdit &edit)
{
    StoreProfile profile = store.profile();
    const Result<QUrl> address = edit.address ? parseAddress(*edit.address) : profile.address;
    if (!address) {
        return failureOf(address);
    }
    const Result<QString> header =
        edit.authHeader ? parseHeaderName(*edit.authHeader) : profile.authHeader;
    if (!header) {
        return failureOf(header);
    }
    const bool moves = std::exchange(profile.address, *address) != *address;
    profile.authHeader = *header;
    profile.readsOrders = edit.readsOrders.value_or(profile.readsOrders);

    return m_desk.outbox().write([&](Sql &) -> Result<StoreProfile> {
        const Result<StoreProfile> updated = m_desk.registry().update(profile);
        if (!updated || !moves) {
            return updated;
        }
        return m_desk.journal()
            .reviewAfterAddressChange(profile.id)
            .and_then([&] { return store.orders.clear(); })
            .map([&] { return *updated; });
    });
}

void ManageStores::setKey(OpenStore &store, const QString &key, QObject *context,
                          const Callback<void> &done)
{
    const Result<QString> checked = parseApiKey(key);
    if (!checked) {
        done(failureOf(checked));
        return;
    }
    m_desk.environment().secrets.write(
        apiKeyEntry(store.profile().uid), *checked, context,
        [&desk = m_desk, id = store.profile().id, done](const Result<void> &saved) {
            done(saved ? desk.registry().noteNewKey(id)
                       : failure(saved.error().code,
                                 Tr::tr("%1 The key was not saved. Start or unlock a keychain, or "
                                        "set MERCHANT_PORTAL_API_KEY instead.")
                                     .arg(saved.error().message)));
        });
}

void ManageStores::remove(OpenStore &store, QObject *context, const Callback<void> &done)
{
    const Result<void> removed = m_desk.registry().archive(store.profile().id).and_then([&] {
        return store.orders.clear();
    });
    if (!removed) {
        done(removed);
        return;
    }
    // A missing keychain must not make a store impossible to remove.
    m_desk.environment().secrets.remove(apiKeyEntry(store.profile().uid), context,
                                        [done](const Result<void> &) { done({}); });
}

} // namespace portal
