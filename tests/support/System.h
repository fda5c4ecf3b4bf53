#pragma once

#include <QProcess>

namespace portal::test {

#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// Stops every thread of a process where it is, or lets them go on. One that has ended is left
/// alone.
void setFrozen(const QProcess &process, bool isFrozen);

/// With SIGTERM, or on Windows with Ctrl+C.
void askToStop(QProcess &process);

} // namespace portal::test

#define SKIP_ON_WINDOWS(reason)                                                                    \
    if (portal::test::isWindows) {                                                                 \
        QSKIP(reason);                                                                             \
    }
