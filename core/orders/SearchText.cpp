#include "core/orders/SearchText.h"

#include <QRegularExpression>

namespace portal {
namespace {

/// Without letter case and accents.
QString folded(const QString &text)
{
    static const QRegularExpression marks(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_KD).remove(marks).toCaseFolded();
}

QString digitsOf(QString text)
{
    static const QRegularExpression other("[^0-9]");
    return text.remove(other);
}

} // namespace

QString searchTextOf(const Order &order)
{
    const QString total = order.total ? toDecimalText(*order.total) : QString();
    return folded(QStringList{'#' + order.number, order.customerName, order.customerEmail,
                              order.customerPhone, digitsOf(order.customerPhone), order.cardLast4,
                              total, QString(total).replace('.', ',')}
                      .join('\n'));
}

QStringList searchWordsOf(const QString &query)
{
    if (const std::optional<QString> number = typedOrderNumber(query)) {
        return {query.contains('#') ? '#' + *number : *number};
    }
    static const QRegularExpression phone(R"(\A\+?[0-9 ()-]{7,}\z)");
    if (phone.match(query.trimmed()).hasMatch() && !digitsOf(query).isEmpty()) {
        return {digitsOf(query)};
    }
    return folded(query).simplified().split(' ', Qt::SkipEmptyParts);
}

} // namespace portal
