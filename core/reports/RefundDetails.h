#pragma once

#include "core/domain/books/Tally.h"
#include "core/domain/order/RefundItems.h"
#include "core/sheets/SheetWriter.h"

namespace portal {

/// What finance needs beside an amount, to book it and to find it in a provider's payout. Each part
/// is empty where it is not known.
struct RefundDetails
{
    RefundParts parts;
    QString items;
    QString customerName;
    QString customerEmail;
    QString paymentMethod;
    QString paymentId; ///< the provider's own, where the store shows it
    QString refundId;  ///< a cancellation can have several, with spaces between them
};

/// The store's word for it, the same in every language.
QString methodOf(const Order &order);
/// Of each payment that has one of those refunds; the provider's id where the store has it.
QString paymentIdOf(const Order &order, const QStringList &refunds);

RefundDetails detailsOf(const BookEntry &entry, const std::optional<Order> &order);

/// The columns that the audit trail has for them. Scripts depend on these headings.
QStringList detailsHeading();
Cells cellsOf(const RefundDetails &details);

} // namespace portal
