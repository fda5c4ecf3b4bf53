#include "app/platform/FileLocks.h"

#ifdef __linux__

#include <cstdarg>
#include <fcntl.h>
#include <map>
#include <mutex>
#include <sqlite3.h>
#include <string>
#include <sys/stat.h>
#include <unistd.h>

namespace portal {
namespace {

/// SQLite expects one set of locks for each file and process. So each file gets one descriptor of
/// ours, with Linux's locks that belong to a descriptor. Those and POSIX's exclude each other.
struct LockHolders
{
    std::mutex mutex;
    std::map<std::pair<dev_t, ino_t>, int> byFile;
};

LockHolders &holders()
{
    static LockHolders all;
    return all;
}

int reopen(int descriptor)
{
    // For writing, even if the first connection only reads: a later one may want a write lock.
    const int writable =
        open(("/proc/self/fd/" + std::to_string(descriptor)).c_str(), O_RDWR | O_CLOEXEC);
    return writable >= 0 ? writable : fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

int lockThroughHolder(int descriptor, int command, struct flock *range)
{
    struct stat file = {};
    if (fstat(descriptor, &file) != 0) {
        return -1;
    }
    const std::scoped_lock turn(holders().mutex);
    int &holder = holders().byFile.try_emplace({file.st_dev, file.st_ino}, -1).first->second;
    if (holder < 0) {
        holder = reopen(descriptor);
    }
    range->l_pid = 0;
    return fcntl(holder, command, range);
}

int fcntlForSqlite(int descriptor, int command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    void *argument = va_arg(arguments, void *); // As the C library reads it, whatever its type.
    va_end(arguments);
    if (command != F_SETLK && command != F_GETLK) {
        return fcntl(descriptor, command, argument);
    }
    return lockThroughHolder(descriptor, command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK,
                             static_cast<struct flock *>(argument));
}

/// SQLite closes a file only when it means to give up every lock on it.
int closeForSqlite(int descriptor)
{
    if (struct stat file = {}; fstat(descriptor, &file) == 0) {
        const std::scoped_lock turn(holders().mutex);
        if (const auto holder = holders().byFile.extract({file.st_dev, file.st_ino})) {
            close(holder.mapped());
        }
    }
    return close(descriptor);
}

} // namespace

void protectDatabaseLocks()
{
    sqlite3_vfs *vfs = sqlite3_vfs_find("unix");
    vfs->xSetSystemCall(vfs, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(fcntlForSqlite));
    vfs->xSetSystemCall(vfs, "close", reinterpret_cast<sqlite3_syscall_ptr>(closeForSqlite));
}

} // namespace portal

#else

// Windows' locks belong to a handle already. Other Unix systems would need their own way.
void portal::protectDatabaseLocks() {}

#endif
