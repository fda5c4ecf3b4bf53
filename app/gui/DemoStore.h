#pragma once

#include "core/base/Result.h"
#include "core/http/NetworkTransport.h"
#include "core/session/SessionOptions.h"
#include "ui/demo/DemoBar.h"

#include <QJsonObject>
#include <QLockFile>
#include <QPointer>
#include <QProcess>

namespace portal {

namespace ui {
class MainWindow;
}

/// The sandbox as a child process, with a data folder of its own. Both keep their files between
/// runs, so that killing the demo and starting it again shows a recovery.
class DemoStore final : public QObject
{
    Q_OBJECT

public:
    /// The demo lives in a folder below `options.dataDir`, and never touches what is beside it.
    explicit DemoStore(SessionOptions options);
    ~DemoStore() override;

    const SessionOptions &options() const { return m_options; }

    /// Blocks until the store is up, so it belongs before the window. Gives the options to open.
    Result<SessionOptions> start();

    /// Puts the demo's bar on the window.
    void attachTo(ui::MainWindow &window);

private:
    Result<QJsonObject> launch(int port);
    void control(const QString &route, const std::optional<QJsonObject> &body,
                 const std::function<void(const QJsonObject &)> &done);
    void poll();

    SessionOptions m_options;
    QLockFile m_lock;
    QProcess m_process;
    QString m_controlUrl;
    NetworkTransport m_transport;
    QObject m_requests;
    QPointer<ui::DemoBar> m_bar;
    int m_latestPoll = 0;
};

} // namespace portal
