#pragma once

#include "core/domain/operation/OutboxFilter.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

class DayFilter;

class OutboxSearchBar final : public QWidget
{
    Q_OBJECT

public:
    OutboxSearchBar();

    OutboxFilter filter() const;
    void clear();
    void startTyping(const QString &text);

signals:
    void changed();

private:
    QLineEdit *m_search;
    QComboBox *m_standing;
    QComboBox *m_action;
    DayFilter *m_days;
};

} // namespace portal::ui
