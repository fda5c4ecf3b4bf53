#pragma once

#include "core/domain/order/Note.h"
#include "core/domain/store/StoreProfile.h"
#include "core/storage/Database.h"

namespace portal {

/// What people have written about one store's orders.
class NoteTable final
{
public:
    NoteTable(Database &database, StoreId store) : m_database(database), m_store(store) {}

    Result<void> add(const OrderNote &note);
    /// Oldest first.
    Result<QList<OrderNote>> ofOrder(const OrderId &order);

    /// The orders with a note that has this reference, as "T-1042", by itself and not within a
    /// longer one. An operation's note counts too. Text with no digit finds none.
    Result<QList<OrderId>> ordersMentioning(const QString &reference);

private:
    Database &m_database;
    StoreId m_store;
};

} // namespace portal
