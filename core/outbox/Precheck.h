#pragma once

#include "core/stores/StoreLink.h"

namespace portal {

/// Reads the operation's order, and makes the further reads that bear on the operation. The caller
/// holds a request slot.
void readSubjectOf(const Operation &operation, StoreLink &link, QObject *context,
                   const std::function<void(const Reading<Order> &)> &done);
/// The same, but where details were read, the order is read once more after them. On a slow store
/// that keeps the order itself as fresh as it can be.
void readSubjectEndingWithOrder(const Operation &operation, StoreLink &link, QObject *context,
                                const std::function<void(const Reading<Order> &)> &done);

} // namespace portal
