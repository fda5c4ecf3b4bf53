#pragma once

#include "core/outbox/FollowUps.h"

namespace portal {

/// Ends the claims that the outbox has queued for release, also those of a process that has died.
class ClaimReleaser final : public FollowUps
{
    Q_OBJECT

public:
    ClaimReleaser(Database &database, Journal &journal, StoreLink &link, Environment &environment);

private:
    QMap<qint64, Job> jobs() override;
    void release(const ClaimRelease &release, const Permit &permit);

    OutboxQueries m_queries;
    Journal &m_journal;
};

} // namespace portal
