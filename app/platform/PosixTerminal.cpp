#include "app/platform/Terminal.h"

#include <QList>

#include <cwchar>
#include <termios.h>
#include <unistd.h>

namespace portal::cli::terminal {

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void setEcho(bool echo)
{
    termios settings{};
    if (tcgetattr(STDIN_FILENO, &settings) == 0) {
        settings.c_lflag = echo ? settings.c_lflag | ECHO : settings.c_lflag & ~tcflag_t(ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
}

int widthOf(const QString &text)
{
    int width = 0;
    for (const uint character : text.toUcs4()) {
        const int columns = wcwidth(wchar_t(character));
        width += columns < 0 ? 1 : columns;
    }
    return width;
}

} // namespace portal::cli::terminal
