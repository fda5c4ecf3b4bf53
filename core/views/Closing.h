#pragma once

#include "core/views/Confirmation.h"
#include "core/views/Overview.h"

namespace portal {

/// Whether anything would still go out, with nobody's help, if the program kept running.
bool canSendUnattended(const QList<Overview> &stores);

/// What quitting means for unsettled work; nothing where there is none.
std::optional<Confirmation> confirmationForQuitting(const QList<Overview> &stores);

/// For a person who left the program sending, now that it stops.
Status statusAfterSendingUnattended(const SessionOverview &session);

} // namespace portal
