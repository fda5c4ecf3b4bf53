#pragma once

#include "core/text/Status.h"

namespace portal {

/// The reasons to choose from: a store's own, or else the usual ones with the commonest first. Each
/// label is what is stored, which is the same in every language, and each text what is shown.
QList<LabelledText> reasonsForPayingBack(const QStringList &own);

/// A store's own reasons, from a list with ";" between them. An empty list brings back the usual.
Result<QStringList> parseReasons(const QString &typed);

/// The stored form of a usual reason that was typed in any of the portal's languages. Any other
/// stays as it is.
QString commonReasonFor(const QString &typed);

/// A stored reason for showing. One that a person typed stays as it is.
QString reasonText(const QString &stored);

} // namespace portal
