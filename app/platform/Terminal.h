#pragma once

#include <QString>

#include <cstdio>

/// What the command line needs of a terminal and its shell, and Qt does not offer.
namespace portal::cli::terminal {

/// From then on, pipes and files carry bytes unchanged, and a terminal obeys escape sequences.
void prepare();

bool isTerminal(FILE *stream);
void setEcho(bool echo);

/// Pipes and files get UTF-8.
void write(FILE *stream, const QString &text);
QString readLine(qint64 longest);

/// As one word for this system's shell, whatever is in it.
QString quoted(QString word);

} // namespace portal::cli::terminal
