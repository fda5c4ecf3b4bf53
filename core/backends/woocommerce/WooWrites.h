#pragma once

#include "core/backends/ApiCall.h"

namespace portal::woo {

/// A refund, or the first half of a cancellation.
ApiCall<Reply> refunding(const QUrl &address, const Intent &intent, const Order &checked);
/// Sets the status, which pays nothing and can be repeated.
ApiCall<Reply> cancelling(const QUrl &address, const Intent &intent, const Order &checked);

} // namespace portal::woo
