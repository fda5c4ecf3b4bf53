#include "core/sheets/SheetWriter.h"

#include "core/base/Text.h"
#include "core/sheets/SheetSource.h"
#include "core/sheets/xlsx/Workbook.h"
#include "core/sheets/xlsx/WorkbookWriter.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

#include <csv.h>

namespace portal {
namespace {

tl::unexpected<Error> notWritten(const QString &path, const QString &cause)
{
    return failure(ErrorCode::Disk,
                   Tr::tr("Could not write %1 (%2).").arg(QDir::toNativeSeparators(path), cause));
}

struct CsvField
{
    QByteArray operator()(const QString &text) const
    {
        if (text.isEmpty()) {
            return {};
        }
        // A spreadsheet runs what starts so as a formula, in quotes too.
        const bool couldRun =
            QStringView(u"=+-@＝＋－＠").contains(text.front()) || text.front().isSpace();
        const QByteArray utf8 = (couldRun ? '\'' + text : text).toUtf8();
        QByteArray quoted(2 * utf8.size() + 2, Qt::Uninitialized);
        quoted.resize(
            qsizetype(csv_write(quoted.data(), quoted.size(), utf8.constData(), utf8.size())));
        return quoted;
    }
    QByteArray operator()(qint64 number) const { return QByteArray::number(number); }
    QByteArray operator()(const Money &money) const { return toDecimalText(money).toLatin1(); }
    QByteArray operator()(Instant instant) const
    {
        const QDateTime local = toLocalTime(instant);
        return local.toOffsetFromUtc(local.offsetFromUtc()).toString(Qt::ISODate).toLatin1();
    }
};

Result<void> writeCsv(QIODevice &file, const QStringList &heading, const RowSource &rows)
{
    // Without the byte-order mark, Excel does not take it for UTF-8.
    file.write("\xef\xbb\xbf" + heading.join(',').toUtf8() + "\r\n");
    return rows([&](const Cells &cells) {
        QByteArrayList fields;
        for (const Cell &cell : cells) {
            fields << std::visit(CsvField(), cell);
        }
        file.write(fields.join(',') + "\r\n");
    });
}

/// libxlsxwriter writes only to a file of its own.
Result<void> writeXlsx(QSaveFile &file, const QStringList &heading, const RowSource &rows)
{
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return notWritten(file.fileName(), folder.errorString());
    }
    QFile made(folder.filePath("made.xlsx"));
    return writeWorkbook(made.fileName(), heading, rows).and_then([&]() -> Result<void> {
        if (!made.open(QIODevice::ReadOnly) || file.write(made.readAll()) != made.size()) {
            return notWritten(file.fileName(),
                              made.isOpen() ? file.errorString() : made.errorString());
        }
        return {};
    });
}

/// New columns are added at the end, so an older release's heading is the start of today's.
bool isEarlierExport(const QString &path, const QStringList &heading)
{
    constexpr qsizetype fewestColumns = 9;
    const QStringList found = firstRowOf(path);
    return found == heading.mid(0, std::max(found.size(), fewestColumns))
           && sheetNamesIn(path).size() <= 1;
}

} // namespace

Result<void> checkSheetTarget(const SheetTarget &target, const QStringList &heading)
{
    const QString &path = target.path;
    const QFileInfo file(path);
    if (!QStringList{"csv", "xlsx"}.contains(file.suffix(), Qt::CaseInsensitive)) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("The name of the file to write must end in .csv or .xlsx."));
    }
    if (!file.dir().exists()) {
        return notWritten(path, Tr::tr("there is no such folder"));
    }
    if (file.size() > 0 && !target.mayOverwrite && !isEarlierExport(path, heading)) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("%1 exists, and is not an earlier export of this kind. Choose "
                              "another name, or add --overwrite.")
                           .arg(QDir::toNativeSeparators(path)));
    }
    return {};
}

Result<qint64> writeSheet(const SheetTarget &target, const QStringList &heading,
                          const RowSource &rows)
{
    const QString &path = target.path;
    qint64 count = 0;
    const RowSource countedRows = [&](const AddRow &add) {
        return rows([&](const Cells &cells) {
            ++count;
            add(cells);
        });
    };
    QSaveFile file(path);
    return checkSheetTarget(target, heading)
        .and_then([&]() -> Result<void> {
            if (!file.open(QIODevice::WriteOnly)) {
                return notWritten(path, file.errorString());
            }
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
            return path.endsWith(".csv", Qt::CaseInsensitive)
                       ? writeCsv(file, heading, countedRows)
                       : writeXlsx(file, heading, countedRows);
        })
        .and_then([&] {
            return file.commit() ? Result<qint64>(count) : notWritten(path, file.errorString());
        });
}

} // namespace portal
