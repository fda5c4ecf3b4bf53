#include "core/sheets/SheetSource.h"

#include "core/base/Text.h"
#include "core/sheets/DelimitedText.h"
#include "core/sheets/Encoding.h"
#include "core/sheets/xlsx/Workbook.h"

#include <QBuffer>
#include <QFileInfo>

namespace portal {
namespace {

Result<Sheet> readFrom(QIODevice &device, const SheetSource &source, Extent extent)
{
    if (!device.open(QIODevice::ReadOnly)) {
        return unreadableSheet(device.errorString() + '.');
    }
    if (device.isSequential()) {
        return unreadableSheet(Tr::tr("It is not an ordinary file."));
    }
    if (extent == Extent::Whole && device.size() > Sheet::mostBytes) {
        return unreadableSheet(
            Tr::tr("It is larger than %1 MB. Split it, or delete the columns that are not needed.")
                .arg(Sheet::mostBytes / 1'000'000));
    }
    if (!source.path.isEmpty() && device.peek(4) == "PK\x03\x04") {
        return readWorkbook(source.path, source.sheetName, extent);
    }
    if (source.encoding.isEmpty()) {
        return readDelimitedText(device, extent);
    }
    return toUtf8(device.readAll(), source.encoding).and_then([&](QByteArray utf8) {
        QBuffer buffer(&utf8);
        buffer.open(QIODevice::ReadOnly);
        return readDelimitedText(buffer, extent);
    });
}

} // namespace

QString SheetSource::name() const
{
    return path.isEmpty() ? textName : QFileInfo(path).fileName();
}

Result<Sheet> readSheet(const SheetSource &source)
{
    QFile file(source.path);
    QBuffer buffer;
    buffer.setData(source.text);
    return readFrom(source.path.isEmpty() ? static_cast<QIODevice &>(buffer) : file, source,
                    Extent::Whole)
        .and_then([](Sheet &&sheet) -> Result<Sheet> {
            if (sheet.rows.isEmpty()) {
                return unreadableSheet(Tr::tr("It has no rows."));
            }
            return std::move(sheet);
        })
        .map_error([&](const Error &error) {
            return Error{error.code,
                         Tr::tr("Could not read \"%1\". %2").arg(source.name(), error.message)};
        });
}

QStringList firstRowOf(const QString &path)
{
    QFile file(path);
    return readFrom(file, {path}, Extent::FirstRow).value_or(Sheet()).rows.value(0).cells();
}

} // namespace portal
