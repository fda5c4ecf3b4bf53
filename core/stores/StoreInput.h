#pragma once

#include "core/base/Result.h"
#include "core/domain/store/StoreKind.h"

#include <QUrl>

/// Checks what a person types to connect a store.
namespace portal {

/// One spelling for each address, so that one store cannot get two outboxes.
Result<QUrl> parseAddress(const QString &text);

Result<QString> parseStoreName(const QString &text);
Result<QString> parseClerkName(const QString &text);

/// Its message never quotes the text.
Result<QString> parseSecret(const Secret &secret, const QString &text);

} // namespace portal
