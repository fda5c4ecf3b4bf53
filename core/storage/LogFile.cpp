#include "core/storage/LogFile.h"

#include "core/base/Text.h"

#include <QDir>
#include <QFileInfo>

namespace portal {

void LogFile::append(Instant at, const QString &line) const
{
    if (QFileInfo(m_path).size() > largestSize) {
        QFile::remove(earlierPath());
        QFile::rename(m_path, earlierPath());
    }
    QFile file(m_path);
    if (file.open(QIODevice::Append | QIODevice::Text, QFile::ReadOwner | QFile::WriteOwner)) {
        file.write(QString("%1 [%2] %3\n")
                       .arg(toIsoText(at), QString::number(QCoreApplication::applicationPid()),
                            line.simplified())
                       .toUtf8());
    }
}

Result<QString> LogFile::tail() const
{
    constexpr qint64 mostBytes = 200'000;
    QByteArray bytes;
    for (const QString &path : {earlierPath(), m_path}) {
        QFile file(path);
        if (file.open(QIODevice::ReadOnly | QIODevice::Text)) {
            file.seek(std::max<qint64>(0, file.size() - 2 * mostBytes));
            bytes += file.readAll();
        } else if (file.exists()) {
            return failure(ErrorCode::Disk,
                           Tr::tr("Could not read %1 (%2).")
                               .arg(QDir::toNativeSeparators(path), file.errorString()));
        }
    }
    if (bytes.size() > mostBytes) {
        bytes.remove(0, bytes.indexOf('\n', bytes.size() - mostBytes) + 1);
    }
    return QString::fromUtf8(bytes);
}

} // namespace portal
