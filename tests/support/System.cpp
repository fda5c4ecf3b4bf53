#include "tests/support/System.h"

#ifdef Q_OS_WIN

#include <qt_windows.h>

// Windows has had these since XP, and declares them in no header.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);
// NOLINTEND(readability-identifier-naming)

void portal::test::setFrozen(const QProcess &process, bool isFrozen)
{
    if (HANDLE handle = OpenProcess(PROCESS_SUSPEND_RESUME, FALSE, DWORD(process.processId()))) {
        (isFrozen ? NtSuspendProcess : NtResumeProcess)(handle);
        CloseHandle(handle);
    }
}

void portal::test::askToStop(QProcess &process)
{
    // Ctrl+C can only be sent from within a console, and reaches the sender too.
    FreeConsole();
    if (AttachConsole(DWORD(process.processId()))) {
        SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
        FreeConsole();
    }
}

#else

#include <csignal>

void portal::test::setFrozen(const QProcess &process, bool isFrozen)
{
    // A process that has ended has the id 0, which would mean this whole process group.
    if (process.processId() > 0) {
        kill(pid_t(process.processId()), isFrozen ? SIGSTOP : SIGCONT);
    }
}

void portal::test::askToStop(QProcess &process)
{
    process.terminate();
}

#endif
