#include "app/platform/PlainDesktop.h"

#include <QGuiApplication>

namespace portal {

PlainDesktop::PlainDesktop() : m_tray(QGuiApplication::windowIcon())
{
    connect(&m_tray, &QSystemTrayIcon::messageClicked, this, &Desktop::notificationClicked);
    connect(&m_tray, &QSystemTrayIcon::activated, this, &Desktop::notificationClicked);
}

void PlainDesktop::notify(const QString &title, const QString &text)
{
    m_tray.show();
    m_tray.showMessage(title, text);
}

} // namespace portal
