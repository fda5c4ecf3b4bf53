#pragma once

#include "core/text/Status.h"

namespace portal {

/// The reasons to choose from, the commonest first. Each label is what is stored, which is the same
/// in every language, and each text what is shown.
QList<LabelledText> reasonsForPayingBack();

/// A stored reason for showing. One that a person typed stays as it is.
QString reasonText(const QString &stored);

} // namespace portal
