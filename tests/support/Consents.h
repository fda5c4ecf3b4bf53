#pragma once

#include "core/services/actions/ActionService.h"
#include "core/services/batches/BatchImportService.h"
#include "core/services/outbox/OutboxService.h"

/// Saving and deciding as a command with --yes does.
namespace portal::test {

inline Consent yesTo(const Confirmation &question)
{
    return {question, Consent::How::Flag};
}

inline Result<Saved> saveWithYes(ActionService ask, const Proposal &proposal,
                                 const QString &reason = {}, const QString &note = {},
                                 Duration hold = {})
{
    return ask.save(proposal, yesTo(proposal.confirmation), reason, note, hold);
}

inline Result<BatchId> saveWithYes(BatchImportService ask, const BatchPreview &preview,
                                   const QString &reason = {}, const QString &note = {},
                                   Duration hold = {})
{
    return ask.save(preview, yesTo(confirmationFor(preview)), reason, note, hold);
}

inline Result<Operation> resolveWithYes(OutboxService outbox, const Operation &shown,
                                        Decision decision, const QString &note)
{
    return outbox.resolve(shown, decision, yesTo(outbox.confirmation(shown, decision)), note);
}

} // namespace portal::test
