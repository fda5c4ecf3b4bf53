#pragma once

#include "core/text/Status.h"

#include <QGridLayout>
#include <QWidget>

namespace portal::ui {

/// Labels beside their values. Hidden while it has none.
class FactTable final : public QWidget
{
    Q_OBJECT

public:
    enum class Look {
        Facts,   ///< quiet labels, values that wrap
        Figures, ///< amounts against the right edge
        Sum,     ///< as Figures, with the last line in bold
    };

    explicit FactTable(Look look, int labelWidth = 0);

    /// Leaves the labels, and a selection in them, alone when nothing has changed.
    void setLines(const QList<LabelledText> &lines);

private:
    Look m_look;
    QGridLayout *m_grid;
    QList<LabelledText> m_lines;
};

} // namespace portal::ui
