#pragma once

#include "core/domain/order/OrderSearch.h"

/// How an order is made findable. Its search text is a line of folded words, and the index holds
/// each run of three characters in them. So the index narrows any part of a word to a few
/// candidates, and the text confirms them. FTS5's own trigram tokenizer would do the same, but
/// finds nothing for the first two letters typed, nor for a Japanese name of two characters.
namespace portal {

/// Stands for the decimal point in the text, so that an amount matches only amounts.
inline constexpr QChar amountPoint(u'·');

/// Each word has a space before it and after it.
QString searchTextOf(const Order &order);

/// Digits alone, without the zeros that are dialled before a number.
QString phoneDigitsOf(QString phone);

/// What the index holds whole: the order's groups, its SKUs, and the ids that people paste. Runs of
/// three characters of those would only bloat it. Each has a space before it and after it.
QString labelsOf(const Order &order);
QString labelOf(OrderGroup group);
/// An order whose items are not known has that of the empty SKU.
QString labelOfSku(const QString &sku);
/// The same however the id is spaced. Empty for text that is too short to be one.
QString labelOfId(const QString &id);

/// What the index holds for an order, separated by spaces.
QString indexTokensOf(const QString &searchText, const QString &labels);

/// A piece of search text to look for, and the tokens of every order that has it.
struct Needle
{
    QString text;
    QStringList tokens;
};

Needle needleAtWordStart(const QString &word);

/// Anywhere in a word. One or two letters would be in nearly every order, so they match only at
/// the start of one, unless their script is written without spaces.
Needle needleAnywhere(const QString &word);

} // namespace portal
