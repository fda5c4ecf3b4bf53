#include "app/platform/windows/WindowsDesktop.h"

#include <QCoreApplication>
#include <QSettings>
#include <QTimer>

#include <qt_windows.h>

namespace portal {

void Desktop::letAnotherComeForward()
{
    AllowSetForegroundWindow(ASFW_ANY);
}

WindowsDesktop::WindowsDesktop()
{
    QCoreApplication::instance()->installNativeEventFilter(this);
    readSchemeSoon();
}

bool WindowsDesktop::nativeEventFilter(const QByteArray & /*type*/, void *message,
                                       qintptr * /*result*/)
{
    if (static_cast<const MSG *>(message)->message == WM_SETTINGCHANGE) {
        readSchemeSoon();
    }
    return false;
}

void WindowsDesktop::readSchemeSoon()
{
    QTimer::singleShot(0, this, [this] {
        const QSettings settings(
            R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
            QSettings::NativeFormat);
        const bool isDark = !settings.value("AppsUseLightTheme", true).toBool();
        if (std::exchange(m_isDark, isDark) != isDark) {
            emit darknessChanged(isDark);
        }
    });
}

} // namespace portal
