#pragma once

#include "core/services/actions/RefundService.h"
#include "ui/widgets/Parts.h"

#include <QCheckBox>

namespace portal::ui {

class ChipRow;
class Form;
class ItemPicker;

/// How much of an order to refund: all that is left, an amount, or any of its items and its
/// shipping with an amount on top.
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
    QWidget *makeExtras();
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
    QCheckBox *m_shipping;
    QLineEdit *m_extra;
    QCheckBox *m_restock;
    QWidget *m_extras = nullptr;
    QLabel *m_problem;
};

} // namespace portal::ui
