#pragma once

#include "core/base/Result.h"

namespace portal {

/// A file that exists is left as it is.
Result<void> createForOwnerOnly(const QString &path);

/// An empty file beside `path`, under a name of its own that ends in `suffix`. On Unix it is its
/// owner's alone. On Windows it has the folder's rights, since no other computer knows its owner.
Result<QString> createDraftOf(const QString &path, const QString &suffix);

/// Replaces `to` in one step, which QFile::rename() does not do, and waits for the disk.
Result<void> moveFile(const QString &from, const QString &to);

} // namespace portal
