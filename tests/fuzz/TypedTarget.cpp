#include "core/domain/message/Message.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/sheets/AmountToPay.h"
#include "core/sheets/CellDates.h"
#include "core/sheets/CellValues.h"
#include "core/text/MessageText.h"
#include "core/text/TimeText.h"
#include "core/text/TypedInput.h"
#include "core/text/TypedLimits.h"
#include "tests/fuzz/Targets.h"

namespace portal::test {
namespace {

QString significantDigitsOf(const QString &text)
{
    static const QRegularExpression zerosAtTheEnds(R"(\A0+|0+\z)");
    QString digits;
    for (const QChar character : text.normalized(QString::NormalizationForm_KC)) {
        digits += character.isDigit() ? QString::number(character.digitValue()) : QString();
    }
    return digits.remove(zerosAtTheEnds);
}

QString brokenByAmount(const QString &text, const Money &charged)
{
    for (const Result<Money> &amount :
         {amountToPay(text, charged, {}), amountToPay(text, charged, DecimalMark::Comma),
          typedAmountToPay(text, charged, DecimalMark::Point), minorAmountToPay(text, charged)}) {
        if (!amount) {
            continue;
        }
        if (amount->minor <= 0 || amount->currency != charged.currency) {
            return "an amount to pay is not above zero, or in another currency";
        }
        if (significantDigitsOf(text) != significantDigitsOf(QString::number(amount->minor))) {
            return "an amount to pay has other digits than were typed";
        }
        if (fromDecimalText(toDecimalText(*amount), charged.currency).value_or(*amount)
            != *amount) {
            return "an amount changes when it is written and read";
        }
    }
    std::ignore = amountsIn(text, charged.currency, {});
    return {};
}

QString brokenByMarker(const QString &text)
{
    const OrderId order = OrderId::fromStore("ord_1").value();
    for (const QString &key : {refundKeyIn(text, order), markerIn(text, order).key}) {
        if (!text.contains(key)) {
            return "a key is found that the text lacks";
        }
    }
    std::ignore = refundItemsIn(text, refundKeyIn(text, order));
    std::ignore = orderIdInKey(text);
    if (const std::optional<OrderId> id = OrderId::fromStore(text)) {
        const Intent intent = partialRefundIntent({}, *id, 2, {{500, "USD"}, {}, {{"item_1", 3}}});
        if (refundKeyIn(refundNoteFor(intent), *id) != intent.key) {
            return "a refund's own note does not give its key back";
        }
        if (refundItemsIn(refundNoteFor(intent), intent.key) != refundInputOf(intent).items) {
            return "a refund's own note does not give its items back";
        }
    }
    return {};
}

} // namespace

QString fuzzTyped(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    QString broken = brokenByMarker(text);
    for (const char *currency : {"USD", "JPY", "KWD"}) {
        broken += brokenByAmount(text, {500'000, currency});
    }
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst}) {
        if (const std::optional<Instant> time = timeIn(text, order, zoneOfHeading(text));
            time && (fromIsoText(toIsoText(*time)) != time || fullTimeText(*time).isEmpty())) {
            broken += "a date is read that cannot be written";
        }
    }
    if (const Result<Limits> limits = limitsIn(text);
        limits && limitsIn(limitsText(*limits)).map(limitsText) != limitsText(*limits)) {
        broken += "a limit changes when it is saved";
    }
    std::ignore = typedOrderId(text, {});
    std::ignore = toText(Message::fromJson(text));
    return broken;
}

} // namespace portal::test
