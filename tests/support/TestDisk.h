#pragma once

#include <QByteArray>
#include <QString>

#include <chrono>
#include <functional>
#include <memory>

namespace portal::test {

/// Stands between SQLite and the real disk, as its default VFS, for as long as it lives. Every
/// connection must be closed before that ends.
class TestDisk final
{
public:
    enum class Call { Write, Sync };
    enum class Fault { None, IoError, Full };

    struct Access
    {
        Call call;
        int owner; ///< what `owner` was when the file was opened
        QByteArrayView path;
    };

    enum class Syncs {
        Real,
        Simulated, ///< nothing waits for the disk, and losePower() undoes what was not synced
    };

    explicit TestDisk(Syncs syncs = Syncs::Simulated);
    ~TestDisk();
    Q_DISABLE_COPY_MOVE(TestDisk)

    /// `judge` is asked before each write and sync, on that connection's thread.
    void setJudge(const std::function<Fault(const Access &)> &judge);

    void slowSyncsBy(std::chrono::milliseconds delay);
    int syncCount() const;

    /// Lets one process play several.
    void setOwner(int owner);

    /// Undoes each write below `folder` that has not been synced, unless it `survives`: a disk may
    /// have stored any of them. Their connections must be closed.
    void losePower(const QString &folder, const std::function<bool()> &survives);

    struct State;

private:
    std::unique_ptr<State> m_state;
};

} // namespace portal::test
