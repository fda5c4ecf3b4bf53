#pragma once

#include "app/platform/Desktop.h"

#include <QDBusPendingReply>
#include <QDBusVariant>

namespace portal {

/// Asks the session bus. Qt notifies only where there is a system tray, which GNOME lacks, and
/// Qt 6.4 does not hear of a change between light and dark.
class BusDesktop final : public Desktop
{
    Q_OBJECT

public:
    BusDesktop();

    /// Waits a moment for the last notification, which a run in the background ends with.
    ~BusDesktop() override;

    void notify(const QString &title, const QString &text) override;

private slots:
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);
    void takeClick(uint notification);

private:
    uint latestId() const;

    std::optional<QDBusPendingReply<uint>> m_latest;
};

} // namespace portal
