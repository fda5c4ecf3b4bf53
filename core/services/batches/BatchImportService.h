#pragma once

#include "core/batches/BatchPreview.h"
#include "core/services/actions/Consent.h"
#include "core/sheets/Layout.h"
#include "core/sheets/SheetSource.h"
#include "core/views/Confirmation.h"

namespace portal {

class Session;
struct OpenStore;

struct BatchRequest
{
    Action action = Action::Refund;
    SheetSource source;
    ColumnAnswers answers;
    int sequence = 1;         ///< which of each order's partial refunds the amounts are
    QString reason;           ///< if it is known already
    bool isSelection = false; ///< the orders were picked from a list, so no column is chosen
    bool restocks = false;

    /// With a `sku`, it is for each order's units of that item alone.
    static BatchRequest ofOrders(Action action, const QList<OrderId> &orders,
                                 const QString &sku = {});

    /// The sheets to choose from, also where the one that was read cannot be used. It reads the
    /// file.
    QStringList sheetNames() const;
};

/// Refunds or cancels many orders, as far as saving them. Needs no network.
class BatchImportService final
{
public:
    BatchImportService(Session &session, OpenStore &store);

    /// Saves nothing. It can take seconds, so a window asks for it aside.
    Result<BatchPreview> preview(const BatchRequest &request);

    /// Saves exactly the rows that are ready, or nothing. No process sends them during `hold`.
    /// What was said about the columns is remembered for files with the same headings. A large
    /// batch is left for Journal::unpackAll().
    Result<BatchId> save(const BatchPreview &preview, const Consent &consent, const QString &reason,
                         const QString &note, Duration hold = {});

private:
    Session &m_session;
    OpenStore &m_store;
};

/// Its typed confirmation is the number of orders.
Confirmation confirmationFor(const BatchPreview &preview);

/// "412 ready, 480 duplicate, 8 blocked".
QString verdictsText(const BatchPreview &preview);

/// The offer to pay the file under `furtherSequence`.
QString furtherRefundText(const BatchPreview &preview);

/// The ready orders whose items only the store can tell; none if there are too many to ask for.
QList<OrderId> ordersToLookUp(const BatchPreview &preview);

} // namespace portal
