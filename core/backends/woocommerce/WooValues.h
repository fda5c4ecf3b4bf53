#pragma once

#include "core/base/Money.h"
#include "core/base/Time.h"

#include <QJsonValue>

/// Single values, as WooCommerce writes them.
namespace portal::woo {

/// WordPress keeps names and messages as HTML.
QString plainTextFrom(const QJsonValue &value);

/// To the nearest minor unit. WooCommerce writes the shop's decimals, whatever the currency has.
std::optional<Money> moneyFrom(const QJsonValue &value, const QString &currency);

/// One of the fields that end in "_gmt".
std::optional<Instant> timeFrom(const QJsonValue &value);

/// The value under that key in an object's `meta_data`.
QJsonValue metaOf(const QJsonValue &object, const QString &key);

} // namespace portal::woo
