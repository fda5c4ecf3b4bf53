#include "core/sheets/xlsx/WorkbookWriter.h"

#include "core/base/Text.h"
#include "core/sheets/xlsx/Workbook.h"

#include <QFile>
#include <QFileInfo>
#include <QHash>

#include <xlsxwriter.h>

namespace portal {
namespace {

constexpr qsizetype longestCellText = 32'767;

/// Writes the cell at `row` and `column`.
struct WorkbookCursor
{
    lxw_workbook *workbook;
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, nullptr);
    lxw_row_t row = 0;
    lxw_col_t column = 0;
    QHash<QByteArray, lxw_format *> formats;

    lxw_format *format(const QByteArray &pattern)
    {
        lxw_format *&known = formats[pattern];
        if (!known) {
            known = workbook_add_format(workbook);
            format_set_num_format(known, pattern.constData());
        }
        return known;
    }

    lxw_error operator()(const QString &text)
    {
        return text.isEmpty()
                   ? LXW_NO_ERROR
                   : worksheet_write_string(sheet, row, column,
                                            qUtf8Printable(clipped(text, longestCellText)),
                                            format("@"));
    }
    lxw_error operator()(qint64 number)
    {
        return worksheet_write_number(sheet, row, column, double(number), format("0"));
    }
    lxw_error operator()(const Money &money)
    {
        const int digits = minorDigits(money.currency).value_or(0);
        return worksheet_write_number(
            sheet, row, column, toDecimalText(money).toDouble(),
            format(digits == 0 ? "#,##0" : "#,##0." + QByteArray(digits, '0')));
    }
    lxw_error operator()(Instant instant)
    {
        const QDateTime local = toLocalTime(instant);
        const QDate day = local.date();
        const QTime time = local.time();
        lxw_datetime parts{day.year(),  day.month(),   day.day(),
                           time.hour(), time.minute(), double(time.second())};
        return worksheet_write_datetime(sheet, row, column, &parts, format("yyyy-mm-dd hh:mm:ss"));
    }
};

void writeHeading(WorkbookCursor &cursor, const QStringList &heading)
{
    constexpr double widthOfATime = 19;
    const auto last = lxw_col_t(heading.size() - 1);
    lxw_format *bold = workbook_add_format(cursor.workbook);
    format_set_bold(bold);
    worksheet_set_column(cursor.sheet, 0, last, widthOfATime, nullptr);
    worksheet_freeze_panes(cursor.sheet, 1, 0);
    for (lxw_col_t column = 0; column <= last; ++column) {
        worksheet_write_string(cursor.sheet, 0, column, qUtf8Printable(heading[column]), bold);
    }
}

} // namespace

Result<void> writeWorkbook(const QString &path, const QStringList &heading, const RowSource &rows)
{
    const auto failed = [](lxw_error error) {
        return failure(
            ErrorCode::Disk,
            error == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE
                ? Tr::tr("That is more rows than a workbook can hold. Choose fewer days, or .csv.")
                : Tr::tr("Could not make the workbook. %1").arg(lxw_strerror(error)));
    };
    QByteArray folder = QFile::encodeName(QFileInfo(path).path());
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
    WorkbookCursor cursor{workbook_new_opt(QFile::encodeName(path).constData(), &options)};
    if (!cursor.sheet) {
        lxw_workbook_free(cursor.workbook);
        return failed(LXW_ERROR_CREATING_TMPFILE);
    }
    writeHeading(cursor, heading);
    lxw_error error = LXW_NO_ERROR;
    qint64 written = heading.size();
    const Result<void> read = rows([&](const Cells &cells) {
        ++cursor.row;
        for (cursor.column = 0; cursor.column < cells.size() && error == LXW_NO_ERROR;
             ++cursor.column) {
            error = std::visit(cursor, cells[cursor.column]);
            written += int(cells[cursor.column] != Cell());
        }
    });
    error = std::max(error, workbook_close(cursor.workbook));
    if (error != LXW_NO_ERROR) {
        return failed(error);
    }
    // The library does not notice when a write to one of its temporary files fails.
    if (read && cellCountOf(path) != written) {
        return failure(ErrorCode::Disk,
                       Tr::tr("Could not make the workbook: it came out incomplete. Free some "
                              "space in the temporary folder, or choose .csv."));
    }
    return read;
}

} // namespace portal
