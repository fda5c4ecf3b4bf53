#pragma once

#include "core/text/Language.h"

namespace portal::test {

struct CatalogEntry
{
    QString context;
    QString source;
    QStringList forms; ///< one, or for a count the singular and the plural
};

/// As resources/translations has it.
const QList<CatalogEntry> &catalogOf(Language language);

/// Whether `shown` has that English, or the current language's words for a text that has it.
bool says(const QString &shown, const QString &english);

} // namespace portal::test
