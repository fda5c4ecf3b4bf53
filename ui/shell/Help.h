#pragma once

#include "core/session/DeskThread.h"
#include "ui/shell/Menus.h"

/// The dialogs of the Help menu.
namespace portal::ui {

void showShortcuts(const Menus &menus, QWidget *window);
void showLog(DeskThread &desk, QWidget *window);
void showAbout(const QString &dataDir, QWidget *window);

} // namespace portal::ui
