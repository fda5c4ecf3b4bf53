#pragma once

#include "core/domain/store/StoreProfile.h"
#include "core/storage/Database.h"

namespace portal {

/// The profiles in the outbox file. It takes input that StoreInput.h has checked.
class StoreRegistry final
{
public:
    explicit StoreRegistry(Database &database);

    /// Revives an archived profile of the same store, with its records, if there is one.
    Result<StoreProfile> add(const StoreProfile &draft);

    /// Saves the address and settings, and raises the revision, which ends a pause for a refused
    /// key or a redirect in every process.
    Result<StoreProfile> update(const StoreProfile &profile);

    /// For a store that was added without one, until an action that needs it has gone through.
    Result<void> setAccount(const StoreProfile &profile, const QString &account);

    Result<void> noteNewKey(StoreId id);
    Result<void> archive(StoreId id);
    Result<void> setPaused(StoreId id, bool paused);
    Result<void> setWait(StoreId id, Instant from, Instant until);

    Result<QList<StoreProfile>> active();
    Result<StoreProfile> byId(StoreId id);

    /// The active store of that name, or with no name, the only one.
    Result<StoreProfile> select(const QString &name);

private:
    Result<void> change(StoreId id, const QString &assignments, QVariantList values);

    Database &m_database;
};

} // namespace portal
