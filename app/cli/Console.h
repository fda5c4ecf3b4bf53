#pragma once

#include <QJsonObject>
#include <QStringList>

namespace portal::cli {

struct Table
{
    QStringList heading; ///< may be empty
    QList<QStringList> rows;
    QList<int> rightAligned; ///< column numbers
};

/// The terminal. Results go to standard output, as text or as JSON but never both, and all else
/// to standard error. Control characters in text from a store are made harmless.
class Console final
{
public:
    explicit Console(bool wantsJson = false, const QStringList &commonArguments = {})
        : m_wantsJson(wantsJson), m_commonArguments(commonArguments)
    {}

    /// A line to paste into a shell, for the same data folder and store as this run.
    QString commandLine(const QStringList &arguments) const;

    bool wantsJson() const { return m_wantsJson; }

    void json(const QJsonObject &object) const;
    void text(const QString &lines) const;
    void table(const Table &table) const;

    static void message(const QString &lines);

    /// Overwrites the line before; shown only on a terminal.
    static void progress(const QString &line);

    static bool isInteractive();
    static QString ask(const QString &prompt);
    static bool confirm(const QString &question);

    /// One line of standard input, which a terminal does not echo.
    static QString readSecret(const QString &prompt);

private:
    bool m_wantsJson;
    QStringList m_commonArguments;
};

QString toText(const Table &table);

} // namespace portal::cli
