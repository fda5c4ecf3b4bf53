#include "app/platform/BusDesktop.h"

#include <QDBusConnection>
#include <QGuiApplication>

namespace portal {
namespace {

constexpr int patienceMs = 2000;

constexpr auto notifier = "org.freedesktop.Notifications";
constexpr auto notifierPath = "/org/freedesktop/Notifications";

constexpr auto settingsService = "org.freedesktop.portal.Desktop";
constexpr auto settingsPath = "/org/freedesktop/portal/desktop";
constexpr auto settingsInterface = "org.freedesktop.portal.Settings";
constexpr auto schemeGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr uint noPreference = 0;
constexpr uint prefersDark = 1;

/// Read() wraps its value in one variant more than the signal does.
uint numberIn(const QDBusVariant &wrapped)
{
    const QVariant value = wrapped.variant();
    return value.canConvert<QDBusVariant>() ? numberIn(value.value<QDBusVariant>())
                                            : value.toUInt();
}

} // namespace

BusDesktop::BusDesktop()
{
    qRegisterMetaType<QDBusVariant>(); // Or Qt 6.4 cannot find the slot that takes one.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, notifierPath, notifier, "ActionInvoked", this, SLOT(takeClick(uint)));
    bus.connect({}, settingsPath, settingsInterface, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));

    QDBusMessage read =
        QDBusMessage::createMethodCall(settingsService, settingsPath, settingsInterface, "Read");
    auto *watcher =
        new QDBusPendingCallWatcher(bus.asyncCall(read << schemeGroup << schemeKey), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        // With no preference, the palette that Qt found at the start is the better guide.
        if (const QDBusPendingReply<QDBusVariant> reply = *watcher;
            reply.isValid() && numberIn(reply.value()) != noPreference) {
            takeSetting(schemeGroup, schemeKey, reply.value());
        }
    });
}

BusDesktop::~BusDesktop()
{
    if (m_latest) {
        m_latest->waitForFinished();
    }
}

void BusDesktop::notify(const QString &title, const QString &text)
{
    const QString program = QGuiApplication::desktopFileName();
    constexpr int usualTime = -1;
    QDBusMessage call = QDBusMessage::createMethodCall(notifier, notifierPath, notifier, "Notify");
    // The body may hold markup, and the summary may not.
    call << tr("Merchant Portal") << latestId() << program << title << text.toHtmlEscaped()
         << QStringList{"default", tr("Open")} << QVariantMap{{"desktop-entry", program}}
         << usualTime;
    m_latest = QDBusConnection::sessionBus().asyncCall(call, patienceMs);
}

void BusDesktop::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group == schemeGroup && key == schemeKey) {
        emit darknessChanged(numberIn(value) == prefersDark);
    }
}

void BusDesktop::takeClick(uint notification)
{
    if (notification == latestId()) {
        emit notificationClicked();
    }
}

uint BusDesktop::latestId() const
{
    return m_latest && m_latest->isValid() ? m_latest->value() : 0;
}

} // namespace portal
