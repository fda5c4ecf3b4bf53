#include "app/cli/Approval.h"

#include "app/cli/Output.h"

namespace portal::cli {

QCommandLineOption yesOption()
{
    return {{"y", "yes"}, Tr::tr("Do not ask first.")};
}

Result<Consent> getApproval(const Invocation &call, const Confirmation &confirmation)
{
    if (call.options.isSet("yes")) {
        for (const QString &warning : confirmation.warnings) {
            Console::message(warning);
        }
        return Consent{confirmation, Consent::How::Flag};
    }
    Console::message((QStringList{confirmation.question, toText(tableOf(confirmation.facts))}
                      + confirmation.warnings)
                         .join('\n'));
    if (!Console::isInteractive()) {
        return wrongUsage(Tr::tr("Nothing was saved. There is no terminal to ask on; add --yes."));
    }
    if (const std::optional<TypedConfirmation> &typedConfirmation =
            confirmation.typedConfirmation) {
        const QString typed = Console::ask(typedConfirmation->prompt + ": ");
        return typedConfirmation->isMetBy(typed)
                   ? Result<Consent>({confirmation, Consent::How::Answered, typed})
                   : wrongUsage(Tr::tr("That does not match. Nothing was saved."));
    }
    if (!Console::confirm(asQuestion(confirmation.button))) {
        return wrongUsage(Tr::tr("Nothing was saved."));
    }
    return Consent{confirmation};
}

} // namespace portal::cli
