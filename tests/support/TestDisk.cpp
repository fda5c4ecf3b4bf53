#include "tests/support/TestDisk.h"

#include <QFile>

#include <atomic>
#include <map>
#include <mutex>
#include <ranges>
#include <sqlite3.h>
#include <thread>

namespace portal::test {

struct TestDisk::State
{
    /// A write, or with no `written`, a truncation at `offset`.
    struct Change
    {
        qint64 offset = 0;
        QByteArray written;
        QByteArray overwritten;
        qint64 sizeBefore = 0;
    };

    Syncs syncs = Syncs::Real;
    sqlite3_vfs *real = nullptr;
    sqlite3_vfs vfs{};

    std::atomic<std::chrono::milliseconds> syncDelay{};
    std::atomic<int> syncCount = 0;

    std::mutex mutex;
    std::function<Fault(const Access &)> judge;
    int owner = 0;
    std::map<QByteArray, std::vector<Change>> unsynced;
};

namespace {

/// SQLite allocates it, with room behind it for the real file.
struct WrappedFile
{
    sqlite3_file base;
    TestDisk::State *disk;
    const char *path; ///< null for a temporary file
    int owner;
};

WrappedFile &wrapped(sqlite3_file *file)
{
    return *reinterpret_cast<WrappedFile *>(file);
}

sqlite3_file *realFile(sqlite3_file *file)
{
    return reinterpret_cast<sqlite3_file *>(&wrapped(file) + 1);
}

template<auto method, typename... Arguments>
auto passOn(sqlite3_file *file, Arguments... arguments)
{
    return (realFile(file)->pMethods->*method)(realFile(file), arguments...);
}

int resultOf(TestDisk::Call call, sqlite3_file *file, int ioError)
{
    const WrappedFile &self = wrapped(file);
    const std::scoped_lock lock(self.disk->mutex);
    if (!self.disk->judge) {
        return SQLITE_OK;
    }
    switch (self.disk->judge({call, self.owner, self.path})) {
    case TestDisk::Fault::IoError:
        return ioError;
    case TestDisk::Fault::Full:
        // A file system that allocates late finds out at the sync, which SQLite reports as this.
        return call == TestDisk::Call::Sync ? ioError : SQLITE_FULL;
    case TestDisk::Fault::None:
        break;
    }
    return SQLITE_OK;
}

void remember(sqlite3_file *file, qint64 offset, const QByteArray &written)
{
    const WrappedFile &self = wrapped(file);
    if (self.disk->syncs == TestDisk::Syncs::Real || !self.path) {
        return;
    }
    sqlite3_int64 size = 0;
    passOn<&sqlite3_io_methods::xFileSize>(file, &size);
    const qint64 end = written.isEmpty() ? size : std::min<qint64>(size, offset + written.size());
    QByteArray overwritten(std::max<qint64>(0, end - offset), Qt::Uninitialized);
    if (!overwritten.isEmpty()) {
        passOn<&sqlite3_io_methods::xRead>(file, overwritten.data(), int(overwritten.size()),
                                           offset);
    }
    const std::scoped_lock lock(self.disk->mutex);
    self.disk->unsynced[self.path].push_back({offset, written, overwritten, size});
}

int writeFile(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    if (const int verdict = resultOf(TestDisk::Call::Write, file, SQLITE_IOERR_WRITE)) {
        return verdict;
    }
    remember(file, offset, QByteArray(static_cast<const char *>(bytes), size));
    return passOn<&sqlite3_io_methods::xWrite>(file, bytes, size, offset);
}

int truncateFile(sqlite3_file *file, sqlite3_int64 size)
{
    if (const int verdict = resultOf(TestDisk::Call::Write, file, SQLITE_IOERR_TRUNCATE)) {
        return verdict;
    }
    remember(file, size, {});
    return passOn<&sqlite3_io_methods::xTruncate>(file, size);
}

int syncFile(sqlite3_file *file, int flags)
{
    if (const int verdict = resultOf(TestDisk::Call::Sync, file, SQLITE_IOERR_FSYNC)) {
        return verdict;
    }
    TestDisk::State &disk = *wrapped(file).disk;
    ++disk.syncCount;
    std::this_thread::sleep_for(disk.syncDelay.load());
    if (disk.syncs == TestDisk::Syncs::Real) {
        return passOn<&sqlite3_io_methods::xSync>(file, flags);
    }
    const std::scoped_lock lock(disk.mutex);
    disk.unsynced.erase(wrapped(file).path);
    return SQLITE_OK;
}

// Version 2 has no memory mapping, through which writes could go unseen.
constexpr sqlite3_io_methods wrappedMethods{
    .iVersion = 2,
    .xClose = passOn<&sqlite3_io_methods::xClose>,
    .xRead = passOn<&sqlite3_io_methods::xRead>,
    .xWrite = writeFile,
    .xTruncate = truncateFile,
    .xSync = syncFile,
    .xFileSize = passOn<&sqlite3_io_methods::xFileSize>,
    .xLock = passOn<&sqlite3_io_methods::xLock>,
    .xUnlock = passOn<&sqlite3_io_methods::xUnlock>,
    .xCheckReservedLock = passOn<&sqlite3_io_methods::xCheckReservedLock>,
    .xFileControl = passOn<&sqlite3_io_methods::xFileControl>,
    .xSectorSize = passOn<&sqlite3_io_methods::xSectorSize>,
    .xDeviceCharacteristics = passOn<&sqlite3_io_methods::xDeviceCharacteristics>,
    .xShmMap = passOn<&sqlite3_io_methods::xShmMap>,
    .xShmLock = passOn<&sqlite3_io_methods::xShmLock>,
    .xShmBarrier = passOn<&sqlite3_io_methods::xShmBarrier>,
    .xShmUnmap = passOn<&sqlite3_io_methods::xShmUnmap>,
};

int openFile(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *openedFlags)
{
    auto *disk = static_cast<TestDisk::State *>(vfs->pAppData);
    const int result = disk->real->xOpen(disk->real, path, realFile(file), flags, openedFlags);
    const std::scoped_lock lock(disk->mutex);
    wrapped(file) = {
        {realFile(file)->pMethods ? &wrappedMethods : nullptr}, disk, path, disk->owner};
    return result;
}

int deleteFile(sqlite3_vfs *vfs, const char *path, int syncsFolder)
{
    auto *disk = static_cast<TestDisk::State *>(vfs->pAppData);
    const std::scoped_lock lock(disk->mutex);
    disk->unsynced.erase(path);
    return disk->real->xDelete(disk->real, path,
                               disk->syncs == TestDisk::Syncs::Real ? syncsFolder : 0);
}

void undoUnless(const std::function<bool()> &survives, QFile &file,
                const std::vector<TestDisk::State::Change> &changes)
{
    for (const TestDisk::State::Change &change : std::views::reverse(changes)) {
        file.seek(change.offset);
        file.write(change.overwritten);
        file.resize(change.sizeBefore);
    }
    for (const TestDisk::State::Change &change : changes) {
        if (!survives()) {
            continue;
        }
        if (change.written.isEmpty()) {
            file.resize(change.offset);
        } else {
            file.seek(change.offset);
            file.write(change.written);
        }
    }
}

} // namespace

TestDisk::TestDisk(Syncs syncs) : m_state(std::make_unique<State>())
{
    m_state->syncs = syncs;
    m_state->real = sqlite3_vfs_find(nullptr);
    sqlite3_vfs &vfs = m_state->vfs;
    vfs = *m_state->real;
    vfs.zName = "test-disk";
    vfs.szOsFile += int(sizeof(WrappedFile));
    vfs.pAppData = m_state.get();
    vfs.xOpen = openFile;
    vfs.xDelete = deleteFile;
    sqlite3_vfs_register(&vfs, 1);
}

TestDisk::~TestDisk()
{
    sqlite3_vfs_unregister(&m_state->vfs);
    sqlite3_vfs_register(m_state->real, 1);
}

void TestDisk::setJudge(const std::function<Fault(const Access &)> &judge)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->judge = judge;
}

void TestDisk::slowSyncsBy(std::chrono::milliseconds delay)
{
    m_state->syncDelay = delay;
}

int TestDisk::syncCount() const
{
    return m_state->syncCount;
}

void TestDisk::setOwner(int owner)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->owner = owner;
}

void TestDisk::losePower(const QString &folder, const std::function<bool()> &survives)
{
    const std::scoped_lock lock(m_state->mutex);
    for (auto &[path, changes] : m_state->unsynced) {
        QFile file(QString::fromUtf8(path));
        if (file.fileName().startsWith(folder + '/')
            && file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
            undoUnless(survives, file, std::exchange(changes, {}));
        }
    }
}

} // namespace portal::test
