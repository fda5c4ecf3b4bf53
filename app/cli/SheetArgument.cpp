#include "app/cli/SheetArgument.h"

#include <QFile>

namespace portal::cli {

QCommandLineOption sheetOption()
{
    return {"sheet", Tr::tr("The workbook's sheet, if not the first."), "NAME"};
}

SheetSource sheetSourceOf(const Invocation &call)
{
    if (call.arguments[0] != "-") {
        return {call.arguments[0], call.options.value("sheet")};
    }
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    return {.text = input.read(Sheet::mostBytes + 1), .textName = Tr::tr("Standard input")};
}

} // namespace portal::cli
