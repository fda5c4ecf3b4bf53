#pragma once

#include "core/domain/operation/Operation.h"
#include "core/services/orders/OrderService.h"
#include "core/text/Language.h"
#include "core/text/Status.h"

/// What a support agent can say about an order, from the store's copy and this desk's operations.
namespace portal {

struct TimelineEntry
{
    std::optional<Instant> at;
    QString text;
    bool isNote = false;
};

/// Oldest first. A payment that both the store and an operation show is there once.
QList<TimelineEntry> timelineOf(const OrderView &view);

/// What is left of the card charge. It is a ceiling where the store does not say how much has been
/// refunded, and has no amount where even that would be a guess.
Expectation leftToRefund(const OrderView &view);

/// How the order was paid, then what has been refunded and what is left.
QList<LabelledText> paymentsOf(const OrderView &view);

/// For the customer. It calls a refund issued only on the store's word, and names no arrival date.
QString customerStatusOf(const OrderView &view, Language language = currentLanguage());

/// That, and then where the parcel is, if one has been packed.
QString fullCustomerStatusOf(const OrderView &view, Language language = currentLanguage());

} // namespace portal
