#include "tests/support/LossyProxy.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace portal::test {

LossyProxy::LossyProxy(const QUrl &server) : m_url(server)
{
    auto *listener = new QTcpServer;
    if (!listener->listen(QHostAddress::LocalHost)) {
        qFatal("The proxy cannot listen");
    }
    m_url.setPort(listener->serverPort());
    listener->moveToThread(&m_thread);
    QObject::connect(listener, &QTcpServer::newConnection, listener, [this, listener, server] {
        relay(listener->nextPendingConnection(), quint16(server.port()));
    });
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    m_thread.start();
}

LossyProxy::~LossyProxy()
{
    m_thread.quit();
    m_thread.wait();
}

void LossyProxy::lose(double share)
{
    const QMutexLocker lock(&m_mutex);
    m_share = share;
    m_traffic = {};
}

LossyProxy::Traffic LossyProxy::traffic() const
{
    const QMutexLocker lock(&m_mutex);
    return m_traffic;
}

/// The server's end outlives the client's, so that the server finishes what it was asked.
void LossyProxy::relay(QTcpSocket *client, quint16 serverPort)
{
    auto *server = new QTcpSocket(client);
    const auto fate = std::make_shared<Fate>();
    server->connectToHost(QHostAddress::LocalHost, serverPort);
    QObject::connect(client, &QTcpSocket::readyRead, client, [this, client, server, fate] {
        const QByteArray bytes = client->readAll();
        const bool hasNoBody = bytes.startsWith("GET /") || bytes.startsWith("DELETE /");
        if (hasNoBody || bytes.startsWith("POST /")) {
            *fate = fateOf(bytes);
        }
        server->write(bytes);
        const bool isWholeRequest = hasNoBody || bytes.endsWith('}');
        if (*fate == Fate::LostWhileServerWorks && isWholeRequest) {
            client->abort();
        }
    });
    QObject::connect(server, &QTcpSocket::readyRead, client, [client, server, fate] {
        if (*fate == Fate::Delivered && client->state() == QAbstractSocket::ConnectedState) {
            client->write(server->readAll());
        } else {
            server->close();
        }
    });
    QObject::connect(server, &QTcpSocket::disconnected, client, [client] {
        client->flush();
        client->deleteLater();
    });
}

LossyProxy::Fate LossyProxy::fateOf(const QByteArray &request)
{
    const QMutexLocker lock(&m_mutex);
    const bool isLost = m_dice.chance(m_share);
    ++m_traffic.requests;
    m_traffic.lostReplies += int(isLost);
    if (request.startsWith("POST ") && request.split(' ').at(1).contains("/refund")) {
        ++m_traffic.writes;
        m_traffic.lostWriteReplies += int(isLost);
        ++m_traffic.writesByPath[request.split(' ').at(1)];
    }
    if (!isLost) {
        return Fate::Delivered;
    }
    return m_dice.chance(0.5) ? Fate::LostWhileServerWorks : Fate::LostOnTheWayBack;
}

} // namespace portal::test
