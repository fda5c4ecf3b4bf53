#include "tests/support/Cli.h"
#include "tests/support/SessionBus.h"
#include "tests/support/TestMain.h"

#include <QStandardPaths>
#include <QTest>

using namespace portal::test;

/// Against a real keyring daemon, on a bus and in a home folder that the test makes. On Windows,
/// against the user's credential store.
class KeychainTest : public QObject
{
    Q_OBJECT

private slots:
    void keyIsSavedUsedAndForgotten()
    {
        Sandbox sandbox;
        Cli cli(sandbox);
        cli.environment.remove("MERCHANT_PORTAL_API_KEY");
#ifndef Q_OS_WIN
        for (const char *program : {"dbus-daemon", "dbus-send", "gnome-keyring-daemon"}) {
            if (QStandardPaths::findExecutable(program).isEmpty()) {
                QSKIP("Needs dbus and gnome-keyring, which packaging/quickstart test installs.");
            }
        }
        const QTemporaryDir home;
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"}) {
            cli.environment.insert(name, home.path());
        }
        const SessionBus bus;
        QVERIFY(bus.isRunning());
        cli.environment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());

        QProcess keyring;
        QProcess probe;
        const auto stopKeyring = qScopeGuard([&] {
            keyring.terminate();
            keyring.waitForFinished();
        });
        keyring.setProcessEnvironment(cli.environment);
        probe.setProcessEnvironment(cli.environment);
        keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        keyring.write("password for this test");
        keyring.closeWriteChannel();
        const auto isServing = [&] {
            probe.start("dbus-send",
                        {"--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                         "org.freedesktop.DBus.NameHasOwner", "string:org.freedesktop.secrets"});
            return probe.waitForFinished() && probe.readAllStandardOutput().contains("true");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isServing(), 20'000);
#endif

        QVERIFY(cli.run({"sync"}).messages.contains("store set-key"));
        const CliResult saved = cli.run({"store", "set-key"}, sandbox.apiKey().toLatin1() + "\r\n");
        QVERIFY2(saved.exitCode == 0, qPrintable(saved.messages));
        QCOMPARE(cli.json({"refund", sandbox.orderId(1001), "--yes"}).standing(),
                 "succeeded placed");

        // The window asks the keychain from a thread that is not its main one.
        QCOMPARE(cli.run({"refund", sandbox.orderId(1002), "--yes", "--no-send"}).exitCode, 0);
        QProcess window;
        window.setProcessEnvironment(cli.environment);
        window.start(programPath("merchant-portal"), {"--data-dir", cli.dataDir()});
        QTRY_COMPARE_WITH_TIMEOUT(cli.json({"outbox", "--state", "succeeded"}).objects().size(), 2,
                                  20'000);
        window.kill();
        window.waitForFinished();

        const QStringList reorder{"reorder", sandbox.orderId(1003), "--yes"};
        QCOMPARE(cli.run({"store", "edit", "--tenant", sandbox.tenant()}).exitCode, 0);
        QCOMPARE(cli.run({"store", "set-token"}, sandbox.token().toLatin1() + '\n').exitCode, 0);
        QCOMPARE(cli.json(reorder).standing(), "succeeded placed");

        QCOMPARE(cli.run({"store", "remove"}).exitCode, 0);
        QCOMPARE(
            cli.run({"store", "add", "shop", "--url", sandbox.url(), "--tenant", sandbox.tenant()})
                .exitCode,
            0);
        QVERIFY(cli.run({"return", "list", sandbox.orderId(1003)}).messages.contains("set-token"));
        QVERIFY(cli.run({"sync"}).messages.contains("store set-key"));
    }
};

PORTAL_TEST(KeychainTest, QCoreApplication)
#include "KeychainTest.moc"
