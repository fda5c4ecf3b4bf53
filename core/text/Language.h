#pragma once

#include "core/base/EnumNames.h"

#include <QLocale>
#include <QScopedValueRollback>

namespace portal {

/// Where messages are read. A remedy is a command in one, and a page or a button in the other.
enum class Surface { CommandLine, Window };

/// Each has a catalog in resources/translations.
enum class Language { English, German, French, Spanish };
template<>
inline constexpr auto enumNames<Language> = std::array{"en", "de", "fr", "es"};

/// Every program calls it once, after making its application object. It then speaks English.
void setUpLanguage(Surface surface);
/// For the whole program, before it starts another thread.
void setLanguage(Language language);

Surface currentSurface();
Language currentLanguage();

/// The first of the user's preferred languages that the portal has, or else English.
Language systemLanguage();

/// In that language itself: "Deutsch".
QString nativeName(Language language);

/// Has the names of months in the current language.
QLocale localeOfDates();

/// While it lives, this thread words everything in that language, with its way of writing amounts.
class InLanguage final
{
public:
    explicit InLanguage(Language language);

private:
    QScopedValueRollback<const QLocale *> m_locale;
    QScopedValueRollback<std::optional<Language>> m_language;
};

} // namespace portal
