#include "app/cli/Approval.h"

#include "app/cli/Output.h"

namespace portal::cli {

QCommandLineOption yesOption()
{
    return {{"y", "yes"}, Tr::tr("Do not ask first.")};
}

Result<void> getApproval(const Invocation &call, const Confirmation &confirmation)
{
    if (call.options.isSet("yes")) {
        for (const QString &warning : confirmation.warnings) {
            Console::message(warning);
        }
        return {};
    }
    Console::message((QStringList{confirmation.question, toText(tableOf(confirmation.facts))}
                      + confirmation.warnings)
                         .join('\n'));
    if (!Console::isInteractive()) {
        return wrongUsage(Tr::tr("Nothing was saved. There is no terminal to ask on; add --yes."));
    }
    if (const std::optional<Challenge> &challenge = confirmation.challenge) {
        return challenge->isMetBy(Console::ask(challenge->prompt + ": "))
                   ? Result<void>()
                   : wrongUsage(Tr::tr("That does not match. Nothing was saved."));
    }
    if (!Console::confirm(confirmation.button + '?')) {
        return wrongUsage(Tr::tr("Nothing was saved."));
    }
    return {};
}

} // namespace portal::cli
