#pragma once

#include "core/domain/order/OrderSearch.h"
#include "core/orders/OrderExport.h"
#include "core/sheets/SheetSource.h"

namespace portal {

class Session;
struct OpenStore;

struct ImportRequest
{
    SheetSource source;
    ExportChoices choices;
    std::optional<QDate>
        day; ///< when the store made the export; by default, when the file was saved
    /// Each "WORD=STAGE", which the store keeps. With the stage "unknown", its orders are blocked.
    QStringList statuses;
};

/// A status or a heading whose meaning a person must give, or has given.
struct ExportWord
{
    QString word;
    QString place; ///< where in the file it stands
    std::optional<OrderStage> stage;
};

struct ImportSummary
{
    QStringList columnChoices;
    ExportColumns columns;
    QString question; ///< while there is one, nothing can be imported
    Instant exportedAt;
    qint64 orders = 0;
    std::optional<Order> sample;
    QList<SkippedRow> skipped;
    QList<ExportWord> words;
    QStringList notes; ///< what was left unread
};

/// Fills the local copy from an order export, for a store with no order reads. Both can take
/// seconds, so a window asks for them aside.
class OrderImportService final
{
public:
    OrderImportService(Session &session, OpenStore &store);

    /// Writes nothing.
    Result<ImportSummary> inspect(const ImportRequest &request);

    /// Writes every order that can be read, unless there is a question.
    Result<ImportSummary> run(const ImportRequest &request);

private:
    Result<ImportSummary> read(const ImportRequest &request, bool writes);
    Result<void> write(const OrderExport &found, const ImportRequest &request, Instant exportedAt);
    Result<QList<Order>> skippedOrdersOf(const OrderExport &found);
    Instant dateOf(const ImportRequest &request) const;
    QString questionAbout(Instant exportedAt, const CopyStatus &copy) const;

    Session &m_session;
    OpenStore &m_store;
};

/// "Row 7: It has no order id.", for the first few.
QStringList skippedLines(const ImportSummary &summary, int most);

} // namespace portal
