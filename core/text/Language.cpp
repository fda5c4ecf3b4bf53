#include "core/text/Language.h"

#include "core/base/DisplayLocale.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <mutex>

namespace portal {

namespace {

Surface programSurface = Surface::CommandLine;
Language programLanguage = Language::English;
thread_local std::optional<Language> threadLanguage;

const QLocale &localeOf(Language language)
{
    // British English has the day before the month, as the other three do.
    static const std::array locales{QLocale("en_GB"), QLocale("de"), QLocale("fr"), QLocale("es")};
    return locales.at(size_t(language));
}

/// Qt has one list of translators for the whole program. This one answers each thread in its own
/// language, so that a receipt can be French while the window is German.
class Catalogs final : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *comment,
                      int count) const override
    {
        const Language language = currentLanguage();
        Catalog &catalog = m_catalogs.at(size_t(language));
        std::call_once(catalog.loading, [&] {
            // English has only its plurals, and a system may lack Qt's own words.
            std::ignore =
                catalog.ours.load("merchant-portal_" + nameOf(language), ":/translations");
            std::ignore = catalog.qts.load("qtbase_" + nameOf(language),
                                           QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        });
        const QString text = catalog.ours.translate(context, source, comment, count);
        return text.isNull() ? catalog.qts.translate(context, source, comment, count) : text;
    }

private:
    struct Catalog
    {
        std::once_flag loading;
        QTranslator ours;
        QTranslator qts;
    };

    mutable std::array<Catalog, enumNames<Language>.size()> m_catalogs;
};

} // namespace

void setUpLanguage(Surface surface)
{
    programSurface = surface;
    QCoreApplication::installTranslator(new Catalogs(qApp));
}

void setLanguage(Language language)
{
    programLanguage = language;
}

Surface currentSurface()
{
    return programSurface;
}

Language currentLanguage()
{
    return threadLanguage.value_or(programLanguage);
}

Language systemLanguage()
{
    // Qt reads the variable only on Unix.
    const QStringList wishes =
        qEnvironmentVariable("LANGUAGE").split(':') + QLocale::system().uiLanguages();
    for (QString wish : wishes) {
        if (const std::optional<Language> ours =
                fromName<Language>(wish.replace('_', '-').section('-', 0, 0))) {
            return *ours;
        }
    }
    return Language::English;
}

QString nativeName(Language language)
{
    // QLocale would name a country too.
    static const QStringList names{"English", "Deutsch", "Français", "Español"};
    return names[qsizetype(language)];
}

QLocale localeOfDates()
{
    const QLocale own = displayLocale();
    const Language language = currentLanguage();
    // Someone whose language the portal lacks reads English, and keeps their own dates.
    const Language ofLocale =
        fromName<Language>(QLocale::languageToCode(own.language())).value_or(Language::English);
    return ofLocale == language && own.language() != QLocale::C ? own : localeOf(language);
}

InLanguage::InLanguage(Language language)
    : m_locale(readersLocale, language == currentLanguage() ? readersLocale : &localeOf(language)),
      m_language(threadLanguage, language)
{}

} // namespace portal
