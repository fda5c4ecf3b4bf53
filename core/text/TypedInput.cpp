#include "core/text/TypedInput.h"

#include "core/base/Text.h"
#include "core/domain/order/Labels.h"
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
    const QString bare = markedOrderId(text).value_or(text.trimmed());
    if (const std::optional<OrderId> id = OrderId::fromStore(bare);
        id && rule.pattern.match(bare).hasMatch()) {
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

std::optional<QString> markedOrderId(const QString &text)
{
    static const QRegularExpression id(R"(\A\s*id:([0-9]+)\s*\z)",
                                       QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = id.match(text);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString referenceTo(const OrderId &id)
{
    return typedOrderNumber(id.text()) == id.text() ? "id:" + id.text() : id.text();
}

Result<Order> orderMeantBy(const QString &reference, const QList<Order> &named,
                           const OrderIdRule &rule)
{
    const Order &first = named.first();
    if (named.size() == 1 && rule.isDigits && reference == first.id.text()
        && reference != first.number) {
        return failure(ErrorCode::Refused, Tr::tr("The local copy has no order #%1. If you mean "
                                                  "order %2, whose id that is, write %3.")
                                               .arg(reference, orderLabel(first.number, first.id),
                                                    referenceTo(first.id)));
    }
    if (named.size() == 1) {
        return first;
    }
    constexpr qsizetype mostNamed = 5;
    QStringList choices;
    for (const Order &order : named.mid(0, mostNamed)) {
        choices << QString("%1 (%2)").arg(
            referenceTo(order.id),
            (orderLabel(order.number, order.id) + ' ' + order.customerName).trimmed());
    }
    return failure(
        ErrorCode::Refused,
        Tr::tr("\"%1\" could mean %2 different orders. Give the id of the one you mean: %3.")
            .arg(reference, QString::number(named.size()), choices.join(", ")));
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
