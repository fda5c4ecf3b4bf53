#pragma once

namespace portal {

/// Where messages are read. A remedy is a command in one, and a page or a button in the other.
enum class Surface { CommandLine, Window };

/// Loads the English plurals, and any translation for the user's language. Every program calls it
/// once, after making its application object.
void setUpLanguage(Surface surface);

Surface currentSurface();

} // namespace portal
