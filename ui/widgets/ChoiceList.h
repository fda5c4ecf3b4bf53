#pragma once

#include <QScrollArea>

class QComboBox;
class QGridLayout;
class QLabel;

namespace portal::ui {

/// Things from a file, each beside its samples and a box that says what it is taken for.
class ChoiceList final : public QScrollArea
{
    Q_OBJECT

public:
    struct Line
    {
        QString title;
        QString samples;
        QStringList choices;
        int chosen = -1; ///< -1 while a person has yet to choose
    };

    /// The boxes are named after the list and their line, as "columns0".
    ChoiceList(const QString &objectName, const QStringList &headings);

    /// Keeps its widgets, so that the keyboard and the scrolling stay where they are.
    void setLines(const QList<Line> &lines);

signals:
    void chosen(int line, int choice);

private:
    struct Widgets
    {
        QLabel *title;
        QLabel *samples;
        QComboBox *box;
    };

    void addLine();

    QGridLayout *m_grid;
    QList<Widgets> m_lines;
};

} // namespace portal::ui
