#include "core/outbox/Dispatcher.h"
#include "core/services/stores/StoreService.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "core/text/MessageText.h"
#include "tests/support/Fakes.h"
#include "tests/support/Files.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QProcess>
#include <QSslKey>
#include <QSslServer>
#include <QTemporaryDir>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// The real outbox and transport against a TLS server on loopback, with certificates made for it.
class TlsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_certificates;

    bool openssl(const QString &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_certificates.path());
        process.start("openssl", arguments.split(' '));
        return process.waitForFinished() && process.exitCode() == 0;
    }

    QByteArray pem(const QString &name) const { return contentsOf(m_certificates.filePath(name)); }

    /// Places every refund, and keeps every byte that it was sent inside TLS.
    void serve(QSslServer &server, QByteArray &received) const
    {
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.setLocalCertificate(QSslCertificate(pem("server.pem")));
        configuration.setPrivateKey(QSslKey(pem("server.key"), QSsl::Ec));
        configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
        server.setSslConfiguration(configuration);
        connect(&server, &QTcpServer::pendingConnectionAvailable, &server, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket, &received] {
                received += socket->readAll();
                if (received.endsWith("\r\n\r\n{}")) {
                    socket->write("HTTP/1.1 201 Created\r\nContent-Length: 2\r\n\r\n{}");
                }
            });
        });
        QVERIFY(server.listen(QHostAddress::LocalHost));
    }

private slots:
    void initTestCase()
    {
        SKIP_ON_WINDOWS("It needs the openssl program. packaging/checks/windows tries TLS.");
        for (const QString name : {"trusted", "stranger"}) {
            QVERIFY(openssl(QString("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                                    "-days 2 -subj /CN=%1 -keyout %1.key -out %1.pem")
                                .arg(name)));
        }
        QSslConfiguration trust = QSslConfiguration::defaultConfiguration();
        trust.setCaCertificates({QSslCertificate(pem("trusted.pem"))});
        QSslConfiguration::setDefaultConfiguration(trust);
    }

    void sendsOnlyToACertificateThatItTrusts_data()
    {
        QTest::addColumn<QString>("issuer");
        QTest::addColumn<QString>("subject");
        QTest::addColumn<int>("days");
        QTest::addColumn<bool>("isGood");
        const QString loopback = "IP:127.0.0.1";
        QTest::newRow("trusted") << QString("trusted") << loopback << 1 << true;
        QTest::newRow("from an unknown issuer") << QString("stranger") << loopback << 1 << false;
        QTest::newRow("for another host")
            << QString("trusted") << QString("DNS:shop.example") << 1 << false;
        QTest::newRow("expired") << QString("trusted") << loopback << -1 << false;
    }
    void sendsOnlyToACertificateThatItTrusts()
    {
        QFETCH(QString, issuer);
        QFETCH(QString, subject);
        QFETCH(int, days);
        QFETCH(bool, isGood);
        QVERIFY(openssl("req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=server "
                        "-keyout server.key -out server.csr -addext subjectAltName="
                        + subject));
        QVERIFY(openssl(QString("x509 -req -in server.csr -copy_extensions copy -CA %1.pem -CAkey "
                                "%1.key -days %2 -out server.pem")
                            .arg(issuer)
                            .arg(days)));
        QByteArray received;
        QSslServer server;
        serve(server, received);

        const QTemporaryDir folder;
        SystemEnvironment system(missingKeychain());
        const auto session =
            Session::open({folder.path(), "clerk", {}, {{apiKeyName, "fdk_test_key"}}},
                          system.environment)
                .value();
        QVERIFY(StoreService(*session).add(
            {"shop", QString("https://127.0.0.1:%1").arg(server.serverPort())}));
        OpenStore &store = *session->selectedStore().value();
        // With no pre-check, it is the write itself that meets the certificate.
        QVERIFY(StoreService(*session).edit(store, {.readsOrders = false}));
        const QString key = session->journal().save(intentOf(Action::Refund, "o1"))->operation.key;
        Dispatcher dispatcher(session->outbox(), session->journal(), *store.link, session->team(),
                              store.lastSeen, system.environment);
        dispatcher.start();

        const auto stored = [&] { return store.operations.byKey(key).value().value(); };
        QTRY_VERIFY_WITH_TIMEOUT(stored().attempts > 0 && stored().state != State::Sending, 40'000);
        QCOMPARE(standing(stored()), isGood ? "succeeded placed" : "queued");
        QCOMPARE(received.contains("Bearer fdk_test_key"), isGood);
        QCOMPARE(received.isEmpty(), !isGood);
        QVERIFY2(isGood || toText(stored().problem.message).contains("certificate"),
                 qPrintable(toText(stored().problem.message)));
    }
};

PORTAL_TEST(TlsTest, QCoreApplication)
#include "TlsTest.moc"
