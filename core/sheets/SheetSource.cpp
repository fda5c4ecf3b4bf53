#include "core/sheets/SheetSource.h"

#include "core/domain/Text.h"
#include "core/sheets/DelimitedText.h"
#include "core/sheets/Workbook.h"

#include <QBuffer>
#include <QFileInfo>

namespace portal {
namespace {

Result<Sheet> readFrom(QIODevice &device, const SheetSource &source)
{
    if (!device.open(QIODevice::ReadOnly)) {
        return unreadableSheet(device.errorString() + '.');
    }
    if (device.isSequential()) {
        return unreadableSheet(Tr::tr("It is not an ordinary file."));
    }
    if (device.size() > Sheet::mostBytes) {
        return unreadableSheet(
            Tr::tr("It is larger than %1 MB. Split it, or delete the columns that are not needed.")
                .arg(Sheet::mostBytes / 1'000'000));
    }
    const bool isZip = !source.path.isEmpty() && device.peek(4) == "PK\x03\x04";
    return isZip ? readWorkbook(source.path, source.sheetName) : readDelimitedText(device);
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
    return readFrom(source.path.isEmpty() ? static_cast<QIODevice &>(buffer) : file, source)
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

} // namespace portal
