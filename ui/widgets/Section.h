#pragma once

#include <QGridLayout>
#include <QWidget>

namespace portal::ui {

/// A part of a panel: a rule, a caption, and a grid with a narrow first column.
class Section : public QWidget
{
public:
    Section(const QString &objectName, const QString &caption, int rowSpacing);

    /// Beside the caption.
    void addButton(QWidget *button);

protected:
    void addAboveGrid(QWidget *widget);
    [[nodiscard]] QGridLayout *grid() const { return m_grid; }

private:
    QVBoxLayout *m_layout;
    QHBoxLayout *m_heading;
    QGridLayout *m_grid;
};

} // namespace portal::ui
