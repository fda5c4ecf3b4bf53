#pragma once

#include "app/cli/Command.h"
#include "core/services/actions/ActionService.h"

/// The part that the commands which save one operation share.
namespace portal::cli {

/// Gets approval for what `propose` gives, then saves, sends and reports it.
Result<ExitCode> carryOut(Call &call, const std::function<Result<Proposal>()> &propose);

/// For an action that is made from the order's details: reads the order in the first argument from
/// the store, or falls back on the local copy.
Result<ExitCode> carryOutOnOrder(Call &call, Action action,
                                 const std::function<Result<Proposal>(const OrderId &)> &propose);

/// Fails, with what to add, where the action needs a secret or a setting that is missing.
Result<void> requireSecret(Call &call, Action action);

QCommandLineOption restockOption();
QCommandLineOption sequenceOption();

/// The value of --seq. Text that is not a number gives 0, which checkSequence() refuses.
int sequenceOf(const Call &call);

} // namespace portal::cli
