#pragma once

#include "core/domain/team/Roster.h"

namespace portal {

QString toText(Role role);
/// What that role may do.
QString roleHelp(Role role);
/// "500; JPY 75000", or "none".
QString limitText(const Limits &limits);
/// "anna is now a clerk, with a limit of 100 for an order and none for a day."
QString toText(const TeamChange &change);

} // namespace portal
