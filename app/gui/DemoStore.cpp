#include "app/gui/DemoStore.h"

#include "app/platform/Keychain.h"
#include "core/services/stores/StoreService.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "ui/shell/MainWindow.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace std::chrono_literals;

namespace portal {
namespace {

SessionOptions inDemoFolder(SessionOptions options)
{
    options.dataDir = QDir(options.dataDir).filePath("demo");
    options.storeName = "Demo store";
    return options;
}

ui::DemoState stateFrom(const QJsonObject &status, const QJsonObject &ledger)
{
    ui::DemoState state{status["online"].toBool(), status["armed_faults"].toInt() > 0};
    for (const auto &entry : ledger["payments"].toArray()) {
        const QJsonValue payment = entry;
        if (payment["cents"].toInteger() > 0) {
            state.payments.append(
                {QString::number(payment["order_number"].toInteger()),
                 {payment["cents"].toInteger(), payment["currency"].toString().toUpper()}});
        }
    }
    return state;
}

} // namespace

DemoStore::DemoStore(SessionOptions options)
    : m_options(inDemoFolder(std::move(options))),
      m_lock(QDir(m_options.dataDir).filePath("demo.lock"))
{
    m_lock.setStaleLockTime(0);
}

DemoStore::~DemoStore()
{
    m_process.disconnect(this);
    m_process.closeWriteChannel();
    m_process.waitForFinished(2000);
}

Result<SessionOptions> DemoStore::start()
{
    Keychain keychain;
    SystemEnvironment system(keychain);
    const Result<std::unique_ptr<Session>> session = Session::open(m_options, system.environment);
    if (!session) {
        return failureOf(session);
    }
    if (!m_lock.tryLock()) {
        return failure(ErrorCode::Refused, tr("The demo is running already, in another window."));
    }
    // The same port as last time, because a new address would put unsettled work in review.
    const Result<OpenStore *> known = (*session)->selectedStore();
    Result<QJsonObject> ready = launch(known ? (*known)->profile().address.port() : 0);
    if (!ready && known) {
        ready = launch(0);
    }
    if (!ready) {
        return failureOf(ready);
    }
    m_controlUrl = ready->value("control_url").toString();
    // The sandbox plays a Flightdeck store, and names its secrets and settings as that kind does.
    m_options.secrets = {{apiKeyName, ready->value("api_key").toString()},
                         {"storefront-token", ready->value("storefront_token").toString()}};
    const QString address = ready->value("url").toString();
    const Settings settings{{"tenant", ready->value("tenant").toString()}};
    StoreService stores(**session);
    const auto setLimit = [&](const StoreProfile &added) {
        return (*session)->store(added.id).and_then([&](OpenStore *store) {
            return stores.edit(*store, {.confirmAbove = "250; JPY 40000; KWD 80"});
        });
    };
    return (known
                ? stores.edit(**known, {.address = address, .settings = settings})
                : stores
                      .add({.name = m_options.storeName, .address = address, .settings = settings})
                      .and_then(setLimit))
        .map([this](const StoreProfile &) { return m_options; });
}

Result<QJsonObject> DemoStore::launch(int port)
{
    const QString program =
        QDir(QCoreApplication::applicationDirPath()).filePath("merchant-portal-sandbox");
    m_process.start(program, {"--db", QDir(m_options.dataDir).filePath("sandbox.sqlite"), "--port",
                              QString::number(port), "--orders", "480", "--exit-with-stdin"});
    while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
    }
    const QJsonObject ready = QJsonDocument::fromJson(m_process.readLine()).object();
    if (ready.isEmpty()) {
        const QString said = QString::fromUtf8(m_process.readAllStandardError()).trimmed();
        return failure(ErrorCode::StoreUnavailable,
                       tr("The demo store, %1, did not start: %2")
                           .arg(program, said.isEmpty() ? m_process.errorString() : said));
    }
    return ready;
}

void DemoStore::attachTo(ui::MainWindow &window)
{
    m_bar = new ui::DemoBar;
    window.setBanner(m_bar);
    window.lockStores();
    window.setWindowTitle(tr("Merchant Portal (demo)"));

    connect(m_bar, &ui::DemoBar::offlineChosen, this,
            [this, window = QPointer(&window)](bool offline) {
                control(offline ? "offline" : "online", QJsonObject(),
                        [this, window](const QJsonObject &) {
                            poll();
                            if (window) {
                                window->tryNow();
                            }
                        });
            });
    connect(m_bar, &ui::DemoBar::loseReplyChosen, this, [this](bool lose) {
        control(lose ? "faults" : "calm", QJsonObject{{"kind", "lose_reply"}},
                [this](const QJsonObject &) { poll(); });
    });
    connect(&m_process, &QProcess::finished, m_bar, &ui::DemoBar::showStopped);

    auto *timer = new QTimer(m_bar);
    connect(timer, &QTimer::timeout, this, &DemoStore::poll);
    connect(&m_process, &QProcess::finished, timer, &QTimer::stop);
    timer->start(400ms);
    poll();
}

void DemoStore::control(const QString &route, const std::optional<QJsonObject> &body,
                        const std::function<void(const QJsonObject &)> &done)
{
    const HttpRequest request{QUrl(m_controlUrl + '/' + route),
                              {{"Content-Type", "application/json"}},
                              body ? std::optional(QJsonDocument(*body).toJson()) : std::nullopt};
    m_transport.send(request, &m_requests, [done](const HttpResult &result) {
        if (result.status == 200) {
            done(QJsonDocument::fromJson(result.body).object());
        }
    });
}

void DemoStore::poll()
{
    control("status", {}, [this, ticket = ++m_latestPoll](const QJsonObject &status) {
        control("ledger", {}, [this, ticket, status](const QJsonObject &ledger) {
            if (m_bar && ticket == m_latestPoll) {
                m_bar->setState(stateFrom(status, ledger));
            }
        });
    });
}

} // namespace portal
