#pragma once

#include "core/views/Receipt.h"

namespace portal::ui {

/// On the paper size of the locale, and in light colours whatever the window's.
QByteArray toPdf(const Receipt &receipt);

} // namespace portal::ui
