#pragma once

#include "core/storage/Database.h"

#include <QMutex>

namespace portal {

/// One thread's connection to a store's order file. It opens at first use, and throws away a file
/// that is damaged or of another format, since a sync brings it all back.
class OrderFile final
{
public:
    /// Connections of one process to one file share `opening`.
    OrderFile(const QString &path, QMutex &opening);

    template<typename Work>
    auto read(Work work)
    {
        return use([&](Database &database) { return database.read(work); });
    }

    template<typename Work>
    auto write(Work work)
    {
        return use([&](Database &database) { return database.write(work); });
    }

    Result<qint64> foreignCommitCount();
    Result<void> compact();
    void close();
    Result<void> remove();

private:
    template<typename Use>
    auto use(Use use) -> decltype(use(std::declval<Database &>()))
    {
        const auto attempt = [&] {
            return open().and_then([&](Database *database) { return use(*database); });
        };
        auto result = attempt();
        if (!result
            && (result.error().code == ErrorCode::DamagedFile
                || result.error().code == ErrorCode::NewerFormat)) {
            return remove().and_then(attempt);
        }
        return result;
    }

    Result<Database *> open();
    QByteArray stamp() const;

    QString m_path;
    QMutex &m_opening;
    std::unique_ptr<Database> m_database;
    QByteArray m_stamp;
};

} // namespace portal
