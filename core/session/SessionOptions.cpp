#include "core/session/SessionOptions.h"

#include "core/base/Text.h"

#include <QDir>
#include <QStandardPaths>

namespace portal {

SessionOptions SessionOptions::forThisUser(const QString &dataDir, const QString &storeName)
{
    // Not AppDataLocation: that depends on the program's name, and two programs share this.
    const QDir shared(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    return {
        .dataDir = dataDir.isEmpty() ? shared.filePath("merchant-portal") : dataDir,
        .actor =
            qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName())),
        .storeName = storeName,
        .apiKey = qEnvironmentVariable("MERCHANT_PORTAL_API_KEY"),
        .storefrontToken = qEnvironmentVariable("MERCHANT_PORTAL_STOREFRONT_TOKEN"),
    };
}

Result<void> SessionOptions::createDataFolder() const
{
    if (QDir(dataDir).exists()) {
        return {};
    }
    if (!QDir(dataDir).mkpath(".")) {
        return failure(ErrorCode::Disk,
                       Tr::tr("Could not create the data folder %1. Choose one that you can "
                              "write to, with --data-dir.")
                           .arg(QDir::toNativeSeparators(dataDir)));
    }
    QFile::setPermissions(dataDir, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

} // namespace portal
