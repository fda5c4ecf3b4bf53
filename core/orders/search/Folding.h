#pragma once

#include <QString>

namespace portal {

/// Text as it is compared: without letter case, accents or apostrophes, with ø, ł and ß spelt in
/// plain letters, and with katakana as hiragana.
QString folded(const QString &text);

} // namespace portal
