#include "app/platform/Terminal.h"

#include <QRegularExpression>
#include <QTextStream>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace portal::cli::terminal {
namespace {

HANDLE handleOf(FILE *stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(*-int-to-ptr)
}

void setMode(FILE *stream, DWORD flag, bool isOn)
{
    if (DWORD mode = 0; GetConsoleMode(handleOf(stream), &mode)) {
        SetConsoleMode(handleOf(stream), isOn ? mode | flag : mode & ~flag);
    }
}

} // namespace

void prepare()
{
    // In text mode, a piped file would end at its first byte 26, which UTF-16 can hold anywhere.
    for (FILE *stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    setMode(stderr, ENABLE_VIRTUAL_TERMINAL_PROCESSING, true);
}

/// _isatty() would also take NUL for a terminal.
bool isTerminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

void setEcho(bool echo)
{
    setMode(stdin, ENABLE_ECHO_INPUT, echo);
}

/// A console is spoken to in UTF-16, so that its code page does not matter.
void write(FILE *stream, const QString &text)
{
    if (DWORD written = 0; isTerminal(stream)) {
        WriteConsoleW(handleOf(stream), text.utf16(), DWORD(text.size()), &written, nullptr);
    } else {
        QTextStream(stream) << text;
        std::ignore = std::fflush(stream);
    }
}

QString readLine(qint64 longest)
{
    if (!isTerminal(stdin)) {
        return QTextStream(stdin).readLine(longest);
    }
    QString line(longest, Qt::Uninitialized);
    DWORD length = 0;
    ReadConsoleW(handleOf(stdin), line.data(), DWORD(longest), &length, nullptr);
    return line.left(length).section('\r', 0, 0);
}

/// For PowerShell. The first two forms mean the same to cmd.
QString quoted(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_:./\\-]+\z)");
    static const QRegularExpression expands(R"(["$%`!\x{201c}-\x{201e}]|\\\z)");
    static const QRegularExpression apostrophe(R"((['\x{2018}-\x{201b}]))");
    if (plain.match(word).hasMatch()) {
        return word;
    }
    return word.contains(expands) ? '\'' + word.replace(apostrophe, R"(\1\1)") + '\''
                                  : '"' + word + '"';
}

} // namespace portal::cli::terminal
