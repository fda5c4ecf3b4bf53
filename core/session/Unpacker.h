#pragma once

#include "core/storage/Database.h"
#include "core/storage/WorkerThread.h"

#include <atomic>

namespace portal {

/// Turns saved batches into operations on a thread of its own, so that a refund or a search need
/// not wait for that.
class Unpacker final : public QObject
{
    Q_OBJECT

public:
    Unpacker(Database &outbox, const QString &dataDir);
    /// What is left stays saved, for the next program.
    ~Unpacker() override { m_isEnding = true; }

    /// Starts if there is work, unless it is running.
    void check();

signals:
    void failed(const portal::Error &error);

private:
    Result<void> unpack() const;

    Database &m_outbox;
    const QString m_dataDir;
    bool m_isRunning = false;
    std::atomic<bool> m_isEnding = false;
    WorkerThread m_thread{"unpacking"};
};

} // namespace portal
