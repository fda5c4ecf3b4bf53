#pragma once

#include "core/base/Result.h"
#include "core/base/Time.h"

namespace portal {

/// A text file of bounded size that several processes append to. A failure to write is passed
/// over, since no refund should depend on its log.
class LogFile final
{
public:
    /// Beyond it the file is moved aside, in place of the one before.
    static constexpr qint64 largestSize = 1'000'000;

    explicit LogFile(const QString &path) : m_path(path) {}

    const QString &path() const { return m_path; }
    void append(Instant at, const QString &line) const;

    /// The latest lines, oldest first, reaching back into the file that was moved aside.
    Result<QString> tail() const;

private:
    QString earlierPath() const { return m_path + ".1"; }

    QString m_path;
};

} // namespace portal
