#pragma once

#include "core/views/Overview.h"

#include <QWidget>

class QPushButton;

namespace portal::ui {

class EmptyState;

/// Stands in the order's place while several are selected, and offers a batch of them.
class SelectionPanel final : public QWidget
{
    Q_OBJECT

public:
    SelectionPanel();

    /// `sku` is the one that the list is narrowed to, if any.
    void showCount(qsizetype count, const QString &sku, const Overview &store);
    /// Nothing can be asked for until showCount() follows.
    void showCounting();
    void showError(const QString &message);

    /// Does what its button for that action does. For a refund, that is the first button.
    void perform(Action action);

signals:
    /// With a `sku`, only that item is to be refunded.
    void batchWanted(portal::Action action, const QString &sku);

private:
    void showState(const QString &icon, const QString &heading, const QString &text);

    EmptyState *m_state;
    QPushButton *m_refundWhole;
    QPushButton *m_cancel;
    QString m_sku;
    bool m_canAsk = false;
};

} // namespace portal::ui
