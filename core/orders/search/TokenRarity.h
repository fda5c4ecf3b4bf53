#pragma once

#include "core/storage/Sql.h"

#include <QHash>

namespace portal {

/// Knows roughly which tokens are in most orders, from a sample. Asking the index for one of those
/// means reading a list as long as the table, and rules almost nothing out.
class TokenRarity final
{
public:
    /// Takes a new sample if the table has grown much since the last.
    void update(Sql &sql);

    /// The few of `tokens` that are worth asking for; never none. Leaving tokens out changes only
    /// the speed, since every candidate is confirmed.
    QStringList telling(QStringList tokens) const;

private:
    QHash<QString, int> m_counts;
    qint64 m_sampleSize = 0;
    qint64 m_tableSize = 0;
};

} // namespace portal
