#pragma once

#include "core/base/Money.h"
#include "core/base/Result.h"
#include "core/text/TypedAmount.h"

#include <QList>

/// What a cell says, however a person or a spreadsheet has spelt it. A failure names the cause.
namespace portal {

/// An order's number as "1001" or "#1001", or its id. It fails for what a spreadsheet has mangled.
Result<QString> referenceIn(const QString &cell);

/// One word with a digit or an underscore in it, as a number or an id is and a title is not.
bool looksLikeReference(const QString &cell);

bool hasDigit(const QString &cell);
/// It has a digit other than zero.
bool isAboveZero(const QString &cell);

/// Digits and no letters, as a number, an amount or a date has.
bool isFigure(const QString &cell);

bool looksLikeUuid(const QString &cell);

/// The ISO code that the cell gives, alone or beside an amount; empty if none. "$" names none.
QString currencyIn(const QString &cell);

/// Whether what the cell says about its currency, if anything, fits this one.
bool fitsCurrency(const QString &cell, const QString &currency);

/// Learns from a file's amounts which mark it uses for decimals.
class DecimalMarkFinder final
{
public:
    void take(const QString &cell);
    /// Nothing where no cell shows it, or cells disagree.
    std::optional<DecimalMark> mark() const;

private:
    bool m_sawPoint = false;
    bool m_sawComma = false;
};

/// Every amount of that currency that the cell can mean. Zeros beyond its places are passed over.
QList<Money> amountsIn(const QString &cell, const QString &currency,
                       std::optional<DecimalMark> mark);

/// The same, for a column that counts in minor units.
QList<Money> minorAmountsIn(const QString &cell, const QString &currency);

/// The address in "ana@example.test", "Ana <ana@example.test>" or "mailto:ana@example.test".
QString emailIn(const QString &cell);

/// Why a cell such as "1,234" cannot be read with certainty; empty for one that can.
QString ambiguityOf(const QString &cell, std::optional<DecimalMark> mark);

} // namespace portal
