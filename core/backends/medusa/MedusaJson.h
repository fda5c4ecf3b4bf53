#pragma once

#include "core/backends/HttpReplies.h"
#include "core/domain/operation/Operation.h"

#include <QJsonObject>

/// Medusa's orders and errors.
namespace portal::medusa {

/// What orderFrom() needs, for the `fields` parameter.
QString orderFields();
/// With the providers' own data, which can hold their secrets. A reply that is kept as evidence
/// must not have it.
QString orderFieldsForReading();

/// The entry in an order's metadata which says that a person has marked that key done.
QString markedDoneField(const QString &key);

/// Nothing for one without an id. It has no payments unless they can all be read. `storeTime` is
/// when the store answered.
std::optional<Order> orderFrom(const QJsonValue &value, std::optional<Instant> storeTime);
/// Nothing for a body that is not one of Medusa's errors.
std::optional<StoreError> errorFrom(const QJsonObject &body);

} // namespace portal::medusa
