#pragma once

#include "core/base/Money.h"
#include "core/base/Result.h"
#include "core/text/TypedAmount.h"

namespace portal {

/// Whether `text` is the currency's code, or a sign that is written for it.
bool isSignOf(const QString &text, const QString &currency);

/// An amount that a person has typed or put in a cell, to be paid exactly. It fails, with the
/// cause, for one that is not above zero, is finer than the currency, or could mean two things.
/// `charged` gives the currency. `mark` is the one that the writer is known to use for decimals.
Result<Money> amountToPay(const QString &text, const Money &charged,
                          std::optional<DecimalMark> mark);

/// The same, for what a person has typed. `habit` is the mark that is usual where they work, which
/// is too weak a sign to tell 1,250 euros from 1.25.
Result<Money> typedAmountToPay(const QString &text, const Money &charged, DecimalMark habit);

/// The same, for a count of minor units.
Result<Money> minorAmountToPay(const QString &text, const Money &charged);

} // namespace portal
