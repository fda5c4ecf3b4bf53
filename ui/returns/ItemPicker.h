#pragma once

#include "core/domain/order/Returns.h"

#include <QWidget>

class QSpinBox;

namespace portal::ui {

/// A quantity for each of an order's items, from none to as many as are left.
class ItemPicker final : public QWidget
{
    Q_OBJECT

public:
    /// `purpose` is a return or a refund.
    explicit ItemPicker(const QList<ReturnableItem> &items, Action purpose = Action::Return);

    /// Those above zero.
    QList<ItemCount> picked() const;

    /// Those that can be typed in, in order.
    QList<QWidget *> fields() const;

signals:
    void changed();

private:
    QWidget *makeTotal();

    QList<std::pair<QString, QSpinBox *>> m_quantities;
};

} // namespace portal::ui
