#pragma once

#include "core/services/orders/OrderService.h"

#include <QWidget>

class QVBoxLayout;

namespace portal::ui {

/// An order's returns, whoever created them. Hidden while it has none.
class ReturnList final : public QWidget
{
    Q_OBJECT

public:
    ReturnList();

    void setReturns(const QList<ReturnView> &returns);

signals:
    void receiveChosen(const QString &returnId);

private:
    class Entry;

    QVBoxLayout *m_column;
    QMap<QString, Entry *> m_entries; ///< kept across reloads, so that a button keeps the keyboard
};

} // namespace portal::ui
