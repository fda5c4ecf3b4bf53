#include "app/gui/SingleInstance.h"

#include "app/platform/Desktop.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>

using namespace std::chrono_literals;

namespace portal {
namespace {

QString socketNameFor(const QString &dataDir)
{
    const QByteArray hash = QCryptographicHash::hash(QDir(dataDir).canonicalPath().toUtf8(),
                                                     QCryptographicHash::Sha256);
    return "merchant-portal-" + QString::fromLatin1(hash.toHex().left(16));
}

} // namespace

SingleInstance::SingleInstance(const QString &dataDir)
    : m_socketName(socketNameFor(dataDir)), m_lock(QDir(dataDir).filePath("window.lock"))
{
    m_lock.setStaleLockTime(0); // Stale only once its program has died, however old it is.
}

bool SingleInstance::handOver(const QString &storeName)
{
    // The other may have the lock and not be listening yet, or be on its way out.
    constexpr int retryMs = 100;
    const QDeadlineTimer deadline(3s);
    for (int waitMs = 0; !m_lock.tryLock(waitMs); waitMs = retryMs) {
        if (m_lock.error() != QLockFile::LockFailedError || deadline.hasExpired()) {
            return false; // A second window is better than none.
        }
        QLocalSocket socket;
        socket.connectToServer(m_socketName);
        if (socket.waitForConnected(retryMs)) {
            Desktop::letAnotherComeForward();
            socket.write(storeName.toUtf8() + '\n');
            socket.waitForBytesWritten();
            return true;
        }
    }
    listen();
    return false;
}

void SingleInstance::listen()
{
    QLocalServer::removeServer(m_socketName);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(m_socketName);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket *socket = m_server.nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (socket->canReadLine()) {
                emit calledForward(QString::fromUtf8(socket->readLine()).trimmed());
            }
        });
    });
}

} // namespace portal
