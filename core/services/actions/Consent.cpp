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

Agreement agreementOf(const Consent &consent, const Confirmation &due)
{
    if (consent.how == Consent::How::Commanded) {
        return {};
    }
    Agreement agreement{.isAttended = consent.how == Consent::How::Answered};
    if (!agreement.isAttended) {
        agreement.how = MessageId::ConfirmedByFlag;
    } else if (due.typedConfirmation) {
        agreement.how = Message(MessageId::ConfirmedByTyping, consent.typed.trimmed());
    } else {
        agreement.how = Message(MessageId::ConfirmedByButton, due.button);
    }
    QList<Message> warnings;
    for (const QString &warning : consent.shown.warnings) {
        warnings << Message(MessageId::Warned, warning);
    }
    agreement.warnings = Message::joined(MessageId::Lines, warnings);
    return agreement;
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
    return agreementOf(consent, due);
}

} // namespace portal
