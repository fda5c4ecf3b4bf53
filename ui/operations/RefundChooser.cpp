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

} // namespace

RefundChooser::RefundChooser(const RefundForm &form, int labelWidth)
    : m_form(form),
      m_payment(makeComboBox("payment", tr("Payment"))),
      m_parts(new ChipRow),
      m_amountRow(new Form(labelWidth)),
      m_amount(makeLineEdit("amount", tr("In %1").arg(form.order.currency))),
      m_items(new ItemPicker(form.items(), Action::Refund)),
      m_problem(makeParagraph({}, "error"))
{
    auto *top = new Form(labelWidth);
    auto *paymentRow = new Form(labelWidth);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget *row : QList<QWidget *>{top, m_amountRow, m_items, paymentRow, m_problem}) {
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
    if (!m_items->fields().isEmpty()) {
        parts.append({itemsPart, tr("Chosen items")});
    }
    m_parts->setChips(parts);
    m_amountRow->addField(tr("Amount"), m_amount);
    m_problem->setObjectName("refundProblem");
    showChosenPart();

    connect(m_parts, &ChipRow::changed, this, &RefundChooser::showChosenPart);
    connect(m_payment, &QComboBox::currentIndexChanged, this, &RefundChooser::propose);
    connect(m_amount, &QLineEdit::textChanged, this, &RefundChooser::propose);
    connect(m_items, &ItemPicker::changed, this, &RefundChooser::propose);
}

QList<QWidget *> RefundChooser::fields() const
{
    QList<QWidget *> fields;
    for (QPushButton *chip : m_parts->findChildren<QPushButton *>()) {
        fields << chip;
    }
    return fields << m_amount << m_items->fields() << m_payment;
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
        return m_items->fields().first();
    }
    return m_parts->chosen() == amountPart ? m_amount : nullptr;
}

RefundChoice RefundChooser::choice() const
{
    const QString part = m_parts->chosen();
    return {part == amountPart ? std::optional(m_amount->text()) : std::nullopt,
            part == itemsPart ? std::optional(m_items->picked()) : std::nullopt,
            m_payment->currentData().toString(), localDecimalMark()};
}

void RefundChooser::showChosenPart()
{
    const RefundChoice chosen = choice();
    m_amountRow->setVisible(chosen.amount.has_value());
    m_items->setVisible(chosen.items.has_value());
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
    const bool isBlank =
        (chosen.amount && chosen.amount->isEmpty()) || (chosen.items && chosen.items->isEmpty());
    showText(m_problem, m_proposal || isBlank ? QString() : m_proposal.error().message);
    emit changed();
}

} // namespace portal::ui
