#pragma once

#include "core/base/Result.h"

namespace portal {

struct SessionOptions
{
    QString dataDir;
    QString actor;           ///< who the history names, until a person has given their name
    QString storeName;       ///< may be empty while there is only one store
    QString apiKey;          ///< stands in for the keychain, for the selected store only
    QString storefrontToken; ///< the same

    /// The platform's data folder unless `dataDir` is given, the system's user name, and what
    /// MERCHANT_PORTAL_API_KEY and MERCHANT_PORTAL_STOREFRONT_TOKEN hold.
    static SessionOptions forThisUser(const QString &dataDir, const QString &storeName);

    /// For its owner's eyes only. A folder that exists is left as it is.
    Result<void> createDataFolder() const;
};

} // namespace portal
