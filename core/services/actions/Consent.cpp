#include "core/services/actions/Consent.h"

#include "core/base/Text.h"

namespace portal {
namespace {

tl::unexpected<Error> outdated(const QString &change)
{
    return failure(
        ErrorCode::Overtaken,
        Tr::tr("Something has changed since you were asked, so nothing was saved. %1").arg(change));
}

QString recordOf(const Consent &consent, const Confirmation &due)
{
    QStringList lines;
    if (consent.how == Consent::How::Flag) {
        lines << Tr::tr("Confirmed with --yes.");
    } else if (consent.how == Consent::How::Answered) {
        lines << (due.typedConfirmation
                      ? Tr::tr("Confirmed by typing \"%1\".").arg(consent.typed.trimmed())
                      : Tr::tr("Confirmed with \"%1\".").arg(due.button));
    }
    for (const QString &warning :
         consent.how == Consent::How::Commanded ? QStringList() : consent.shown.warnings) {
        lines << Tr::tr("Warned: %1").arg(warning);
    }
    return lines.join('\n');
}

} // namespace

Result<Agreement> agreementBy(const Consent &consent, const Confirmation &due, bool needsAsking)
{
    if (consent.shown.question != due.question) {
        return outdated(Tr::tr("The question is now: %1").arg(due.question));
    }
    if (consent.shown.amount != due.amount) {
        return outdated(Tr::tr("The amount is now %1.").arg(due.amount));
    }
    for (const QString &warning : due.warnings) {
        if (!consent.shown.warnings.contains(warning)) {
            return outdated(warning);
        }
    }
    const bool isUnasked = needsAsking && consent.how == Consent::How::Commanded;
    const bool isUntyped = due.typedConfirmation && consent.how != Consent::How::Flag
                           && !due.typedConfirmation->isMetBy(consent.typed);
    if (isUnasked || isUntyped) {
        return failure(ErrorCode::InvalidInput,
                       isUntyped ? Tr::tr("That does not match. Nothing was saved.")
                                 : Tr::tr("This needs a confirmation. Nothing was saved."));
    }
    return Agreement{consent.how == Consent::How::Answered, recordOf(consent, due)};
}

} // namespace portal
