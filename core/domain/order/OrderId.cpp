#include "core/domain/order/OrderId.h"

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

} // namespace portal
