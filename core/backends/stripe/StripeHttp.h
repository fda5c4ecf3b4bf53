#pragma once

#include "core/backends/HttpReplies.h"

#include <QJsonObject>

namespace portal::stripe {

/// `path` is below /v1.
HttpRequest getting(const QUrl &address, const QStringList &path, const Parameters &query);
HttpRequest postingForm(const QUrl &address, const QStringList &path, const Parameters &form);

/// Its code, or else its type.
std::optional<StoreError> errorIn(const HttpResult &result);

/// For a 403. Stripe's own sentence names the permission.
Problem missingPermission(const StoreError &error);

/// The object that a read has brought, which must be of that kind, such as "charge" or "list".
Reading<QJsonObject> objectIn(const HttpResult &result, const QString &kind);

} // namespace portal::stripe
