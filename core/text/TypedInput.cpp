#include "core/text/TypedInput.h"

#include "core/base/Text.h"
#include "core/text/MessageText.h"

#include <QRegularExpression>

namespace portal {

Result<OrderId> typedOrderId(const QString &text, const OrderIdRule &rule)
{
    if (typedOrderNumber(text)) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("That is an order's number. Its id is needed here; copy it from the store."));
    }
    if (const std::optional<OrderId> id = OrderId::fromStore(text.trimmed());
        id && rule.pattern.match(text.trimmed()).hasMatch()) {
        return *id;
    }
    return failure(ErrorCode::InvalidInput,
                   Tr::tr("\"%1\" is not an order id or number. %2 Copy it from the store again.")
                       .arg(clipped(text, 60), toText(rule.description)));
}

std::optional<QString> typedOrderNumber(const QString &text)
{
    static const QRegularExpression number(R"(\A\s*(?:order(?=[\s#]))?\s*#?\s*([0-9]+)\s*\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = number.match(text);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

Result<void> checkSequence(int sequence)
{
    if (sequence < 1 || sequence > highestSequence) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("A sequence number is a whole number from 1 to %1.").arg(highestSequence));
    }
    return {};
}

Result<CatalogInput> checkedCatalogInput(Action action, const CatalogInput &typed)
{
    static const QRegularExpression slug(R"(\A[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,127}\z)");
    static const QRegularExpression line(R"(\A[^\p{Cc}\p{Zl}\p{Zp}]{1,255}\z)");
    constexpr qint64 highestPrice = 1'000'000'000'000;
    const auto invalid = [](const QString &rule) { return failure(ErrorCode::InvalidInput, rule); };
    const CatalogInput input{typed.slug.trimmed(), typed.name.trimmed(), typed.sku.trimmed(),
                             typed.priceMinor};
    if (!slug.match(input.slug).hasMatch()) {
        return invalid(Tr::tr("A slug is one word of up to 128 letters, digits, - _ or ., as in "
                              "blue-mug, and starts with a letter or digit."));
    }
    if (action != Action::AddVariant) {
        return line.match(input.name).hasMatch()
                   ? Result<CatalogInput>(input)
                   : invalid(Tr::tr("A name is one line of 1 to 255 characters."));
    }
    if (!line.match(input.sku).hasMatch()) {
        return invalid(Tr::tr("A SKU is one line of 1 to 255 characters."));
    }
    if (input.priceMinor < 0 || input.priceMinor > highestPrice) {
        return invalid(Tr::tr("A price is a whole number of minor units from 0 to %1: 1250 for "
                              "$12.50.")
                           .arg(highestPrice));
    }
    return input;
}

} // namespace portal
