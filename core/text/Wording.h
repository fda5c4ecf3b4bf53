#pragma once

#include "core/domain/operation/Operation.h"

/// The words for orders and operations. The window and the CLI share them, so that neither can
/// claim more than the evidence shows.
namespace portal {

enum class Tone { Neutral, Waiting, Good, Repeat, Attention, Bad };

struct Status
{
    QString label;
    Tone tone = Tone::Neutral;
    QString explanation;

    bool operator==(const Status &) const = default;
};

Status statusOf(const Operation &operation);
Status statusOf(const Order &order);
Status statusOf(const OrderReturn &subject);

/// The answer to asking again for an operation that has succeeded.
Status replayStatusOf(const Operation &operation);

/// "Next try in 2 min"; nothing where no try is coming unasked. `gate` is its store's.
QString nextTryText(const Operation &operation, Gate gate, Instant now);

/// "The new order is #1201."; nothing where the store has named nothing that it made.
QString madeText(const Operation &operation);

/// How to ask for a deliberate second partial refund, return or reorder.
QString adviceOnRepeating(const Intent &intent, int nextSequence);

/// "charge ch_1, intent pi_1, order ord_1", for a checkout that broke off.
QString paymentIdsText(const StoreIds &ids);

/// "refund", "cancellation".
QString nounFor(Action action);

/// "Refund", "Cancellation".
QString headingFor(Action action);

/// "Return", "Return (no. 2)".
QString headingOf(const Intent &intent);

/// "#1042", or the id where the number is not known.
QString orderLabel(const QString &number, const OrderId &id);

/// "payment 2", by its place among the order's.
QString labelOf(const OrderPayment &payment, const Order &order);

/// "the card ending 4242", "the card that was charged", or "the original payment method".
QString cardText(const Order &order);

/// "Refund of #1042", "Return of #1042 (no. 2)", "New product blue-mug".
QString titleOf(const Intent &intent);

/// "$29.90", "up to $29.90", or nothing.
QString amountText(const Expectation &expectation);

/// What the store says it paid; failing that, what it is expected to pay.
Expectation amountOf(const Operation &operation);

/// That amount in words; nothing where it is zero or not known.
QString amountText(const Operation &operation);

/// What it has refunded; nothing where that is zero or not known.
QString amountText(const OrderReturn &subject);

QString changeText(const Expectation &sendOverride, const Expectation &found);

/// Its name, or else its SKU.
QString labelOf(const OrderItem &item);

/// "2 × Mug, 1 × Apron", for lines that name the order's items by id.
QString linesText(const QList<ItemCount> &lines, const Order &order);

/// The same, for all of them.
QString itemsText(const Order &order);

struct LabelledText
{
    QString label;
    QString text;

    bool operator==(const LabelledText &) const = default;
};

// An order's figures in three parts: what was bought, what it came to, and how it was paid.
QList<LabelledText> itemsOf(const Order &order);
QList<LabelledText> totalsOf(const Order &order);
QList<LabelledText> tendersOf(const Order &order);

} // namespace portal
