#pragma once

#include "core/domain/books/Batch.h"
#include "core/storage/Sql.h"

/// A saved batch's rows, until they have become operations. Making 100,000 operations takes
/// seconds, and nothing else could be saved during a transaction that long. Packed, they commit at
/// once, and Journal unpacks them a page at a time.
namespace portal::packed {

/// A single refund may have to wait while one page is unpacked.
inline constexpr qsizetype rowsPerPage = 100;

/// What the operations of a batch have in common.
struct Terms
{
    Intent shared;
    bool restocks = false;
    Instant savedAt;
    Duration hold{}; ///< no process sends them for so long
};

struct Page
{
    qint64 firstPlace = 0;
    qint64 readyRows = 0;
    QByteArray orders;
    QByteArray rows;
};

struct UnpackedPage
{
    Terms terms;
    qint64 firstPlace = 0;
    QList<BatchRow> rows;
    QList<Intent> intents; ///< one for each ready row
};

Page pack(qint64 firstPlace, const QList<RequestRow> &rows);
void add(Sql &sql, const Terms &terms, const QList<Page> &pages);

/// The oldest of any store.
std::optional<UnpackedPage> firstPage(Sql &sql);
/// One that may have the order. Now and then it has not, and another has.
std::optional<UnpackedPage> pageWith(Sql &sql, StoreId store, const OrderId &order);

/// False if another connection has done so first.
bool remove(Sql &sql, const UnpackedPage &page);

/// Stores the rows. `lost` of them were ready, and got no operation.
void keepRows(Sql &sql, const UnpackedPage &page, qint64 lost);

bool hasAny(Sql &sql);
qint64 readyRows(Sql &sql);
qint64 readyRows(Sql &sql, StoreId store);
qint64 readyRows(Sql &sql, BatchId batch);

} // namespace portal::packed
