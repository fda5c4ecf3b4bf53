#pragma once

#include <QString>

#include <optional>

namespace portal {

/// What a cell looks like by itself, whatever its heading says.
enum class CellKind {
    Yes,
    No,
    Count, ///< a whole number, perhaps with a few letters: 12, T12, 12 kr
    Money, ///< with decimals, a currency or a minus
    Percent,
    Date,
    Contact, ///< an email address, a link, a phone number, #123 or a UUID
    Other,
};

/// `cell` is not empty.
CellKind kindOf(const QString &cell);

/// "5.00" for "-5.00", "5.00-" or "(5.00)"; nothing for a cell that is no negative figure.
std::optional<QString> withoutMinus(const QString &cell);

} // namespace portal
