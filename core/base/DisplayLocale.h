#pragma once

#include <QLocale>

#include <optional>

namespace portal {

/// Set while this thread writes for someone of another language.
inline thread_local std::optional<QLocale> readersLocale;

/// For showing amounts and times. What people type is always read by their own locale.
inline QLocale displayLocale()
{
    return readersLocale.value_or(QLocale());
}

} // namespace portal
