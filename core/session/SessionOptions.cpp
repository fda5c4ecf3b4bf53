#include "core/session/SessionOptions.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"

#include <QDir>
#include <QStandardPaths>

namespace portal {

SessionOptions SessionOptions::forThisUser(const QString &dataDir, const QString &storeName)
{
    Secrets secrets;
    for (const Secret &secret : allSecrets()) {
        secrets[secret.name] = qEnvironmentVariable(qPrintable(secret.variable()));
    }
    // Not AppDataLocation: that depends on the program's name, and two programs share this.
    const QDir shared(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    return {
        .dataDir = dataDir.isEmpty() ? shared.filePath("merchant-portal") : dataDir,
        .actor =
            qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName())),
        .storeName = storeName,
        .secrets = secrets,
        .teamPassword = qEnvironmentVariable("MERCHANT_PORTAL_TEAM_PASSWORD"),
    };
}

Result<void> SessionOptions::createDataFolder() const
{
    if (QDir(dataDir).exists()) {
        return {};
    }
    // Windows takes rights only when a folder is made. Another program may be making it too.
    const QFileInfo folder(QDir::cleanPath(QDir(dataDir).absolutePath()));
    QDir().mkpath(folder.path());
    QDir().mkdir(folder.filePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!folder.isDir()) {
        return failure(ErrorCode::Disk,
                       Tr::tr("Could not create the data folder %1. Choose one that you can "
                              "write to, with --data-dir.")
                           .arg(QDir::toNativeSeparators(dataDir)));
    }
    return {};
}

} // namespace portal
