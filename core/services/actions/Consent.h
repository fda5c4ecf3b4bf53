#pragma once

#include "core/views/Confirmation.h"

namespace portal {

/// A person's yes to a question. Nothing is saved or decided without one; the window and the CLI
/// only collect it.
struct Consent
{
    enum class How {
        Answered,  ///< by a button or at a prompt
        Flag,      ///< --yes, so nobody may have read the question
        Commanded, ///< by the command alone, which is enough only where nothing needs asking
    };

    Confirmation shown;
    How how = How::Answered;
    QString typed; ///< for the question's typed confirmation
};

/// `due` is the question as it would be asked now. The consent is void if that has another subject
/// or amount, or a warning that was not shown.
Result<Agreement> agreementBy(const Consent &consent, const Confirmation &due,
                              bool needsAsking = true);

} // namespace portal
