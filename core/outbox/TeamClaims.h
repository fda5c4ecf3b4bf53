#pragma once

#include "core/base/Result.h"
#include "core/domain/operation/Operation.h"

namespace portal {

/// What sending needs of a team. Each answer comes later, unless `context` is gone by then.
class TeamClaims
{
public:
    struct Refusal
    {
        enum class Kind {
            NotNow, ///< the database cannot be reached, or has news that this desk has yet to read
            OrderBusy,
            PaidAnotherWay, ///< or it may have been
        };

        Kind kind = Kind::NotNow;
        Problem problem;
    };
    using Answer = std::function<void(const std::optional<Refusal> &)>;

    virtual ~TeamClaims() = default;

    /// Takes up what other processes have stored, such as having joined.
    virtual Result<void> refresh() = 0;
    /// Whether an attempt is worth starting. It always is on a desk that works alone.
    virtual bool mayStart(const Operation &operation) const = 0;
    /// Claims the operation's order, for as long as a pre-check takes.
    virtual void acquire(const Operation &operation, QObject *context, const Answer &done) = 0;
    /// Has "sending" acknowledged. The claim then lasts until the result is published.
    virtual void acknowledge(const Operation &operation, QObject *context, const Answer &done) = 0;
};

} // namespace portal
