#pragma once

#include "ui/theme/Appearance.h"

#include <QSettings>

namespace portal::ui {

/// How the window was left. It is kept apart from the outbox, since losing it loses nothing.
class Preferences final
{
public:
    explicit Preferences(const QString &dataDir);

    theme::Choice appearance() const;
    void setAppearance(theme::Choice choice);

    StoreId lastStore() const;

    void restoreLayout(QWidget &window) const;
    /// For a page that is made after its window.
    void restoreDividers(QWidget &page) const;
    void saveLayout(const QWidget &window, StoreId store);

private:
    QSettings m_settings;
};

} // namespace portal::ui
