#include "app/platform/Terminal.h"

#include <QRegularExpression>
#include <QTextStream>

#include <termios.h>
#include <unistd.h>

namespace portal::cli::terminal {

void prepare() {}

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

void write(FILE *stream, const QString &text)
{
    QTextStream(stream) << text;
    std::ignore = std::fflush(stream);
}

QString readLine(qint64 longest)
{
    return QTextStream(stdin).readLine(longest);
}

QString quoted(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_:./-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace portal::cli::terminal
