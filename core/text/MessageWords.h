#pragma once

#include "core/domain/message/MessageId.h"

namespace portal {

/// The words for an id, with %1, %2 and so on where its arguments go. `count` is its first
/// argument, for an id whose words depend on a number.
QString wordsFor(MessageId id, int count);

} // namespace portal
