#pragma once

#include "tests/sim/Program.h"

namespace portal::sim {

/// A person at a program. They click at random, but decide only on what they have truly checked.
class Clerk final
{
public:
    Clerk(Run &run, const StoreModel &store, const Network &network, Computer &computer,
          Program &program);

    void doSomething();
    void ask(const QString &order);

    /// Resumes what is paused, and decides on what is in review.
    void attendToEverything();

private:
    /// The clerk was not told for certain whether the step is on disk.
    template<typename T>
    bool isInDoubt(const Result<T> &step) const
    {
        return m_program.isDead() || (!step && step.error().mayStillTakeEffect);
    }

    Intent intentOn(const QString &order);
    void askForBatch();
    void stopBatch(BatchId batch);
    void noteWanted(const QString &key);
    void takeOver(const Operation &operation);
    void takeBack(const Operation &operation);
    void setPaused(const Operation &operation, bool paused);
    void setStorePaused(bool paused);
    void decide(const Operation &operation);

    Run &m_run;
    const StoreModel &m_store;
    const Network &m_network;
    Computer &m_computer;
    Program &m_program;
};

} // namespace portal::sim
