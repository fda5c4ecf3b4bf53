#pragma once

#include "core/domain/order/OrderSearch.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace portal::ui {

class ChipRow;
class DayFilter;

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
    void showCaveats(bool filterHidesMatches, bool mayMissItems);
    void offerSelectingAll(bool isOffered) { m_selectAll->setVisible(isOffered); }

signals:
    void changed();
    void typed(const QString &text);
    void submitted();
    void movedDown();
    void allWanted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeHiddenNote();

    QLineEdit *m_search;
    ChipRow *m_groups;
    DayFilter *m_days;
    QLineEdit *m_sku;
    QPushButton *m_selectAll;
    QLabel *m_unknownItems;
    QWidget *m_hidden = nullptr;
};

} // namespace portal::ui
