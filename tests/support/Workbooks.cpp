#include "tests/support/Workbooks.h"

#include <QFile>

#include <minizip/zip.h>

namespace portal::test {
namespace {

QByteArray linkTo(const QByteArray &type, const QByteArray &target)
{
    return "<Relationship Id='" + type + "' Type='http://example.test/" + type + "' Target='"
           + target + "'/>";
}

} // namespace

QByteArray textCell(const QByteArray &text)
{
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
}

QByteArray numberCell(const QByteArray &number, int style)
{
    return "<c s='" + QByteArray::number(style) + "'><v>" + number + "</v></c>";
}

Parts workbookOf(const QByteArrayList &rows, const QByteArray &columns)
{
    return {
        {"_rels/.rels",
         "<Relationships>" + linkTo("officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/_rels/workbook.xml.rels", "<Relationships>" + linkTo("worksheet", "sheets/one.xml")
                                           + linkTo("styles", "styles.xml") + "</Relationships>"},
        {"xl/workbook.xml",
         "<workbook><sheets><sheet name='List' id='worksheet'/></sheets></workbook>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[Red]0.00 \"USD\"'/><numFmt "
         "numFmtId='165' formatCode='0\\%'/></numFmts><cellStyleXfs><xf "
         "numFmtId='9'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='9'/><xf "
         "numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>"},
        {"xl/sheets/one.xml", "<worksheet><cols>" + columns + "</cols><sheetData><row>"
                                  + rows.join("</row><row>") + "</row></sheetData></worksheet>"}};
}

QString writeZip(const QString &path, const Parts &parts)
{
    zipFile zip = zipOpen(QFile::encodeName(path).constData(), APPEND_STATUS_CREATE);
    for (const auto &[name, content] : parts.asKeyValueRange()) {
        zipOpenNewFileInZip(zip, name.constData(), nullptr, nullptr, 0, nullptr, 0, nullptr,
                            Z_DEFLATED, Z_BEST_SPEED);
        zipWriteInFileInZip(zip, content.constData(), unsigned(content.size()));
        zipCloseFileInZip(zip);
    }
    if (zipClose(zip, nullptr) != ZIP_OK) {
        qFatal("Could not write %s", qPrintable(path));
    }
    return path;
}

} // namespace portal::test
