#pragma once

#include "core/backends/HttpReplies.h"

#include <QJsonArray>

namespace portal::woo {

/// The most entries that WooCommerce gives at once.
inline constexpr int longestList = 100;

/// `path` is below /wp-json/wc/v3.
HttpRequest requestTo(const QUrl &address, const QStringList &path, const Parameters &query);

/// Nothing unless the reply is an error in WordPress's own form.
std::optional<StoreError> errorIn(const HttpResult &result);

/// For a 401.
Message whyKeyIsRefused(const HttpResult &result);
/// For a 403 from WordPress.
Problem missingRight(const StoreError &error);

/// Why a reply is not the one that a read asked for.
ReadFailure failureIn(const HttpResult &result);
Reading<QJsonArray> listIn(const HttpResult &result);
/// One that has an id.
Reading<QJsonObject> objectIn(const HttpResult &result);

} // namespace portal::woo
