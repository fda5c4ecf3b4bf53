#include "core/text/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace portal {

namespace {

Surface programSurface = Surface::CommandLine;

void installCatalog(const QLocale &locale, const QString &name, const QString &folder)
{
    if (auto *translator = new QTranslator(qApp); translator->load(locale, name, "_", folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void setUpLanguage(Surface surface)
{
    programSurface = surface;
    // Qt asks the latest catalog first, so English fills in what a translation lacks.
    installCatalog(QLocale::English, "merchant-portal", ":/translations");
    installCatalog({}, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalog({}, "merchant-portal",
                   QCoreApplication::applicationDirPath()
                       + "/../share/merchant-portal/translations");
}

Surface currentSurface()
{
    return programSurface;
}

} // namespace portal
