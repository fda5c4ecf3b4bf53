#pragma once

#include "core/domain/store/StoreProfile.h"
#include "core/services/stores/Finding.h"
#include "core/text/Status.h"

namespace portal {

class StoreLink;

/// A store's connection as a person fills it in, for a new store or one that is there.
struct StoreForm
{
    std::optional<StoreProfile> shown; ///< only what differs from it is saved
    std::optional<QString> clerkName;
    NewStore store;  ///< with no name it is named after its host; with no scheme it is https
    Secrets secrets; ///< an empty one keeps what the store has
    bool readsOrders = true;

    static StoreForm of(const StoreProfile &profile);
};

struct ConnectionResult
{
    Health health = Health::Ok;
    Status status;
    std::optional<Suggestion> suggestion;
};

struct ConnectedStore
{
    StoreId id{};
    std::optional<Status> keyWarning; ///< set where no keychain took a secret
};

/// Tries a form out, and saves it with its secrets.
class ConnectService final
{
public:
    explicit ConnectService(Session &session);

    /// Saves nothing here, and writes nothing to the store. Fails for a form that is filled in
    /// wrongly; a store that cannot be reached is a result.
    void test(const StoreForm &form, QObject *context, const Callback<ConnectionResult> &done);

    /// With no keychain, the secrets are kept in memory for this run.
    void save(const StoreForm &form, QObject *context, const Callback<ConnectedStore> &done);

private:
    struct Draft
    {
        StoreProfile profile;
        Secrets secrets;
    };

    Result<Draft> check(const StoreForm &form);
    Result<StoreProfile> saveProfile(const StoreForm &form, const StoreProfile &profile);
    /// Keeps the first, and then goes on with the rest.
    void keep(StoreLink &link, Secrets secrets, const std::optional<Status> &warning,
              QObject *context, const Callback<ConnectedStore> &done);

    Session &m_session;
};

} // namespace portal
