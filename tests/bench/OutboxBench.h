#pragma once

/// The outbox's measures. docs/develop/performance.md gives the method.
namespace portal::bench {

void measureSaving(int rounds);
void measureGrowth(int settled);
void measureDraining(int refunds);
void measureIdling(int waiting);
void measureTeam(int refunds);
void measureTeamGrowth(int published);

} // namespace portal::bench
