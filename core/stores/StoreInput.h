#pragma once

#include "core/base/Result.h"

#include <QUrl>

/// Checks what a person types to connect a store.
namespace portal {

/// One spelling for each address, so that one store cannot get two outboxes.
Result<QUrl> parseAddress(const QString &text);

Result<QString> parseStoreName(const QString &text);
Result<QString> parseClerkName(const QString &text);
Result<QString> parseHeaderName(const QString &text);

Result<QString> parseTenant(const QString &text);

// Their messages never quote the secret.
Result<QString> parseApiKey(const QString &text);
Result<QString> parseStorefrontToken(const QString &text);

} // namespace portal
