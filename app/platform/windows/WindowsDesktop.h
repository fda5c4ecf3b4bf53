#pragma once

#include "app/platform/PlainDesktop.h"

#include <QAbstractNativeEventFilter>

namespace portal {

/// Adds Windows' choice of light or dark, which Qt 6.4 does not pass on.
class WindowsDesktop final : public PlainDesktop, private QAbstractNativeEventFilter
{
public:
    WindowsDesktop();

private:
    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *result) override;
    void readSchemeSoon();

    bool m_isDark = false;
};

} // namespace portal
