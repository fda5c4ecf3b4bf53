#pragma once

#include "core/storage/Sql.h"

namespace portal {

/// The outbox's table of settings that belong to no store. Null for one that was never set.
inline QVariant settingOf(Sql &sql, const QString &name)
{
    return sql.value("SELECT value FROM settings WHERE name = ?", {name});
}

inline void setSetting(Sql &sql, const QString &name, const QVariant &value)
{
    sql.run("REPLACE INTO settings VALUES (?, ?)", {name, value});
}

} // namespace portal
