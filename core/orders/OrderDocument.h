#pragma once

#include "core/domain/Order.h"

#include <QJsonObject>

/// An order as the local copy keeps it, the same for every backend.
namespace portal {

/// What is not known is left out, so that laying one document over another loses nothing.
QJsonObject toDocument(const Order &order);
Order fromDocument(const QJsonObject &document);

} // namespace portal
