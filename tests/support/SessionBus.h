#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace portal::test {

/// A D-Bus daemon of the test's own, which starts no service by itself.
class SessionBus final
{
public:
    SessionBus()
    {
        QFile configuration(m_folder.filePath("bus.conf"));
        if (configuration.open(QIODevice::WriteOnly)) {
            configuration.write("<busconfig><type>session</type><listen>" + address().toUtf8()
                                + "</listen><policy context='default'><allow own='*'/>"
                                  "<allow send_destination='*'/><allow receive_sender='*'/>"
                                  "</policy></busconfig>");
            configuration.close();
        }
        m_daemon.start("dbus-daemon",
                       {"--nofork", "--print-address", "--config-file", configuration.fileName()});
        m_daemon.waitForReadyRead();
    }

    ~SessionBus()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(SessionBus)

    bool isRunning() const { return m_daemon.state() == QProcess::Running; }
    QString address() const { return "unix:path=" + m_folder.filePath("bus"); }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
};

} // namespace portal::test
