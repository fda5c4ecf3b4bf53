#pragma once

#include "core/domain/OrderSearch.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>

namespace portal::ui {

/// The search box and the filters below it.
class OrderSearchBar final : public QWidget
{
    Q_OBJECT

public:
    OrderSearchBar();

    OrderQuery query() const;
    void clearFilters();
    void focusSearch();

signals:
    void changed();
    void submitted();
    void movedDown();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLineEdit *m_search;
    QButtonGroup *m_stages;
    QComboBox *m_dates;
};

} // namespace portal::ui
