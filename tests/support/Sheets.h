#pragma once

#include "core/sheets/SheetSource.h"

#include <QFile>
#include <QHash>
#include <QTemporaryDir>

namespace portal::test {

/// "1:a|b 2:c", or the message.
inline QString gridOf(const SheetSource &source)
{
    const Result<Sheet> sheet = readSheet(source);
    QStringList rows;
    for (const SheetRow &row : sheet.value_or(Sheet()).rows) {
        rows << QString("%1%2:").arg(row.number).arg(row.isHidden ? " hidden" : "")
                    + row.cells().join('|');
    }
    return sheet ? rows.join(' ') : sheet.error().message;
}

/// A folder for the files that people bring and take away.
class Documents final
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QString put(const QString &name, const QByteArray &content) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
            qFatal("Could not write %s", qPrintable(name));
        }
        return file.fileName();
    }

    /// The rows below the heading, each by its column's name.
    QList<QHash<QString, QString>> records(const QString &name) const
    {
        const Sheet sheet = readSheet({path(name)}).value();
        const QStringList heading = sheet.rows.first().cells();
        QList<QHash<QString, QString>> records;
        for (const SheetRow &row : sheet.rows.mid(1)) {
            QHash<QString, QString> &record = records.emplaceBack();
            const QStringList cells = row.cells();
            for (qsizetype column = 0; column < cells.size(); ++column) {
                record[heading[column]] = cells[column];
            }
        }
        return records;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace portal::test
