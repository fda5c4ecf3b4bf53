#pragma once

#include "core/domain/operation/Operation.h"

namespace portal::cli {

/// Scripts depend on these numbers.
enum class ExitCode { Done = 0, Failed = 1, Usage = 2, Refused = 3, Unsettled = 4, WrongMoney = 5 };

inline ExitCode exitCodeFor(const Error &error)
{
    switch (error.code) {
    case ErrorCode::InvalidInput:
        return ExitCode::Usage;
    case ErrorCode::NotFound:
    case ErrorCode::Conflict:
    case ErrorCode::Refused:
    case ErrorCode::Overtaken:
        return ExitCode::Refused;
    case ErrorCode::NoCredential:
    case ErrorCode::StoreUnavailable:
    case ErrorCode::TeamUnavailable:
    case ErrorCode::NoTeam:
    case ErrorCode::NoPassword:
    case ErrorCode::Disk:
    case ErrorCode::DamagedFile:
    case ErrorCode::NewerFormat:
    case ErrorCode::UnreadableInput:
        break;
    }
    return ExitCode::Failed;
}

/// For an operation that a command tried to send.
inline ExitCode exitCodeFor(const Operation &operation)
{
    if (!operation.isSettled()) {
        return ExitCode::Unsettled;
    }
    if (operation.problem.code == payoutFailedCode || operation.problem.code == paidTwiceCode) {
        return ExitCode::WrongMoney;
    }
    return operation.state == State::Succeeded ? ExitCode::Done : ExitCode::Refused;
}

/// From the worst: a failure, wrong money, unsettled work, a refusal.
inline ExitCode worseOf(ExitCode first, ExitCode second)
{
    return first == ExitCode::Failed || second == ExitCode::Failed ? ExitCode::Failed
                                                                   : std::max(first, second);
}

} // namespace portal::cli
