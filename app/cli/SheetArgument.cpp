#include "app/cli/SheetArgument.h"

#include <QFile>

namespace portal::cli {

QList<QCommandLineOption> sheetOptions()
{
    return {
        {"sheet", Tr::tr("The workbook's sheet, if not the first."), "NAME"},
        {"encoding", Tr::tr("Of a text that is not UTF-8 or UTF-16, as in windows-1252."), "NAME"}};
}

SheetSource sheetSourceOf(const Invocation &call)
{
    const QString encoding = call.options.value("encoding");
    if (call.arguments[0] != "-") {
        return {.path = call.arguments[0],
                .sheetName = call.options.value("sheet"),
                .encoding = encoding};
    }
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    return {.text = input.read(Sheet::mostBytes + 1),
            .textName = Tr::tr("Standard input"),
            .encoding = encoding};
}

QCommandLineOption overwriteOption()
{
    return QCommandLineOption(
        "overwrite", Tr::tr("Replace the file even if it is no earlier export of this kind."));
}

SheetTarget sheetTargetOf(const Invocation &call, const QString &path)
{
    return {path, call.options.isSet("overwrite")};
}

} // namespace portal::cli
