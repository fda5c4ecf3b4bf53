#pragma once

#include "core/domain/Returns.h"

#include <QWidget>

class QSpinBox;

namespace portal::ui {

/// A quantity for each of an order's items, from none to as many as can still be returned.
class ItemPicker final : public QWidget
{
    Q_OBJECT

public:
    explicit ItemPicker(const QList<ReturnableItem> &items);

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
