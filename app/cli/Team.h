#pragma once

#include "app/cli/Command.h"
#include "core/domain/operation/Operation.h"

namespace portal::cli {

/// Takes up the team's changes, and publishes this desk's. It does nothing outside a team.
Result<void> catchUp(Session &session);
/// Where an operation stands once the team has had its say, if the team can be reached.
Result<Operation> afterCatchingUp(Call &call, const Operation &operation);
/// For a command that changes them. It gives them as they are then.
Result<QList<Operation>> takeOver(Call &call, const QList<Operation> &operations);
Result<Operation> ownOperation(Call &call, const QString &key);

} // namespace portal::cli
