#include "core/domain/order/OrderId.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace portal {

OrderId::OrderId(const QString &text)
{
    // A UUID in two letter cases would give one order two keys.
    static const QRegularExpression uuid(R"(\A[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    m_text = uuid.match(text).hasMatch() ? text.toLower() : text;
}

std::optional<OrderId> OrderId::fromStore(const QString &text)
{
    constexpr qsizetype longest = 512;
    if (text.trimmed().isEmpty() || text.size() > longest || text == "." || text == "..") {
        return std::nullopt;
    }
    return OrderId(text);
}

Result<OrderId> OrderId::fromTyped(const QString &text)
{
    static const QRegularExpression allowed(R"(\A[A-Za-z0-9_-]{1,128}\z)");
    if (typedOrderNumber(text)) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("That is an order's number. Its id is needed here; copy it from the store."));
    }
    if (!allowed.match(text.trimmed()).hasMatch()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("\"%1\" is not an order id or number. An id is 1 to 128 letters, "
                              "digits, - or _, and not digits alone. Copy it from the store again.")
                           .arg(clipped(text, 60)));
    }
    return OrderId(text.trimmed());
}

std::optional<QString> typedOrderNumber(const QString &text)
{
    static const QRegularExpression number(R"(\A\s*(?:order(?=[\s#]))?\s*#?\s*([0-9]+)\s*\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = number.match(text);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

} // namespace portal
