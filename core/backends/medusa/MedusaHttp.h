#pragma once

#include "core/domain/operation/Evidence.h"
#include "core/http/Transport.h"

#include <QJsonObject>

/// What all of Medusa's admin routes share.
namespace portal::medusa {

/// A GET of `path` below /admin.
HttpRequest requestTo(const QUrl &address, const QStringList &path,
                      const QList<std::pair<QString, QString>> &query = {});
/// The JSON of a 2xx.
Reading<QJsonObject> bodyOf(const HttpResult &result);
tl::unexpected<ReadFailure> notMedusa(const HttpResult &result);

} // namespace portal::medusa
