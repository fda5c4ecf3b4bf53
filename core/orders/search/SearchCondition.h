#pragma once

#include "core/orders/search/TokenRarity.h"

namespace portal {

/// What a row must satisfy, in two forms. Typed text reaches SQLite only as quoted tokens and bound
/// values, so none of it is syntax.
struct SearchCondition
{
    QString match;        ///< for the index, which suggests candidates; empty if anything goes
    QString sql = "true"; ///< for the table, which confirms them
    QVariantList values;
};

/// For one of the labels in SearchText.h.
SearchCondition havingLabel(const QString &label);

/// Parts that let anything through are left out.
SearchCondition allOf(QList<SearchCondition> parts);

/// Reads what a person typed. Where figures could be a phone number, an amount or separate words,
/// any of those readings may match.
SearchCondition conditionFor(const QString &typed, const TokenRarity &rarity);

} // namespace portal
