#pragma once

#include <QList>
#include <QString>

#include <functional>
#include <optional>
#include <tl/expected.hpp>

namespace portal {

enum class ErrorCode {
    InvalidInput, ///< malformed, so asking again in the same words cannot work
    NotFound,     ///< no such order number or operation
    Conflict,     ///< the key or the store exists already, with other input
    Refused,      ///< a rule forbids it
    Overtaken,    ///< another process changed the operation first
    NoCredential,
    StoreUnavailable,
    TeamUnavailable,
    NoTeam,     ///< in a database that should hold one
    NoPassword, ///< for that database
    Disk,
    DamagedFile,
    NewerFormat,
    UnreadableInput, ///< a file that a person has brought
};

struct Error
{
    ErrorCode code;
    QString message; ///< names the cause and the next step

    /// The disk failed at a point where the change may yet turn up after a crash.
    bool mayStillTakeEffect = false;
};

/// Not for signals: moc takes it to be comparable, which it is not.
template<typename T>
using Result = tl::expected<T, Error>;

template<typename T>
using Callback = std::function<void(const Result<T> &)>;

inline tl::unexpected<Error> failure(ErrorCode code, const QString &message)
{
    return tl::unexpected(Error{code, message});
}

template<typename T>
tl::unexpected<Error> failureOf(const Result<T> &failed)
{
    return tl::unexpected(failed.error());
}

template<typename T>
std::optional<Error> errorOf(const Result<T> &result)
{
    return result ? std::nullopt : std::optional(result.error());
}

/// `step` on each item, as far as the first failure.
template<typename Item, typename Step>
auto mapAll(const QList<Item> &items, Step step)
    -> Result<QList<typename std::invoke_result_t<Step, const Item &>::value_type>>
{
    QList<typename std::invoke_result_t<Step, const Item &>::value_type> values;
    for (const Item &item : items) {
        const auto value = step(item);
        if (!value) {
            return failureOf(value);
        }
        values.append(*value);
    }
    return values;
}

} // namespace portal
