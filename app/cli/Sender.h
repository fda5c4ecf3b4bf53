#pragma once

#include "app/cli/Command.h"

/// The part that refund, cancel, send and resolve share.
namespace portal::cli {

QCommandLineOption timeoutOption();
Result<Duration> timeoutOf(const Call &call);

Result<void> requireKey(Call &call);

/// Those of a command that saves new operations.
QList<QCommandLineOption> savingOptions();

/// Fails if there is no API key. Call it before saving, so that a failed command leaves nothing to
/// go out later.
Result<void> requireKeyUnlessOnlySaving(Call &call);

/// Sends the selected store's outbox, showing that line on a terminal meanwhile. It prints only
/// what held the store back.
ExitCode sendWithProgress(Call &call, Duration timeout, const std::function<QString()> &line);

/// Lets go of the selected store's claims that are no longer needed, if the store can be reached.
void releaseClaims(Call &call);
/// Sends one operation of the selected store, and prints where it stands then.
Result<ExitCode> sendAndReport(Call &call, const Operation &saved, Duration timeout);

/// Sends the selected store's outbox, and prints where these operations stand then.
Result<ExitCode> sendAndReportOn(Call &call, const QList<Operation> &operations, Duration timeout);

/// Sends these stores side by side, and prints what was unsettled at the start.
Result<ExitCode> sendAndReport(Call &call, const QList<OpenStore *> &stores, Duration timeout);

} // namespace portal::cli
