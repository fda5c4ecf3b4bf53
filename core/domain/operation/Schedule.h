#pragma once

#include "core/base/Time.h"

#include <algorithm>

/// All of the outbox's periods and limits.
namespace portal::schedule {

inline constexpr Duration firstBackOff = std::chrono::milliseconds(500);
inline constexpr Duration longestBackOff = std::chrono::minutes(5);
inline constexpr Duration longestRestWhileOffline = std::chrono::seconds(10);
inline constexpr Duration lease = std::chrono::seconds(5);
inline constexpr Duration leaseRenewal = lease / 3;
inline constexpr Duration undoHold = std::chrono::seconds(5);
inline constexpr Duration longestHold = std::chrono::minutes(1);
inline constexpr Duration longestRetryAfter = std::chrono::hours(24);
inline constexpr Duration effectSearch = std::chrono::minutes(2);
inline constexpr Duration longestUnsettled = std::chrono::days(7);
inline constexpr int mostUnreadableReads = 5;
inline constexpr int mostUnclearReplies = 5;

/// A key is no longer relied on this long before the store would forget it.
inline constexpr Duration keyLifetimeMargin = std::chrono::hours(1);
/// No store works on one request for longer. A payment provider alone can take four minutes.
inline constexpr Duration longestStoreCall = std::chrono::minutes(10);
/// A request leaves only on a reading and a claim that are younger than these.
inline constexpr Duration oldestReading = std::chrono::seconds(2);
inline constexpr Duration oldestOwnClaim = std::chrono::minutes(1);
/// Past this age, no request that was sent under a claim can still be running.
inline constexpr Duration claimExpiry = longestStoreCall + 2 * oldestOwnClaim;

/// Doubles with each consecutive failure. `jitter`, in [0, 1), moves it by up to a fifth either
/// way, so that desks that failed together do not come back together.
constexpr Duration backOff(int consecutiveFailures, double jitter)
{
    constexpr int enoughDoublings = 10;
    const Duration base =
        std::min(firstBackOff * (1 << std::clamp(consecutiveFailures - 1, 0, enoughDoublings)),
                 longestBackOff);
    return std::min(std::chrono::round<Duration>(base * (0.8 + 0.4 * jitter)), longestBackOff);
}

} // namespace portal::schedule
