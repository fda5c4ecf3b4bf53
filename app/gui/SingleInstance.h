#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace portal {

/// Keeps a data folder to one window. The outbox would be safe with two, but a clerk would not
/// know which to watch.
class SingleInstance final : public QObject
{
    Q_OBJECT

public:
    /// The folder must exist.
    explicit SingleInstance(const QString &dataDir);

    /// True if another program has the folder and has been asked to come forward, with that store.
    /// Otherwise this is the one from now on.
    bool handOver(const QString &storeName);

signals:
    void calledForward(const QString &storeName);

private:
    void listen();

    QString m_socketName;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace portal
