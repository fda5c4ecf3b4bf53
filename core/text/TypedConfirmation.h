#pragma once

#include "core/domain/operation/Operation.h"

namespace portal {

/// What a person must type before a large payment is saved.
struct TypedConfirmation
{
    QString prompt;
    std::optional<Money> amount;
    QString idEnding; ///< or other text, where there is no one amount to type

    bool isMetBy(const QString &typed) const;
};

/// Checks a store's limit as a person typed it, and gives the spelling to store.
Result<QString> parseConfirmLimit(const QString &text);

/// Nothing where the payment is within the limit.
std::optional<TypedConfirmation> typedConfirmationFor(const Intent &intent, const QString &limit);

/// For many payments at once. `prompt` takes the count as %1.
TypedConfirmation typedConfirmationForCount(qint64 count, const QString &prompt);

} // namespace portal
