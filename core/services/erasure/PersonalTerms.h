#pragma once

#include "core/orders/OrderCache.h"

namespace portal {

/// The ways in which a text could name the customer of `theirs`, who are among `orders`. A single
/// word is left out, and so is a name or a phone number that another customer has too.
Result<QStringList> personalTermsOf(const QList<Order> &theirs, OrderCache &orders);

} // namespace portal
