#pragma once

#include "tests/support/Dice.h"
#include "tests/support/Office.h"

#include <QDeadlineTimer>

namespace portal::test {

/// Every desk of an office as a running "send --watch", with processes killed and stopped, and the
/// database killed and cut off.
class Storm final
{
public:
    Storm(Office &office, Postgres &postgres);

    /// Restarts what has died, waits a moment, and does one piece of harm.
    void rage();
    /// Ends the senders, wherever they are.
    void end();
    QString summary() const;

private:
    struct Sender
    {
        const Cli *desk;
        std::unique_ptr<QProcess> process;
        std::optional<QDeadlineTimer> stoppedUntil;
    };

    Postgres &m_postgres;
    Dice m_dice{1};
    std::vector<Sender> m_senders;
    QMap<QString, int> m_harms;
};

/// Has each desk send until nothing is left. `decide` gives the words of "resolve" for a review.
bool settleAll(Office &office, const std::function<QString(const QJsonObject &)> &decide);

} // namespace portal::test
