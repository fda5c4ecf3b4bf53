#pragma once

#include "core/text/Status.h"

#include <QTreeView>

namespace portal::ui {

class TableModel;

/// Rows of text that are made only when they come into view, so that their number does not matter.
class Table final : public QTreeView
{
    Q_OBJECT

public:
    enum class Look { Text, Figure, Pill };

    struct Column
    {
        QString heading;
        int width = 0; ///< in letters; 0 shares what is left
        Look look = Look::Text;
    };

    struct Line
    {
        QStringList cells;
        Tone tone = Tone::Neutral; ///< of its pill
    };

    Table(const QString &objectName, const QString &accessibleName);

    void setColumns(const QList<Column> &columns);
    void setLines(qsizetype count, const std::function<Line(qsizetype)> &lineAt);

    /// Makes it as tall as its lines, up to so many.
    void fitLines(int most);

signals:
    /// The current line in full, for what its cells cut short; empty while there is none.
    void lineChosen(const QStringList &cells);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    TableModel *m_model;
};

} // namespace portal::ui
