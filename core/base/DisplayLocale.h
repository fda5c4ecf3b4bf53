#pragma once

#include <QLocale>

namespace portal {

/// Set while this thread writes for someone of another language.
inline thread_local const QLocale *readersLocale = nullptr;

/// For showing amounts and times. What people type is always read by their own locale.
inline QLocale displayLocale()
{
    return readersLocale ? *readersLocale : QLocale();
}

} // namespace portal
