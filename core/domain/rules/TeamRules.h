#pragma once

#include "core/domain/operation/Step.h"
#include "core/domain/team/Roster.h"

namespace portal {

/// How a desk takes up what its team's database says of an operation. The team has one operation
/// for each key, and one desk has it in hand.

enum class Approval { Cleared, Wanted, Granted, Declined };
template<>
inline constexpr auto enumNames<Approval> = std::array{"cleared", "wanted", "granted", "declined"};

struct TeamRecord
{
    Operation operation; ///< as its desk last published it
    QList<HistoryEntry> history;
    Approval approval = Approval::Cleared;
    QString decidedBy;
    Instant decidedAt;
    QString note;            ///< why it was declined
    bool isOutdated = false; ///< published before the database went back in time
    bool isRefusal = false;  ///< the database has just kept it in place of this desk's own
};

/// What this desk has under the same key.
struct LocalRecord
{
    Operation operation;
    bool isUnpublished = false; ///< it has changed since the team last accepted it
    int freeSequence = 0;       ///< on its order
};

struct Merge
{
    Step step;
    std::optional<Step> renumbered; ///< this desk's own request, as a new operation
    bool mustPublish = false;
    bool isOverruled = false;   ///< what a person did here has come to nothing, and they must hear
    bool releasesClaim = false; ///< in the store: no request has left under it
};

/// `rules` are what this desk knows of the action, which another desk's word cannot loosen.
Merge merged(const std::optional<LocalRecord> &local, const TeamRecord &record,
             const ActionRules &rules, Instant now);

/// Whether both stand for the same time that someone asked.
bool isSameAsking(const Operation &first, const Operation &second);

/// Whether that member may take it over from the desk that has it. The database has the last word.
bool mayTakeOver(const Operation &operation, const Member &member);
bool mayApprove(const Operation &operation, const Member &member);

} // namespace portal
