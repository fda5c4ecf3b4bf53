#pragma once

#include "core/services/actions/RefundService.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

class ChipRow;
class Form;
class ItemPicker;

/// How much of an order to refund: all that is left, an amount, or some items.
class RefundChooser final : public QWidget
{
    Q_OBJECT

public:
    RefundChooser(const RefundForm &form, int labelWidth);

    const Result<Proposal> &proposal() const { return m_proposal; }

    /// In the order of tabbing.
    QList<QWidget *> fields() const;

signals:
    void changed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    RefundChoice choice() const;
    QWidget *fieldOfChosenPart() const;
    void showChosenPart();
    void propose();

    RefundForm m_form;
    Result<Proposal> m_proposal;
    QComboBox *m_payment;
    ChipRow *m_parts;
    Form *m_amountRow;
    QLineEdit *m_amount;
    ItemPicker *m_items;
    QLabel *m_problem;
};

} // namespace portal::ui
