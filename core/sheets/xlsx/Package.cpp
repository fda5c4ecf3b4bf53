#include "core/sheets/xlsx/Package.h"

#include "core/base/Text.h"

#include <QDir>

namespace portal {

QMap<QString, Package::Link> Package::linksOf(const QString &part)
{
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    QMap<QString, Link> links;
    forEachElement(
        folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes link = xml.attributes();
            const QString target = link.value("Target").toString().replace('\\', '/');
            const QString id = link.value("Id").toString();
            const QString type = link.value("Type").toString();
            const QString path =
                QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
            links[id] = {type.section('/', -1), path};
            m_builder.noteText(2 * (id.size() + type.size() + path.size())
                               + qsizetype(sizeof(Link)));
        });
    return links;
}

void Package::forEachElement(const QString &part,
                             const std::function<void(QXmlStreamReader &)> &take)
{
    constexpr int deepest = 100;
    if (!m_archive.openEntry(part)) {
        refuseAsBroken();
        return;
    }
    QXmlStreamReader xml(&m_archive);
    for (int depth = 0; !xml.atEnd() && !m_builder.isFinished();) {
        startCell();
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            ++depth;
            take(xml);
        }
        depth -= int(xml.isEndElement());
        // No workbook declares entities, and they could multiply its text.
        if (depth > deepest || xml.isDTD()) {
            xml.raiseError();
        }
    }
    if (m_archive.hasExceededAllowance()) {
        m_builder.refuse(Tr::tr("One of its cells is larger than %1 MB. Shorten it, or delete it.")
                             .arg(Sheet::mostCellBytes / 1'000'000));
    } else if (xml.hasError()) {
        refuseAsBroken();
    }
}

void Package::refuseAsBroken()
{
    m_builder.refuse(Tr::tr("It is damaged, or is not an .xlsx workbook. Open it in a spreadsheet, "
                            "and save it as .xlsx or \"CSV UTF-8\"."));
}

} // namespace portal
