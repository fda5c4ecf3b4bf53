#pragma once

#include <QString>

namespace portal {

/// Text as it is compared: without letter case, accents or apostrophes, with ø, ł and ß spelt in
/// plain letters, and with katakana as hiragana.
QString folded(const QString &text);

/// The same, with ä, ö, ü, ø and å written as two letters, as people do who cannot type them.
QString spelledOut(const QString &text);

} // namespace portal
