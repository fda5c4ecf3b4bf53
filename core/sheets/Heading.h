#pragma once

#include "core/sheets/Sheet.h"

namespace portal {

/// How surely a row that has this cell in it is the heading; 0 for a cell that says nothing.
using WeighCell = std::function<int(const QString &cell)>;

struct Heading
{
    qsizetype place = -1; ///< in Sheet::rows; -1 for a sheet that starts with data
    bool isGuess = false; ///< none of its names is known: it is the row of words above the data
};

/// Tells the heading from the titles above it and the data below.
Heading headingOf(const Sheet &sheet, const WeighCell &weigh);

} // namespace portal
