#include "core/outbox/ClaimReleaser.h"

#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"

namespace portal {

ClaimReleaser::ClaimReleaser(Database &database, Journal &journal, StoreLink &link,
                             Environment &environment)
    : FollowUps(link, environment), m_queries(database, link.profile().id), m_journal(journal)
{
    connect(&journal, &Journal::changed, this, &ClaimReleaser::runSoon);
}

QMap<qint64, FollowUps::Job> ClaimReleaser::jobs()
{
    QMap<qint64, Job> releases;
    if (!m_link.claims()) {
        return releases;
    }
    // A claim that was not found was probably never created. A bad connection leaves many of those,
    // so only the oldest few are looked for at a time.
    constexpr int mostMissing = 6;
    int missing = 0;
    for (const ClaimRelease &each : m_queries.claimReleases().value_or(QList<ClaimRelease>())) {
        if (each.missingSince && ++missing > mostMissing) {
            continue;
        }
        // Newest first, since that is the likeliest to be holding someone up.
        releases.insert(-each.id, [this, each](const Permit &permit) {
            // A cancellation that is one request shows in the order's status, and needs no mark.
            const bool isShown = each.doneKey == keyFor(Action::Cancel, each.order)
                                 && !m_link.kind().refundsBeforeCancelling;
            if (each.doneKey.isEmpty() || isShown) {
                release(each, permit);
                return;
            }
            m_link.claims()->markDone(each.order, each.doneKey, each.isDone, this,
                                      [this, each, permit](const Reading<bool> &marked) {
                                          if (marked && (*marked || !each.isDone)) {
                                              release(each, permit);
                                          } else if (marked) {
                                              // The claim stays, since nothing else would keep
                                              // another desk from paying again.
                                              std::ignore = m_journal.forgetRelease(each);
                                          }
                                      });
        });
    }
    return releases;
}

void ClaimReleaser::release(const ClaimRelease &release, const Permit &permit)
{
    // Where forgetting fails, the release is only repeated.
    if (release.token.isEmpty()) {
        std::ignore = m_journal.forgetRelease(release);
        return;
    }
    m_link.claims()->release(release.order, release.token, this,
                             [this, release, permit](const Reading<Claims::Release> &result) {
                                 if (!result) {
                                     return;
                                 }
                                 // A request to create the claim may still be on its way, so one
                                 // that is not found is looked for a while longer.
                                 const Instant now =
                                     result->time.value_or(m_environment.clock.now());
                                 if (result->wasHeld
                                     || std::chrono::abs(now - release.missingSince.value_or(now))
                                            > schedule::oldestOwnClaim) {
                                     std::ignore = m_journal.forgetRelease(release);
                                 } else if (!release.missingSince) {
                                     std::ignore = m_journal.noteClaimMissing(release, now);
                                 }
                             });
}

} // namespace portal
