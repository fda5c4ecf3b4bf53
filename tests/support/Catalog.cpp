#include "tests/support/Catalog.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>

namespace portal::test {
namespace {

QList<CatalogEntry> readCatalog(Language language)
{
    QFile file(QString(PORTAL_TRANSLATIONS "/merchant-portal_%1.ts").arg(nameOf(language)));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Could not read %s", qPrintable(file.fileName()));
    }
    QList<CatalogEntry> entries;
    QString context;
    bool hasForms = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            hasForms = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            entries.append({context, xml.readElementText()});
        } else if (xml.name() == (hasForms ? u"numerusform" : u"translation")) {
            entries.last().forms << xml.readElementText();
        }
    }
    return entries;
}

} // namespace

const QList<CatalogEntry> &catalogOf(Language language)
{
    static std::map<Language, QList<CatalogEntry>> catalogs;
    if (!catalogs.contains(language)) {
        catalogs[language] = readCatalog(language);
    }
    return catalogs[language];
}

bool says(const QString &shown, const QString &english)
{
    static const QRegularExpression placeholder(R"(%L?[n\d])");
    if (currentLanguage() == Language::English) {
        return shown.contains(english);
    }
    const auto isShown = [&](QString form) {
        return std::ranges::all_of(form.remove('&').split(placeholder),
                                   [&](const QString &words) { return shown.contains(words); });
    };
    return shown.contains(english)
           || std::ranges::any_of(catalogOf(currentLanguage()), [&](const CatalogEntry &entry) {
                  return QString(entry.source).remove('&').contains(english)
                         && std::ranges::any_of(entry.forms, isShown);
              });
}

} // namespace portal::test
