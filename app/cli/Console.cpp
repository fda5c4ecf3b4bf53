#include "app/cli/Console.h"

#include "app/platform/Terminal.h"
#include "core/base/Text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <unicode/uchar.h>

namespace portal::cli {
namespace {

/// Escape sequences and direction overrides could repaint or reorder what a clerk reads.
QString harmless(QString text)
{
    static const QRegularExpression control(
        R"([\x{0}-\x{9}\x{b}-\x{1f}\x{7f}-\x{9f}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    return text.replace(control, QString(QChar::ReplacementCharacter));
}

QString readLine()
{
    constexpr qint64 longest = 10'000;
    return terminal::readLine(longest);
}

/// In columns: a Japanese character takes two, and a combining accent none.
int widthOf(const QString &text)
{
    int width = 0;
    for (const uint character : text.toUcs4()) {
        const auto code = UChar32(character);
        const int kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
        if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) == 0) {
            width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
        }
    }
    return width;
}

} // namespace

QString Console::commandLine(const QStringList &arguments) const
{
    QString line = "merchant-portal-cli";
    for (const QString &word : arguments + m_commonArguments) {
        line += ' ' + terminal::quoted(word);
    }
    return line;
}

void Console::json(const QJsonObject &object) const
{
    if (m_wantsJson) {
        terminal::write(
            stdout, QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + '\n');
    }
}

void Console::text(const QString &lines) const
{
    if (!m_wantsJson) {
        terminal::write(stdout, harmless(lines) + '\n');
    }
}

void Console::table(const Table &table) const
{
    if (!m_wantsJson && !table.rows.isEmpty()) {
        text(toText(table));
    }
}

void Console::message(const QString &lines)
{
    progress({});
    terminal::write(stderr, harmless(lines) + '\n');
}

void Console::progress(const QString &line)
{
    if (terminal::isTerminal(stderr)) {
        terminal::write(stderr, "\r\x1b[K" + harmless(line));
    }
}

bool Console::isInteractive()
{
    return terminal::isTerminal(stdin);
}

QString Console::ask(const QString &prompt)
{
    terminal::write(stderr, harmless(prompt));
    return readLine();
}

bool Console::confirm(const QString &question)
{
    //: What a person types to agree, with commas between. The first is shown.
    const QStringList yes = Tr::tr("y,yes").split(',');
    return (yes + QStringList{"y", "yes"})
        .contains(ask(question + " [" + yes.first() + "/N] ").trimmed(), Qt::CaseInsensitive);
}

QString Console::readSecret(const QString &prompt)
{
    if (!isInteractive()) {
        return readLine();
    }
    terminal::setEcho(false);
    const QString secret = ask(prompt);
    terminal::setEcho(true);
    terminal::write(stderr, "\n");
    return secret;
}

QString toText(const Table &table)
{
    QList<QStringList> rows = table.rows;
    if (!table.heading.isEmpty()) {
        rows.prepend(table.heading);
    }
    QList<int> widths;
    for (QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (int column = 0; column < row.size(); ++column) {
            row[column] = harmless(row[column].replace('\n', ' '));
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    QStringList lines;
    for (const QStringList &row : std::as_const(rows)) {
        QString line;
        for (int column = 0; column < row.size(); ++column) {
            const QString gap(widths[column] - widthOf(row[column]), ' ');
            line += (table.rightAligned.contains(column) ? gap + row[column] : row[column] + gap)
                    + "  ";
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        lines << line;
    }
    return lines.join('\n');
}

} // namespace portal::cli
