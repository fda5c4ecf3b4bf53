#include "core/sheets/DelimitedText.h"

#include "core/base/Text.h"

#include <QHash>
#include <QRegularExpression>
#include <QTextStream>

#include <csv.h>

namespace portal {
namespace {

constexpr qint64 charactersPerPiece = 65'536;

/// libcsv, with rows numbered as a spreadsheet would number them.
class CsvParser final
{
public:
    explicit CsvParser(char separator, Extent extent = Extent::Whole) : builder(extent)
    {
        csv_init(&m_parser, strict);
        csv_set_delim(&m_parser, separator);
        csv_set_blk_size(&m_parser, charactersPerPiece);
        // libcsv would skip a tab as a space, and so lose an empty cell.
        csv_set_space_func(&m_parser, [](unsigned char each) { return int(each == ' '); });
    }
    ~CsvParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvParser)

    void feed(QByteArrayView utf8)
    {
        while (!utf8.isEmpty() && !builder.isFinished()) {
            utf8 = utf8.sliced(parse(utf8));
            if (!utf8.isEmpty() && m_parser.quoted != 0) {
                refuseQuote();
            } else if (!utf8.isEmpty()) {
                // A quote within a bare cell, as in 5" pipe, cannot swallow the rows after it.
                csv_set_opts(&m_parser, CSV_REPALL_NL);
                utf8 = utf8.sliced(parse(utf8.first(1)));
                csv_set_opts(&m_parser, strict);
            }
        }
    }

    void finish()
    {
        if (!builder.isFinished() && csv_fini(&m_parser, takeCell, takeLineEnd, this) != 0) {
            refuseQuote();
        }
    }

    SheetBuilder builder;
    QHash<int, int> rowsByWidth;

private:
    static constexpr unsigned char strict = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;

    qsizetype parse(QByteArrayView utf8)
    {
        return qsizetype(
            csv_parse(&m_parser, utf8.data(), utf8.size(), takeCell, takeLineEnd, this));
    }

    void refuseQuote()
    {
        builder.refuse(
            Tr::tr("Row %1 has a cell that starts with a quotation mark and does not end with one, "
                   "so the rows after it cannot be told apart. Remove the mark.")
                .arg(m_row));
    }

    static void takeCell(void *text, size_t size, void *context)
    {
        auto &self = *static_cast<CsvParser *>(context);
        self.builder.setCell(self.m_width++, {static_cast<const char *>(text), qsizetype(size)});
    }

    static void takeLineEnd(int character, void *context)
    {
        auto &self = *static_cast<CsvParser *>(context);
        const bool followsReturn = std::exchange(self.m_lastLineEnd, character) == '\r';
        if (followsReturn && character == '\n' && self.m_width == 0) {
            return;
        }
        ++self.rowsByWidth[std::exchange(self.m_width, 0)];
        self.builder.endRow(self.m_row++);
    }

    csv_parser m_parser{};
    int m_row = 1;
    int m_width = 0;
    int m_lastLineEnd = 0;
};

/// The one that cuts the most rows into the same number of cells.
char separatorOf(const QByteArray &start)
{
    char best = ',';
    int mostAlike = 0;
    // In a tie the comma loses, since it is also found within names and amounts.
    for (const char separator : {'\t', ';', '|', ','}) {
        CsvParser trial(separator);
        trial.feed(start + '\n');
        for (const auto &[width, rows] : trial.rowsByWidth.asKeyValueRange()) {
            if (width > 1 && rows > mostAlike) {
                best = separator;
                mostAlike = rows;
            }
        }
    }
    return best;
}

} // namespace

Result<Sheet> readDelimitedText(QIODevice &device, Extent extent)
{
    static const QRegularExpression statedSeparator(R"(\A"?sep=([\t -~])[^\r\n]*)",
                                                    QRegularExpression::CaseInsensitiveOption);
    QTextStream stream(&device);
    const auto nextPiece = [&] {
        QString piece = stream.read(charactersPerPiece);
        return !piece.isEmpty() && piece.back().isHighSurrogate() ? piece + stream.read(1) : piece;
    };

    QString piece = nextPiece();
    if (piece.contains(QChar(0))) {
        return unreadableSheet(Tr::tr("It is neither text nor an .xlsx workbook. Save it as \"CSV "
                                      "UTF-8\" or as .xlsx, with no password."));
    }
    const QRegularExpressionMatch stated = statedSeparator.match(piece);
    const char separator =
        stated.hasMatch() ? stated.captured(1).front().toLatin1() : separatorOf(piece.toUtf8());
    CsvParser parser(separator, extent);
    for (piece.remove(0, stated.capturedLength()); !piece.isEmpty() && !parser.builder.isFinished();
         piece = nextPiece()) {
        parser.feed(piece.toUtf8());
    }
    parser.finish();
    return parser.builder.take().map([separator](Sheet &&sheet) {
        sheet.separator = separator;
        return std::move(sheet);
    });
}

} // namespace portal
