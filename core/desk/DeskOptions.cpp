#include "core/desk/DeskOptions.h"

#include <QDir>
#include <QStandardPaths>

namespace portal {

DeskOptions DeskOptions::forThisUser(const QString &dataDir, const QString &storeName)
{
    // Not AppDataLocation: that depends on the program's name, and two programs share this.
    const QDir shared(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    return {
        .dataDir = dataDir.isEmpty() ? shared.filePath("merchant-portal") : dataDir,
        .actor =
            qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName())),
        .storeName = storeName,
        .apiKey = qEnvironmentVariable("MERCHANT_PORTAL_API_KEY"),
    };
}

} // namespace portal
