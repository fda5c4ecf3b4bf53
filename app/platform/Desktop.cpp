#include "app/platform/Desktop.h"

#ifdef PORTAL_HAS_SESSION_BUS
#include "app/platform/BusDesktop.h"
#elif defined(Q_OS_WIN)
#include "app/platform/windows/WindowsDesktop.h"
#else
#include "app/platform/PlainDesktop.h"
#endif

#include <QGuiApplication>
#include <QStyleHints>

namespace portal {

std::unique_ptr<Desktop> Desktop::make()
{
#ifdef PORTAL_HAS_SESSION_BUS
    return std::make_unique<BusDesktop>();
#elif defined(Q_OS_WIN)
    return std::make_unique<WindowsDesktop>();
#else
    return std::make_unique<PlainDesktop>();
#endif
}

#ifndef Q_OS_WIN
void Desktop::letAnotherComeForward() {}
#endif

Desktop::Desktop()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(
        QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
        [this](Qt::ColorScheme scheme) { emit darknessChanged(scheme == Qt::ColorScheme::Dark); });
#endif
}

} // namespace portal
