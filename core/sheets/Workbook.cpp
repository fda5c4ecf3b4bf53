#include "core/sheets/Workbook.h"

#include "core/domain/Text.h"
#include "core/sheets/ZipArchive.h"

#include <QDir>
#include <QHash>
#include <QXmlStreamReader>

namespace portal {
namespace {

struct SheetPart
{
    QString name;
    QString path;
};

/// The text of a string item, without its phonetic guides.
QByteArray richText(QXmlStreamReader &xml)
{
    QByteArray text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText().toUtf8();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
}

/// As a spreadsheet shows it, but so that it cannot be misread.
QByteArray numberText(double number)
{
    // Beyond 15 digits a number has lost its end, and gets an exponent that says so.
    const QByteArray text = QByteArray::number(number, 'G', 15);
    // 1.234 could pass for a thousand and more.
    return text.size() > 4 && text[text.size() - 4] == '.' ? text + '0' : text;
}

int columnOf(QStringView address)
{
    int column = 0;
    for (const QChar letter : address.left(3)) {
        column = letter.isUpper() ? column * 26 + letter.unicode() - u'A' + 1 : column;
    }
    return column - 1;
}

bool isTrue(QStringView flag)
{
    return flag == u"1" || flag == u"true";
}

class WorkbookReader final
{
public:
    explicit WorkbookReader(const QString &path) : m_archive(path) {}

    Result<Sheet> read(const QString &sheetName);
    Result<QStringList> readNames();

private:
    void forEachElement(const QString &part, const std::function<void(QXmlStreamReader &)> &take);
    void readContents();
    void readRow(QXmlStreamReader &xml, int number);
    QByteArray readCell(QXmlStreamReader &xml, QStringView type);
    void refuseAsBroken();

    ZipArchive m_archive;
    SheetBuilder m_builder;
    QList<SheetPart> m_sheets;
    QList<QByteArray> m_sharedStrings;
    bool m_countsFrom1904 = false;
};

Result<QStringList> WorkbookReader::readNames()
{
    if (m_archive.unpackedSize() > Sheet::mostUnpackedBytes) {
        return unreadableSheet(
            Tr::tr("Unpacked, it is larger than %1 MB. Split it, or delete what is not needed.")
                .arg(Sheet::mostUnpackedBytes / 1'000'000));
    }
    readContents();
    QStringList names;
    for (const SheetPart &part : std::as_const(m_sheets)) {
        names << part.name;
    }
    return names;
}

Result<Sheet> WorkbookReader::read(const QString &sheetName)
{
    const Result<QStringList> found = readNames();
    if (!found) {
        return failureOf(found);
    }
    const QStringList &names = *found;
    if (!sheetName.isEmpty() && !names.contains(sheetName, Qt::CaseInsensitive)) {
        m_builder.refuse(Tr::tr("It has no sheet \"%1\". Its sheets are: %2.")
                             .arg(sheetName, clipped(names.join(", "), 400)));
    }

    Result<Sheet> sheet = m_builder.take();
    for (const auto &[name, path] : std::as_const(m_sheets)) {
        const bool isWanted =
            sheetName.isEmpty() || name.compare(sheetName, Qt::CaseInsensitive) == 0;
        if (!sheet || !sheet->rows.isEmpty() || !isWanted) {
            continue;
        }
        int number = 0;
        forEachElement(path, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"row") {
                number =
                    std::max(number + 1, std::min(xml.attributes().value("r").toInt(), 1 << 24));
                readRow(xml, number);
            }
        });
        sheet = m_builder.take().map([&, name = name](Sheet &&found) {
            return Sheet{std::move(found.rows), name, names,
                         m_countsFrom1904 ? QDate(1904, 1, 1) : found.dayZero};
        });
    }
    return sheet;
}

void WorkbookReader::forEachElement(const QString &part,
                                    const std::function<void(QXmlStreamReader &)> &take)
{
    if (!m_archive.openEntry(part)) {
        refuseAsBroken();
        return;
    }
    QXmlStreamReader xml(&m_archive);
    while (!xml.atEnd() && !m_builder.hasRefused()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            take(xml);
        }
    }
    if (xml.hasError()) {
        refuseAsBroken();
    }
}

void WorkbookReader::readContents()
{
    QHash<QString, QString> worksheets;
    QString sharedStrings;
    forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
        const QXmlStreamAttributes link = xml.attributes();
        const QString target = link.value("Target").toString();
        const QString path =
            QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
        if (link.value("Type").endsWith(u"/worksheet")) {
            worksheets[link.value("Id").toString()] = path;
        } else if (link.value("Type").endsWith(u"/sharedStrings")) {
            sharedStrings = path;
        }
    });
    forEachElement("xl/workbook.xml", [&](QXmlStreamReader &xml) {
        const QXmlStreamAttributes facts = xml.attributes();
        m_countsFrom1904 = m_countsFrom1904 || isTrue(facts.value("date1904"));
        const bool isShownSheet = xml.name() == u"sheet"
                                  && !facts.value("state").endsWith(u"hidden", Qt::CaseInsensitive);
        for (const QXmlStreamAttribute &fact : facts) {
            if (isShownSheet && fact.name() == u"id"
                && worksheets.contains(fact.value().toString())) {
                m_sheets.append(
                    {facts.value("name").toString(), worksheets.take(fact.value().toString())});
            }
        }
    });
    // Some writers name the part and leave it out.
    if (m_archive.openEntry(sharedStrings)) {
        forEachElement(sharedStrings, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"si") {
                m_builder.noteText(m_sharedStrings.emplaceBack(richText(xml)).size()
                                   + qsizetype(sizeof(QByteArray)));
            }
        });
    }
}

void WorkbookReader::readRow(QXmlStreamReader &xml, int number)
{
    const bool isHidden = isTrue(xml.attributes().value("hidden"));
    for (int column = 0; !m_builder.hasRefused() && xml.readNextStartElement(); ++column) {
        const QXmlStreamAttributes facts = xml.attributes();
        column = std::max(column, columnOf(facts.value("r")));
        m_builder.setCell(column, readCell(xml, facts.value("t")));
    }
    m_builder.endRow(number, isHidden);
}

QByteArray WorkbookReader::readCell(QXmlStreamReader &xml, QStringView type)
{
    QByteArray value;
    bool hasFormula = false;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"v") {
            value = xml.readElementText().toUtf8();
        } else if (xml.name() == u"is") {
            value = richText(xml);
        } else {
            hasFormula = hasFormula || xml.name() == u"f";
            xml.skipCurrentElement();
        }
    }
    const bool isNumber = type.isEmpty() || type == u"n";
    if (value.isEmpty()) {
        return hasFormula && isNumber ? Tr::tr("(a formula that was never worked out)").toUtf8()
                                      : value;
    }
    if (type == u"s") {
        if (value.toUInt() >= m_sharedStrings.size()) {
            refuseAsBroken();
        }
        return m_sharedStrings.value(value.toUInt());
    }
    if (type == u"b") {
        return value == "1" ? "TRUE" : "FALSE";
    }
    return isNumber ? numberText(value.toDouble()) : value;
}

void WorkbookReader::refuseAsBroken()
{
    m_builder.refuse(Tr::tr("It is damaged, or is not an .xlsx workbook. Open it in a spreadsheet, "
                            "and save it as .xlsx or \"CSV UTF-8\"."));
}

} // namespace

Result<Sheet> readWorkbook(const QString &path, const QString &sheetName)
{
    return WorkbookReader(path).read(sheetName);
}

QStringList sheetNamesIn(const QString &path)
{
    return WorkbookReader(path).readNames().value_or(QStringList());
}

} // namespace portal
