#pragma once

#include "core/sheets/Sheet.h"

namespace portal {

/// Where rows come from: a file, or text that is at hand.
struct SheetSource
{
    QString path;
    QString sheetName; ///< within a workbook; empty for the first that has rows
    QByteArray text;   ///< counts where there is no path
    QString textName;  ///< "Pasted list"

    QString encoding; ///< of a text; empty for UTF-8, or what its byte-order mark says

    QString name() const;
};

/// A file's kind is told from its contents, not its name. It fails for one with no rows.
Result<Sheet> readSheet(const SheetSource &source);

/// Of a file of any size. Empty where it cannot be read.
QStringList firstRowOf(const QString &path);

} // namespace portal
