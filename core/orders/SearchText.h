#pragma once

#include "core/domain/Order.h"

/// A plain search: an order matches when its text contains every word of the query.
namespace portal {

QString searchTextOf(const Order &order);
QStringList searchWordsOf(const QString &query);

} // namespace portal
