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
    NewStore store; ///< with no name it is named after its host; with no scheme it is https
    QString key;    ///< empty keeps the key of a store that has one
    QString authHeader;
    bool readsOrders = true;
    QString token; ///< the storefront's; empty keeps the one that there is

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
    std::optional<Status> keyWarning; ///< set where no keychain took the key or token
};

/// Tries a form out, and saves it with its key.
class ConnectService final
{
public:
    explicit ConnectService(Session &session);

    /// Saves nothing here, and writes nothing to the store. Fails for a form that is filled in
    /// wrongly; a store that cannot be reached is a verdict.
    void test(const StoreForm &form, QObject *context, const Callback<ConnectionResult> &done);

    /// With no keychain, the key is kept in memory for this run.
    void save(const StoreForm &form, QObject *context, const Callback<ConnectedStore> &done);

private:
    struct Draft
    {
        StoreProfile profile;
        QString key;
        QString token;
    };

    Result<Draft> check(const StoreForm &form);
    Result<StoreProfile> saveProfile(const StoreForm &form, const StoreProfile &profile);
    void keepKey(StoreLink &link, const QString &key, QObject *context,
                 const Callback<ConnectedStore> &done);
    void keepToken(StoreLink &link, const QString &token, QObject *context,
                   const Callback<ConnectedStore> &done);

    Session &m_session;
};

} // namespace portal
