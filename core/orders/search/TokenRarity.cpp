#include "core/orders/search/TokenRarity.h"

#include "core/orders/search/SearchText.h"

namespace portal {

void TokenRarity::update(Sql &sql)
{
    constexpr int sampleSize = 400;
    const qint64 tableSize = sql.value("SELECT order_count FROM sync").toLongLong();
    if (tableSize <= 2 * m_tableSize) {
        return;
    }
    // Ids come in no order, so the first by id are from all over the table.
    const QList<Record> sample =
        sql.rows("SELECT search_text FROM orders ORDER BY id LIMIT ?", {sampleSize});
    m_tableSize = tableSize;
    m_sampleSize = sample.size();
    m_counts.clear();
    for (const Record &row : sample) {
        QStringList tokens =
            indexTokensOf(row.value(0).toString(), {}).split(' ', Qt::SkipEmptyParts);
        tokens.removeDuplicates();
        for (const QString &token : std::as_const(tokens)) {
            ++m_counts[token];
        }
    }
}

QStringList TokenRarity::telling(QStringList tokens) const
{
    constexpr qsizetype mostTokens = 7;
    constexpr int commonPercent = 15;
    const auto countOf = [this](const QString &token) { return m_counts.value(token); };
    std::ranges::stable_sort(tokens, {}, countOf);
    const qsizetype rare = std::ranges::count_if(tokens, [&](const QString &token) {
        return countOf(token) * qint64(100) <= m_sampleSize * commonPercent;
    });
    return tokens.mid(0, std::clamp<qsizetype>(rare, 1, mostTokens));
}

} // namespace portal
