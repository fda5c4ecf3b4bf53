#pragma once

#include "core/session/SessionThread.h"
#include "ui/shell/Menus.h"

/// The dialogs of the Help menu.
namespace portal::ui {

void showShortcuts(const Menus &menus, QWidget *window);
void showLog(SessionThread &session, QWidget *window);
void showAbout(const QString &dataDir, QWidget *window);

} // namespace portal::ui
