#pragma once

#include <QFile>

namespace portal::test {

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Spoils a page's worth of the file, as a failing disk would.
inline bool overwrite(const QString &path, qint64 offset)
{
    QFile file(path);
    return file.open(QIODevice::ReadWrite) && file.seek(offset)
           && file.write(QByteArray(4096, 'x')) > 0;
}

} // namespace portal::test
