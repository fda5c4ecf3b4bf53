#pragma once

namespace portal {

/// POSIX drops a process's locks on a file when any part of it closes that file, as a file dialog
/// does with each one that it lists. Another program would then take the outbox for unused, and
/// delete its log. This makes SQLite's locks outlast that. Call it before any database is opened.
void protectDatabaseLocks();

} // namespace portal
