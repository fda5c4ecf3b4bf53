#include "core/sheets/xlsx/Workbook.h"

#include "core/base/Text.h"
#include "core/sheets/CellDates.h"
#include "core/sheets/xlsx/NumberFormat.h"
#include "core/sheets/xlsx/Package.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace portal {
namespace {

struct SheetPart
{
    QString name;
    QString path;
};

struct CellStyle
{
    NumberFormat format = NumberFormat::Plain;
    bool isStruck = false;
};

/// A workbook writes a character that XML cannot hold as _x000D_, and such a text as _x005F_x000D_.
QString unescaped(const QString &text)
{
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.mid(copied, match.capturedStart() - copied)
                 + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return plain + text.mid(copied);
}

/// The text of a string item, without its phonetic guides.
QByteArray richText(QXmlStreamReader &xml)
{
    QByteArray text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += unescaped(xml.readElementText()).toUtf8();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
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

/// A row or a column is hidden, or has been dragged too small to read.
bool isOutOfSight(const QXmlStreamAttributes &facts, const QString &size)
{
    return isTrue(facts.value("hidden"))
           || (facts.hasAttribute(size) && facts.value(size).toDouble() < 1);
}

QString partOfType(const QMap<QString, Package::Link> &links, const QString &type)
{
    const auto found = std::ranges::find(links, type, &Package::Link::type);
    return found == links.end() ? QString() : found->part;
}

class WorkbookReader final
{
public:
    WorkbookReader(const QString &path, Extent extent)
        : m_extent(extent), m_builder(extent), m_package(path, m_builder)
    {}

    Result<Sheet> read(const QString &sheetName);
    Result<QStringList> readNames();

private:
    void readContents();
    void readSharedStrings(const QString &part);
    void readStyles(const QString &part);
    Result<Sheet> readWorksheet(const QString &part);
    void readRow(QXmlStreamReader &xml, int number);
    QByteArray readCell(QXmlStreamReader &xml, QStringView type, NumberFormat format);

    Extent m_extent;
    SheetBuilder m_builder;
    Package m_package;
    QList<SheetPart> m_sheets;
    QList<QByteArray> m_sharedStrings;
    QList<CellStyle> m_styles;
    QDate m_dayZero = spreadsheetDayZero();
};

Result<QStringList> WorkbookReader::readNames()
{
    if (m_extent == Extent::Whole && m_package.unpackedSize() > Sheet::mostUnpackedBytes) {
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
        sheet = readWorksheet(path).map([&, name = name](Sheet &&found) {
            found.name = name;
            found.namesInWorkbook = names;
            return std::move(found);
        });
    }
    return sheet;
}

void WorkbookReader::readContents()
{
    const QString workbook = partOfType(m_package.linksOf({}), "officeDocument");
    QMap<QString, Package::Link> links = m_package.linksOf(workbook);
    m_package.forEachElement(workbook, [&](QXmlStreamReader &xml) {
        const QXmlStreamAttributes facts = xml.attributes();
        if (isTrue(facts.value("date1904"))) {
            m_dayZero = QDate(1904, 1, 1);
        }
        const bool isShownSheet = xml.name() == u"sheet"
                                  && !facts.value("state").endsWith(u"hidden", Qt::CaseInsensitive);
        for (const QXmlStreamAttribute &fact : facts) {
            const QString id = fact.value().toString();
            if (isShownSheet && fact.name() == u"id" && links.value(id).type == "worksheet") {
                m_sheets.append(
                    {clipped(unescaped(facts.value("name").toString()), 100), links.take(id).part});
            }
        }
    });
    // Some writers name a part and leave it out.
    if (const QString part = partOfType(links, "sharedStrings"); m_package.has(part)) {
        readSharedStrings(part);
    }
    if (const QString part = partOfType(links, "styles"); m_package.has(part)) {
        readStyles(part);
    }
}

void WorkbookReader::readSharedStrings(const QString &part)
{
    m_package.forEachElement(part, [&](QXmlStreamReader &xml) {
        if (xml.name() == u"si") {
            m_builder.noteText(m_sharedStrings.emplaceBack(richText(xml)).size()
                               + qsizetype(sizeof(QByteArray)));
        }
    });
}

void WorkbookReader::readStyles(const QString &part)
{
    QHash<int, NumberFormat> custom;
    QList<bool> struckFonts;
    bool isAmongCellStyles = false;
    m_package.forEachElement(part, [&](QXmlStreamReader &xml) {
        const QXmlStreamAttributes facts = xml.attributes();
        const int id = facts.value("numFmtId").toInt();
        if (xml.name() == u"numFmt") {
            custom[id] = numberFormatOf(id, facts.value("formatCode").toString());
        } else if (xml.name() == u"xf" && isAmongCellStyles) {
            m_styles.append({custom.value(id, numberFormatOf(id, {})),
                             struckFonts.value(facts.value("fontId").toInt())});
        } else if (xml.name() == u"font") {
            struckFonts << false;
        } else if (xml.name() == u"strike" && !struckFonts.isEmpty()) {
            struckFonts.last() = !facts.hasAttribute("val") || isTrue(facts.value("val"));
        } else if (xml.name().endsWith(u"Xfs")) {
            isAmongCellStyles = xml.name() == u"cellXfs";
        }
    });
}

Result<Sheet> WorkbookReader::readWorksheet(const QString &part)
{
    QSet<int> hidden;
    int number = 0;
    m_package.forEachElement(part, [&](QXmlStreamReader &xml) {
        const QXmlStreamAttributes facts = xml.attributes();
        if (xml.name() == u"row") {
            number = std::max(number + 1, std::min(facts.value("r").toInt(), 1 << 24));
            readRow(xml, number);
        } else if (xml.name() == u"col" && isOutOfSight(facts, "width")) {
            const int last = std::min(facts.value("max").toInt(), Sheet::mostColumns);
            for (int column = std::max(facts.value("min").toInt(), 1); column <= last; ++column) {
                hidden << column - 1;
            }
        }
    });
    return m_builder.take().map([&](Sheet &&sheet) {
        sheet.hiddenColumns = hidden;
        return std::move(sheet);
    });
}

void WorkbookReader::readRow(QXmlStreamReader &xml, int number)
{
    bool isHidden = isOutOfSight(xml.attributes(), "ht");
    for (int column = 0; !m_builder.isFinished() && xml.readNextStartElement(); ++column) {
        const QXmlStreamAttributes facts = xml.attributes();
        column = std::max(column, columnOf(facts.value("r")));
        m_package.startCell();
        const CellStyle style = m_styles.value(facts.value("s").toInt());
        const QByteArray text = readCell(xml, facts.value("t"), style.format);
        isHidden = isHidden
                   || (!text.isEmpty() && (style.isStruck || style.format == NumberFormat::Blank));
        m_builder.setCell(column, text);
    }
    m_builder.endRow(number, isHidden);
}

QByteArray WorkbookReader::readCell(QXmlStreamReader &xml, QStringView type, NumberFormat format)
{
    QByteArray value;
    bool hasFormula = false;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"v") {
            value = unescaped(xml.readElementText()).toUtf8();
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
            m_package.refuseAsBroken();
        }
        return m_sharedStrings.value(value.toUInt());
    }
    if (type == u"b") {
        return value == "1" ? "TRUE" : "FALSE";
    }
    return isNumber ? numberText(value.toDouble(), format, m_dayZero) : value;
}

} // namespace

Result<Sheet> readWorkbook(const QString &path, const QString &sheetName, Extent extent)
{
    return WorkbookReader(path, extent).read(sheetName);
}

QStringList sheetNamesIn(const QString &path)
{
    return WorkbookReader(path, Extent::Whole).readNames().value_or(QStringList());
}

std::optional<qint64> cellCountOf(const QString &path)
{
    SheetBuilder builder;
    Package package(path, builder);
    qint64 count = 0;
    for (const QString &part : package.parts()) {
        package.forEachElement(part,
                               [&](QXmlStreamReader &xml) { count += int(xml.name() == u"c"); });
    }
    return builder.take() ? std::optional(count) : std::nullopt;
}

} // namespace portal
