#pragma once

#include <QString>

#include <cstdio>

/// What the command line needs of a terminal, and Qt does not offer.
namespace portal::cli::terminal {

bool isTerminal(FILE *stream);
void setEcho(bool echo);

/// In columns: a Japanese character takes two, and a combining accent none.
int widthOf(const QString &text);

} // namespace portal::cli::terminal
