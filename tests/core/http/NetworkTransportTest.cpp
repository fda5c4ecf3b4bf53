#include "core/text/MessageText.h"
#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QThread>
#include <QTimer>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

namespace {

/// Counts whole requests, and lets a test do as it likes with the socket.
class RawServer final : public QTcpServer
{
public:
    explicit RawServer(const std::function<void(QTcpSocket &)> &respond)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, respond] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket, respond] {
                if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n{}")) {
                    socket->readAll();
                    ++deliveries;
                    respond(*socket);
                }
            });
        });
    }

    HttpRequest post() const
    {
        return {QUrl(QString("http://127.0.0.1:%1/").arg(serverPort())),
                {{"Content-Type", "application/json"}},
                "{}"};
    }

    int deliveries = 0;
};

std::function<void(QTcpSocket &)> replyAndClose(const QByteArray &bytes)
{
    return [bytes](QTcpSocket &socket) {
        socket.write(bytes);
        socket.disconnectFromHost();
    };
}

} // namespace

class NetworkTransportTest : public QObject
{
    Q_OBJECT

private slots:
    void deliversOnceWhateverComesBack_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("status"); // 0: it must count as lost
        const auto reply = [](const QByteArray &head) {
            return QByteArray("HTTP/1.1 " + head + "\r\nContent-Length: 2\r\n\r\n{}");
        };
        QTest::newRow("a hang-up") << QByteArray() << 0;
        QTest::newRow("not HTTP") << QByteArray("220 mail ready\r\n") << 0;
        QTest::newRow("half the head") << QByteArray("HTTP/1.1 201 Created\r\nContent-Le") << 0;
        QTest::newRow("half the body") << reply("201 Created").chopped(1) << 0;
        QTest::newRow("half a refusal") << reply("409 Conflict").chopped(1) << 0;
        QTest::newRow("201") << reply("201 Created") << 201;
        QTest::newRow("307") << reply("307 Moved\r\nLocation: /again") << 307;
        QTest::newRow("401 with a challenge")
            << reply("401 No\r\nWWW-Authenticate: Basic realm=\"a\"") << 401;
        QTest::newRow("401 for a bearer") << reply("401 No\r\nWWW-Authenticate: Bearer") << 401;
        QTest::newRow("503") << reply("503 Busy\r\nRetry-After: 0") << 503;
    }
    void deliversOnceWhateverComesBack()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, status);
        const RawServer server(replyAndClose(bytes));
        NetworkTransport transport;

        const HttpResult result = exchange(transport, server.post());
        QCOMPARE(result.delivery, status == 0 ? Delivery::Lost : Delivery::Answered);
        QVERIFY(status == 0 || result.status == status);
        QCOMPARE(server.deliveries, 1);
    }

    void doesNotResendOnAKeptConnection()
    {
        bool hangsUp = false;
        const RawServer server([&](QTcpSocket &socket) {
            if (std::exchange(hangsUp, !hangsUp)) {
                socket.abort();
            } else {
                socket.write("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
            }
        });
        NetworkTransport transport;
        for (int sent = 1; sent <= 100; ++sent) {
            QCOMPARE(exchange(transport, server.post()).delivery,
                     sent % 2 == 1 ? Delivery::Answered : Delivery::Lost);
            QCOMPARE(server.deliveries, sent);
        }
    }

    void serverThatDiesAfterReadingIsNotNeverConnected()
    {
        RawServer server([&](QTcpSocket &socket) {
            server.close();
            socket.abort();
        });
        const HttpRequest request = server.post();
        NetworkTransport transport;
        QCOMPARE(exchange(transport, request).delivery, Delivery::Lost);
        QCOMPARE(exchange(transport, request).delivery, Delivery::NeverConnected);
        QCOMPARE(server.deliveries, 1);
    }

    void emptyPostIsDeliveredOnceAndNeverTakenForUnsent()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        int deliveries = 0;
        connect(&server, &QTcpServer::newConnection, this, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&deliveries, socket] {
                ++deliveries;
                socket->abort();
            });
        });
        const HttpRequest request{QUrl(QString("http://127.0.0.1:%1/").arg(server.serverPort())),
                                  {{"Content-Type", "text/plain"}},
                                  ""};
        NetworkTransport transport;
        QCOMPARE(exchange(transport, request).delivery, Delivery::Lost);
        QCOMPARE(deliveries, 1);
        server.close();
        QCOMPARE(exchange(transport, request).delivery, Delivery::Lost);
    }

    void postIsWithheldWholeAfterThisThreadHasStoodStill()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        NetworkTransport transport({.longestStall = 100ms});
        std::optional<HttpResult> result;
        transport.send({QUrl(QString("http://127.0.0.1:%1/").arg(server.serverPort())),
                        {{"Content-Type", "application/json"}},
                        "{}"},
                       this, [&](const HttpResult &answer) { result = answer; });
        QThread::msleep(300);
        QTRY_VERIFY(result);
        QCOMPARE(result->delivery, Delivery::NeverConnected);
        QTest::qWait(200);
        while (QTcpSocket *socket = server.nextPendingConnection()) {
            QCOMPARE(socket->readAll(), QByteArray());
        }
    }

    void deadlineEndsATrickle()
    {
        const RawServer server([](QTcpSocket &socket) {
            socket.write("HTTP/1.1 200 OK\r\n\r\n");
            auto *drip = new QTimer(&socket);
            connect(drip, &QTimer::timeout, &socket, [&socket] { socket.write(" "); });
            drip->start(20ms);
        });
        NetworkTransport transport({.deadline = 1s});
        const HttpResult result = exchange(transport, server.post());
        QCOMPARE(result.delivery, Delivery::Lost);
        QCOMPARE(toText(result.failure), "no reply within 1 s");
    }

    void refusesAReplyAbove32Megabytes_data()
    {
        constexpr int limit = 32 * 1024 * 1024;
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<int>("size");
        QTest::addColumn<bool>("fits");
        QTest::newRow("at the limit") << QByteArray() << limit << true;
        QTest::newRow("streamed") << QByteArray() << limit + 1 << false;
        QTest::newRow("announced") << QByteArray("Content-Length: 40000000\r\n") << 10 << false;
    }
    void refusesAReplyAbove32Megabytes()
    {
        QFETCH(QByteArray, head);
        QFETCH(int, size);
        QFETCH(bool, fits);
        const RawServer server(
            replyAndClose("HTTP/1.1 200 OK\r\n" + head + "\r\n" + QByteArray(size, 'x')));
        NetworkTransport transport;
        const HttpResult result = exchange(transport, server.post());
        QCOMPARE(result.body.size(), fits ? size : 0);
        QCOMPARE(toText(result.failure), fits ? "" : "the reply is larger than 32 MB");
    }

    void compressedReplyIsLimitedByItsUnpackedSize()
    {
        const auto fetch = [](int size) {
            // Without Qt's four bytes of length, this is what HTTP calls "deflate".
            const QByteArray packed = qCompress(QByteArray(size, 'x')).mid(4);
            const RawServer server(
                replyAndClose("HTTP/1.1 200 OK\r\nContent-Encoding: deflate\r\n\r\n" + packed));
            NetworkTransport transport;
            return exchange(transport, server.post());
        };
        QCOMPARE(fetch(30'000'000).body.size(), 30'000'000);
        QCOMPARE(toText(fetch(100'000'000).failure), "the reply is larger than 32 MB");
    }
};

PORTAL_TEST(NetworkTransportTest, QCoreApplication)
#include "NetworkTransportTest.moc"
