#pragma once

#include "core/base/Result.h"
#include "core/batches/BatchColumns.h"
#include "core/domain/operation/Action.h"
#include "core/domain/store/StoreProfile.h"

namespace portal {

class Database;

/// What people have said about the columns of one store's batches of one action, by the files'
/// headings.
class ColumnMemory final
{
public:
    ColumnMemory(Database &database, StoreId store, Action action);

    Result<void> remember(const BatchColumns &columns);

    /// The earlier answers that none of today's replaces. A column that is used or checked by its
    /// heading is not ignored again, or "Amount" and "Total" would stop counting for ever.
    Result<ColumnAnswers> answersFor(const BatchColumns &columns);

private:
    QVariantList keyOf(const BatchColumns &columns) const;

    Database &m_database;
    StoreId m_store;
    Action m_action;
};

} // namespace portal
