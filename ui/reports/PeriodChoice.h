#pragma once

#include "core/base/DayRange.h"

#include <QComboBox>

namespace portal::ui {

class DayEdit;

/// The days that a report is about.
class PeriodChoice final : public QWidget
{
    Q_OBJECT

public:
    PeriodChoice();

    DayRange days() const;

signals:
    void changed();

private:
    QComboBox *m_period;
    DayEdit *m_first;
    DayEdit *m_last;
};

} // namespace portal::ui
