#include "core/text/TypedConfirmation.h"

#include "core/base/Text.h"
#include "core/text/TypedAmount.h"
#include "core/text/TypedLimits.h"

#include <QMap>
#include <QRegularExpression>

namespace portal {
namespace {

qint64 inMinorUnits(qint64 hundredths, int digits)
{
    for (int digit = 0; digit < digits; ++digit) {
        hundredths *= 10;
    }
    return hundredths / 100;
}

} // namespace

bool TypedConfirmation::isMetBy(const QString &typed) const
{
    if (!amount) {
        return typed.trimmed().compare(idEnding, Qt::CaseInsensitive) == 0;
    }
    return readingsOfAmount(typed, minorDigits(amount->currency).value_or(0))
        .contains(amount->minor);
}

Result<QString> parseConfirmLimit(const QString &text)
{
    return limitsIn(text).map(limitsText);
}

std::optional<TypedConfirmation> typedConfirmationFor(const Intent &intent, const QString &limit)
{
    // A limit that cannot be read holds everything back, rather than nothing.
    const Limits limits = limitsIn(limit).value_or(Limits{{{}, 0}});
    const std::optional<Money> &amount = intent.expectation.amount;
    if (limits.isEmpty() || (amount && amount->minor == 0)) {
        return std::nullopt;
    }
    const std::optional<int> digits = amount ? minorDigits(amount->currency) : std::nullopt;
    if (!digits) {
        const QString ending = intent.orderId.text().right(4).trimmed();
        return TypedConfirmation{.prompt =
                                     Tr::tr("The amount may be large. Type %1, the end of the "
                                            "order's id, to confirm")
                                         .arg(ending),
                                 .idEnding = ending};
    }
    const auto applies =
        limits.constFind(limits.contains(amount->currency) ? amount->currency : QString());
    if (applies == limits.constEnd() || amount->minor <= inMinorUnits(*applies, *digits)) {
        return std::nullopt;
    }
    return TypedConfirmation{
        Tr::tr("This is a large amount. Type %1 to confirm").arg(toText(*amount)), amount};
}

TypedConfirmation typedConfirmationForCount(qint64 count, const QString &prompt)
{
    return {.prompt = prompt.arg(count), .idEnding = QString::number(count)};
}

} // namespace portal
