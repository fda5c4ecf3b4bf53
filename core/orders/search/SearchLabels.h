#pragma once

#include <QString>

namespace portal {

/// Drops the words that only say what a figure is: "order number 1001", "card ending 4242",
/// "KWD 12.500". No order's text has them, so they would hide the match.
QString withoutLabels(const QString &typed);

} // namespace portal
