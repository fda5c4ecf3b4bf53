#pragma once

#include "core/base/DayRange.h"

#include <QComboBox>

namespace portal::ui {

class DayEdit;

/// Narrows a list to some days. Its two parts are placed apart, since the range needs a row.
class DayFilter final : public QObject
{
    Q_OBJECT

public:
    DayFilter(const QString &accessibleName, QObject *parent);

    QComboBox *box() const { return m_box; }
    /// Hidden until "Between…" is chosen.
    QWidget *range() const { return m_range; }

    DayRange days() const;
    void clear() { m_box->setCurrentIndex(0); }

signals:
    void changed();

private:
    QComboBox *m_box;
    QWidget *m_range;
    DayEdit *m_first;
    DayEdit *m_last;
};

} // namespace portal::ui
