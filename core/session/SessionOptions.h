#pragma once

#include "core/base/Result.h"
#include "core/domain/store/StoreKind.h"

namespace portal {

struct SessionOptions
{
    QString dataDir;
    QString actor;        ///< who the history names, until a person has given their name
    QString storeName;    ///< may be empty while there is only one store
    Secrets secrets;      ///< they stand in for the keychain, for the selected store only
    QString teamPassword; ///< so does this

    /// The platform's data folder unless `dataDir` is given, the system's user name, and the
    /// secrets that the environment holds.
    static SessionOptions forThisUser(const QString &dataDir, const QString &storeName);

    /// For its owner's eyes only. A folder that exists is left as it is.
    Result<void> createDataFolder() const;
};

} // namespace portal
