#pragma once

#include "core/backends/ApiCall.h"

/// `checked` is the order as the pre-check has just read it.
namespace portal::stripe {

ApiCall<Reply> refunding(const QUrl &address, const Intent &intent, const Order &checked);

/// It releases a payment that has not been captured, and can move no money.
ApiCall<Reply> cancelling(const QUrl &address, const Order &checked);

} // namespace portal::stripe
