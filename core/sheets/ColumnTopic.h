#pragma once

#include <QStringList>

namespace portal {

/// What a heading is about, where that is not the order, the amount, the email or the currency.
/// A heading that is missing here costs a question, never a payment.
enum class ColumnTopic {
    Unknown,
    Name, ///< of a person, a shop or a channel
    Comment,
    Address,
    Reference, ///< a ticket, an invoice, a phone number or a date
    Status,
    Approval, ///< where "yes" means "pay it"
    Item,
    Quantity,
    Total,
    PartOfTotal, ///< such as the tax, or what has been refunded
};

ColumnTopic topicOf(const QString &heading);

/// In lower case and without accents: "orderDate (UTC)" has "order", "date" and "utc".
QStringList wordsOf(const QString &text);

/// Whether it may speak of a refund, a return, a dispute or a cancellation.
bool speaksOfPayingBack(const QString &text);
/// Whether it may speak of approving, refusing or holding back.
bool speaksOfDeciding(const QString &text);

} // namespace portal
