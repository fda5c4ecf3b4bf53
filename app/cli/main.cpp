#include "app/cli/CommandLine.h"
#include "app/cli/Console.h"
#include "app/platform/Terminal.h"
#include "core/text/Language.h"

#include <QCoreApplication>

using namespace portal;
using namespace portal::cli;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    terminal::prepare();
    setUpLanguage(Surface::CommandLine);
    const Result<ExitCode> result = runCommandLine(QCoreApplication::arguments());
    if (!result) {
        Console::message(result.error().message);
    }
    if (std::ferror(stdout) != 0) {
        Console::message(QCoreApplication::translate("Portal", "Could not write the output."));
        return int(ExitCode::Failed);
    }
    return int(result ? *result : exitCodeFor(result.error()));
}
