#pragma once

#include "core/domain/order/OrderSearch.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>

namespace portal::ui {

/// The search box and the filters below it.
class OrderSearchBar final : public QWidget
{
    Q_OBJECT

public:
    OrderSearchBar();

    OrderQuery query() const;
    void setHint(const QString &hint) { m_search->setPlaceholderText(hint); }
    void clearFilters();
    void focusSearch();
    void startTyping(const QString &text);
    void showHiddenMatches(bool areHidden);

signals:
    void changed();
    void typed(const QString &text);
    void submitted();
    void movedDown();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeRange();
    QWidget *makeHiddenNote();

    QLineEdit *m_search;
    QButtonGroup *m_stages;
    QComboBox *m_dates;
    QDateEdit *m_firstDay;
    QDateEdit *m_lastDay;
    QWidget *m_range = nullptr;
    QWidget *m_hidden = nullptr;
};

} // namespace portal::ui
