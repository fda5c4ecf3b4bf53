#pragma once

#include "tests/support/Dice.h"
#include "tests/support/Fakes.h"

#include <QCryptographicHash>

#include <iostream>

namespace portal::sim {

/// What every part of one seed's world shares: time, chance, and the record of what happened.
struct Run
{
    Run(quint32 seed, bool printsTrace) : dice(seed), isTraced(printsTrace) {}

    void after(Duration delay, std::function<void()> task)
    {
        time.after(delay, &lifetime, std::move(task));
    }

    /// `kind` is counted, so that a simulation that has stopped reaching something is noticed.
    void note(const QString &kind, const QString &detail = {})
    {
        const QString line =
            QString("%1 %2 %3").arg(toIsoText(time.now()).mid(11, 12), kind, detail);
        ++counts[kind];
        digest.addData(line.toUtf8());
        if (isTraced) {
            std::cout << qPrintable(line) << '\n';
        }
    }

    void require(bool holds, const QString &promise, const QString &subject)
    {
        if (!holds && violation.isEmpty()) {
            violation = promise + ": " + subject;
            note("VIOLATION", violation);
        }
    }

    test::Dice dice;
    bool isTraced;
    test::VirtualClock time;
    QObject lifetime;
    bool isCalm = false; ///< the faults have stopped
    QMap<QString, qint64> counts;
    QCryptographicHash digest{QCryptographicHash::Md5};
    QString violation; ///< the first
};

} // namespace portal::sim
