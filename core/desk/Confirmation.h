#pragma once

#include "core/domain/Wording.h"

namespace portal {

/// What a person reads before an action is saved.
struct Confirmation
{
    QString question;
    QList<LabelledText> facts;
    QStringList warnings;
    QString button; ///< says what it does: "Refund $29.90"
};

/// `order` is nothing where only the id is known.
Confirmation confirmationFor(const Intent &intent, const std::optional<Order> &order,
                             const QString &storeName);

} // namespace portal
