#pragma once

#include "core/batches/BatchColumns.h"
#include "core/domain/Action.h"
#include "core/domain/Result.h"
#include "core/domain/StoreProfile.h"

namespace portal {

class Database;

/// What people have said about the columns of one store's batches of one action, by the files'
/// headings.
class ColumnMemory final
{
public:
    ColumnMemory(Database &database, StoreId store, Action action);

    Result<void> remember(const BatchColumns &columns);

    /// The earlier answers to what these columns leave open. They never override what is evident,
    /// so that ignoring an "Amount" once does not pay whole orders ever after.
    Result<ColumnAnswers> answersFor(const BatchColumns &columns);

private:
    QVariantList keyOf(const BatchColumns &columns) const;

    Database &m_database;
    StoreId m_store;
    Action m_action;
};

} // namespace portal
