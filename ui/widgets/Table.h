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
    enum class Look {
        Text,      ///< cut short where it is too long
        Paragraph, ///< wraps
        Whole,     ///< widens its column, like the next two
        Figure,
        Pill,
    };

    struct Column
    {
        QString heading;
        int width = 0; ///< at least, in letters; with 0 it gets a share of what is left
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
    /// Empty while there is no current line.
    void lineChosen(const QStringList &cells);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

    void resizeEvent(QResizeEvent *event) override;

private:
    void measureColumns();
    void fitColumns();

    TableModel *m_model;
    QList<int> m_leastWidths;
    int m_mostLines = 0; ///< that its height follows
};

} // namespace portal::ui
