#pragma once

#include "core/base/Result.h"

namespace portal {

/// A file that exists is left as it is.
Result<void> createForOwnerOnly(const QString &path);

/// Replaces `to` in one step, which QFile::rename() does not do, and waits for the disk.
Result<void> moveFile(const QString &from, const QString &to);

} // namespace portal
