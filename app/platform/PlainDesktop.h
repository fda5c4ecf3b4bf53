#pragma once

#include "app/platform/Desktop.h"

#include <QSystemTrayIcon>

namespace portal {

/// Uses Qt alone, which notifies through an icon in the system tray.
class PlainDesktop : public Desktop
{
    Q_OBJECT

public:
    PlainDesktop();

    void notify(const QString &title, const QString &text) override;

private:
    QSystemTrayIcon m_tray;
};

} // namespace portal
