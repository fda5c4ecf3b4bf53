#include "ui/operations/RefundChooser.h"

#include "ui/returns/ItemPicker.h"
#include "ui/widgets/ChipRow.h"
#include "ui/widgets/Form.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace portal::ui {
namespace {

constexpr QLatin1String allPart("refundAll");
constexpr QLatin1String amountPart("refundAmount");
constexpr QLatin1String itemsPart("refundItems");

bool isShipping(const ReturnableItem &line)
{
    return line.item.id == shippingLineId;
}

QList<ReturnableItem> goodsOf(const RefundForm &form)
{
    QList<ReturnableItem> lines = form.items();
    lines.removeIf(isShipping);
    return lines;
}

} // namespace

RefundChooser::RefundChooser(const RefundForm &form, int labelWidth)
    : m_form(form),
      m_payment(makeComboBox("payment", tr("Payment"))),
      m_parts(new ChipRow),
      m_amountRow(new Form(labelWidth)),
      m_amount(makeLineEdit("amount", tr("In %1").arg(form.order.currency))),
      m_items(new ItemPicker(goodsOf(form), Action::Refund)),
      m_shipping(new QCheckBox),
      m_extra(makeLineEdit("extra", tr("In %1").arg(form.order.currency))),
      m_restock(new QCheckBox(tr("Put the items back in stock"))),
      m_problem(makeParagraph({}, "error"))
{
    auto *top = new Form(labelWidth);
    auto *paymentRow = new Form(labelWidth);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    m_extras = makeExtras();
    for (QWidget *row :
         QWidgetList{top, m_amountRow, m_items, m_extras, m_restock, paymentRow, m_problem}) {
        layout->addWidget(row);
    }
    for (const auto &[id, text] : form.paymentChoices()) {
        m_payment->addItem(text, id);
    }
    paymentRow->addField(tr("Payment"), m_payment);
    paymentRow->setVisible(m_payment->count() > 0);
    top->addField(tr("Refund"), m_parts);
    QList<ChipRow::Chip> parts{
        {allPart, m_payment->count() > 1 ? tr("One payment") : tr("All of it")},
        {amountPart, tr("An amount")}};
    if (!m_items->fields().isEmpty() || m_shipping->isEnabled()) {
        parts.append({itemsPart, tr("Items and shipping")});
    }
    m_parts->setChips(parts);
    m_amountRow->addField(tr("Amount"), m_amount);
    m_restock->setObjectName("restock");
    m_problem->setObjectName("refundProblem");
    showChosenPart();

    connect(m_parts, &ChipRow::changed, this, &RefundChooser::showChosenPart);
    connect(m_payment, &QComboBox::currentIndexChanged, this, &RefundChooser::propose);
    connect(m_amount, &QLineEdit::textChanged, this, &RefundChooser::propose);
    connect(m_items, &ItemPicker::changed, this, &RefundChooser::propose);
    connect(m_shipping, &QCheckBox::toggled, this, &RefundChooser::propose);
    connect(m_extra, &QLineEdit::textChanged, this, &RefundChooser::propose);
    connect(m_restock, &QCheckBox::toggled, this, &RefundChooser::propose);
}

QWidget *RefundChooser::makeExtras()
{
    const QList<ReturnableItem> lines = m_form.items();
    const auto shipping = std::ranges::find_if(lines, isShipping);
    m_shipping->setObjectName("shipping");
    m_shipping->setEnabled(shipping != lines.end() && shipping->left > 0);
    if (m_shipping->isEnabled()) {
        m_shipping->setText(tr("Shipping, %1").arg(toText(shipping->item.total.value_or(Money()))));
    } else {
        m_shipping->setText(shipping == lines.end() ? tr("No shipping to refund")
                                                    : tr("Shipping is refunded already"));
    }
    m_extra->setAccessibleName(tr("Extra amount"));
    m_extra->setFixedWidth(100);
    auto *extras = new QWidget;
    auto *row = new QHBoxLayout(extras);
    row->setContentsMargins({});
    row->addWidget(m_shipping, 1);
    row->addWidget(makeLabel(tr("Extra amount"), "muted"));
    row->addWidget(m_extra);
    return extras;
}

QList<QWidget *> RefundChooser::fields() const
{
    QList<QWidget *> fields;
    for (QPushButton *chip : m_parts->findChildren<QPushButton *>()) {
        fields << chip;
    }
    return fields << m_amount << m_items->fields() << m_shipping << m_extra << m_restock
                  << m_payment;
}

/// Someone who types an amount without choosing "An amount" must not end up refunding it all.
void RefundChooser::keyPressEvent(QKeyEvent *event)
{
    const QChar typed = event->text().isEmpty() ? QChar() : event->text().front();
    if (!m_parts->isAncestorOf(focusWidget())
        || !(typed.isDigit() || typed.isPunct() || typed.isSymbol())) {
        QWidget::keyPressEvent(event);
        return;
    }
    const bool wasChosen = fieldOfChosenPart();
    if (!wasChosen) {
        m_parts->findChild<QPushButton *>(amountPart)->click();
    }
    fieldOfChosenPart()->setFocus(Qt::TabFocusReason);
    QCoreApplication::sendEvent(fieldOfChosenPart(), event);
    // If "An amount" was not chosen, the digit may be the next order's number. The dialog must see
    // it too.
    event->setAccepted(wasChosen);
}

/// None for all of it.
QWidget *RefundChooser::fieldOfChosenPart() const
{
    if (m_parts->chosen() == itemsPart) {
        return m_items->fields().value(0, m_shipping);
    }
    return m_parts->chosen() == amountPart ? m_amount : nullptr;
}

RefundChoice RefundChooser::choice() const
{
    RefundChoice choice{.paymentId = m_payment->currentData().toString(),
                        .mark = localDecimalMark(),
                        .restocks = m_restock->isChecked() && !m_restock->isHidden()};
    if (m_parts->chosen() == amountPart) {
        choice.amount = m_amount->text();
    } else if (m_parts->chosen() == itemsPart) {
        choice.items = m_items->picked();
        if (m_shipping->isChecked()) {
            choice.items->append({shippingLineId, 1});
        }
        if (!m_extra->text().trimmed().isEmpty()) {
            choice.amount = m_extra->text();
        }
    }
    return choice;
}

void RefundChooser::showChosenPart()
{
    m_amountRow->setVisible(m_parts->chosen() == amountPart);
    m_items->setVisible(m_parts->chosen() == itemsPart);
    m_extras->setVisible(m_parts->chosen() == itemsPart);
    m_restock->setVisible(m_form.mayRestock && m_parts->chosen() != amountPart);
    if (QWidget *field = fieldOfChosenPart()) {
        field->setFocus(Qt::TabFocusReason);
    }
    propose();
}

void RefundChooser::propose()
{
    const RefundChoice chosen = choice();
    m_proposal = proposalFor(m_form, chosen);
    // What has not been filled in yet is no mistake.
    const bool isBlank = chosen.amount.value_or(QString()).isEmpty()
                         && (chosen.items ? chosen.items->isEmpty() : chosen.amount.has_value());
    showText(m_problem, m_proposal || isBlank ? QString() : m_proposal.error().message);
    emit changed();
}

} // namespace portal::ui
