#pragma once

#include "core/domain/operation/Evidence.h"
#include "core/http/Transport.h"

/// What Medusa's replies say about a write.
namespace portal::medusa {

Reply replyTo(const Intent &intent, const HttpResult &result);

} // namespace portal::medusa
