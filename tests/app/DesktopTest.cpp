#include "app/platform/Desktop.h"
#include "tests/support/Cli.h"
#include "tests/support/SessionBus.h"
#include "tests/support/TestMain.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#include <QSignalSpy>
#include <QTest>

using namespace portal;
using namespace portal::test;

namespace {

/// Answers as a notification server, and as a desktop that prefers dark.
class StandInDesktop final : public QDBusVirtualObject
{
public:
    QString introspect(const QString & /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage &message, const QDBusConnection &bus) override
    {
        if (message.member() == "Notify" && message.signature() == "susssasa{sv}i") {
            QMetaObject::invokeMethod(this,
                                      [this, message] { notifications << message.arguments(); });
            return bus.send(message.createReply(7U));
        }
        const auto wrapped = [](const QVariant &value) {
            return QVariant::fromValue(QDBusVariant(value));
        };
        return message.member() == "Read" && message.arguments().value(1) == "color-scheme"
               && bus.send(message.createReply(wrapped(wrapped(1U))));
    }

    QList<QVariantList> notifications;
};

} // namespace

/// The real program and its link to the desktop, on a bus that the test makes.
class DesktopTest : public QObject
{
    Q_OBJECT

    SessionBus m_bus;
    StandInDesktop m_standIn;

    static QDBusConnection standInsBus() { return QDBusConnection("stand-in"); }

    std::unique_ptr<QProcess> launch(const Cli &cli) const
    {
        QProcessEnvironment environment = cli.environment;
        environment.insert("DBUS_SESSION_BUS_ADDRESS", m_bus.address());
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(environment);
        process->start(programPath("merchant-portal"), {"--data-dir", cli.dataDir()});
        return process;
    }

    static qsizetype startsLoggedIn(const QString &dataDir)
    {
        QFile log(dataDir + "/portal.log");
        return log.open(QIODevice::ReadOnly) ? log.readAll().count("started:") : 0;
    }

private slots:
    void initTestCase()
    {
        if (!m_bus.isRunning()) {
            QSKIP("Needs dbus-daemon, which packaging/quickstart test installs.");
        }
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.address().toUtf8());
        QDBusConnection bus = QDBusConnection::connectToBus(m_bus.address(), "stand-in");
        QVERIFY(
            bus.registerVirtualObject("/org/freedesktop", &m_standIn, QDBusConnection::SubPath));
        QVERIFY(bus.registerService("org.freedesktop.Notifications"));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
    }

    void init() { m_standIn.notifications.clear(); }

    void hearsWhenTheDesktopTurnsDarkOrLight()
    {
        const std::unique_ptr<Desktop> desktop = Desktop::make();
        QSignalSpy darkness(desktop.get(), &Desktop::darknessChanged);
        QVERIFY(darkness.wait() && darkness.last().first().toBool());
        standInsBus().send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                      "org.freedesktop.portal.Settings",
                                                      "SettingChanged")
                           << "org.freedesktop.appearance"
                           << "color-scheme" << QVariant::fromValue(QDBusVariant(0U)));
        QVERIFY(darkness.wait() && !darkness.last().first().toBool());
    }

    void notificationIsPlainTextAndCanBeClicked()
    {
        const std::unique_ptr<Desktop> desktop = Desktop::make();
        QSignalSpy clicks(desktop.get(), &Desktop::notificationClicked);
        desktop->notify("Title", "<a href='x'>");
        QTRY_COMPARE(m_standIn.notifications.size(), 1);
        QCOMPARE(m_standIn.notifications[0][4], "&lt;a href='x'&gt;");
        for (const uint id : {6U, 7U}) {
            standInsBus().send(QDBusMessage::createSignal("/org/freedesktop/Notifications",
                                                          "org.freedesktop.Notifications",
                                                          "ActionInvoked")
                               << id << "default");
        }
        QVERIFY(clicks.wait());
        QCOMPARE(clicks.size(), 1);
    }

    void programNotifiesOfARefusal()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"pause"}).exitCode, 0);
        const auto program = launch(cli);
        QTRY_COMPARE_WITH_TIMEOUT(cli.json({"find", "#1009"}).objects().size(), 1, 20'000);
        QCOMPARE(cli.run({"refund", "1009", "--yes", "--no-send"}).exitCode, 0);
        QCOMPARE(cli.run({"resume"}).exitCode, 0);
        QTRY_COMPARE_WITH_TIMEOUT(m_standIn.notifications.size(), 1, 20'000);
        QCOMPARE(m_standIn.notifications[0][3], "Refund of #1009 in shop was refused");
        program->kill();
        program->waitForFinished();
    }

    void secondLaunchHandsOverUnlessTheFirstHasDied()
    {
        const Cli cli;
        for (const int run : {1, 2}) {
            const auto first = launch(cli);
            QTRY_COMPARE_WITH_TIMEOUT(startsLoggedIn(cli.dataDir()), run, 20'000);
            QCOMPARE(Cli::finish(*launch(cli)).exitCode, 0);
            QCOMPARE(startsLoggedIn(cli.dataDir()), run);
            QCOMPARE(first->state(), QProcess::Running);
            first->kill();
            first->waitForFinished();
        }
    }
};

PORTAL_TEST(DesktopTest, QApplication)
#include "DesktopTest.moc"
