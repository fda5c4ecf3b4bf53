#pragma once

#include "tests/sim/Program.h"
#include "tests/support/TestDisk.h"

#include <QTemporaryDir>

#include <list>

namespace portal::sim {

/// One seed's store, computers and programs. They go through a stormy period and then a calm one,
/// in which everything must come to rest.
class World final
{
public:
    /// Each computer starts from a copy of `emptyOutbox`, which has the store and no operation.
    World(Run &run, StoreModel &store, const QString &emptyOutbox, TeamModel *team);
    ~World();
    Q_DISABLE_COPY_MOVE(World)

    void play();

private:
    /// A place for a program, which is filled again when that has died.
    struct Seat
    {
        Computer &computer;
        std::unique_ptr<Program> program;
        qint64 diskCallsToLive = -1; ///< counts down to a crash in the middle of a commit
    };

    test::TestDisk::Fault judgeDiskCall(Seat &seat);
    void pass(Duration period);
    void restartTheDead();
    void stir();
    void strike(Seat &seat);
    void cutPower(Computer &computer);
    void backUp(const Computer &computer);
    void restoreBackup(Computer &computer);
    Judge &newJudge(int desk);
    void waitUntilNothingMovesUnaided();
    void checkWhatIsLeftIsShown(Program &program);
    void checkRecords(Computer &computer);
    void checkTeamsRecords();

    Run &m_run;
    QTemporaryDir m_folder;
    test::TestDisk m_disk;
    StoreModel &m_store;
    Network m_network;
    TeamModel *m_team; ///< null where each desk works alone
    double m_mishapRate;
    double m_diskErrorRate;
    Duration m_diskCallTime;
    std::map<int, Judge> m_judges; ///< by desk
    std::list<Computer> m_computers;
    std::vector<Seat> m_seats;
};

} // namespace portal::sim
