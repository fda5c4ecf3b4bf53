#pragma once

#include "core/services/batches/BatchImportService.h"
#include "tests/support/Consents.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/VirtualDesk.h"

namespace portal::test {

/// A desk whose store has the orders 1001 to 1003, each of 100.
struct BatchDesk : VirtualDesk
{
    explicit BatchDesk(const QString &kind = "medusa", const QString &currency = "eur")
        : VirtualDesk(kind)
    {
        QList<Order> orders;
        for (const int number : {1001, 1002, 1003}) {
            Order &order =
                orders.emplaceBack(paidOrder({medusaPayment(100, {}, "pay_1", currency)}, number));
            order.total = order.cardCharged;
            if (kind != "medusa") {
                order.payments.reset();
            }
        }
        putOrders(orders);
    }

    BatchImportService ask() const { return {*session, *store}; }

    Result<BatchPreview> preview(const QByteArray &text, const ColumnAnswers &answers = {}) const
    {
        return ask().preview({Action::Refund, {.text = text}, answers});
    }
};

/// Each row's minor units or verdict, as "500 blocked". Otherwise the questions, or the error.
inline QString outcomeOf(const Result<BatchPreview> &preview)
{
    if (!preview) {
        return "error: " + preview.error().message;
    }
    QStringList rows;
    for (const PreviewRow &row : preview->rows) {
        if (row.verdict == Verdict::Ready) {
            rows << QString::number(row.expectation.amount.value_or(Money()).minor);
        } else if (row.verdict != Verdict::LeftOut) {
            rows << nameOf(row.verdict);
        }
    }
    const QStringList questions = preview->columns.questions();
    return questions.isEmpty() ? rows.join(' ') : "asks: " + (questions + rows).join(' ');
}

} // namespace portal::test
