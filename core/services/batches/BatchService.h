#pragma once

#include "core/domain/books/Batch.h"
#include "core/domain/books/Tally.h"
#include "core/sheets/SheetWriter.h"
#include "core/text/BatchText.h"
#include "core/views/Confirmation.h"

namespace portal {

class BatchRecords;
class Session;
struct OpenStore;

/// Shows a store's batches, and pauses, resumes or stops one.
class BatchService final
{
public:
    /// A row, with its operation if that is still this batch's.
    using Visit = std::function<void(const BatchRow &, const std::optional<BookEntry> &)>;

    BatchService(Session &session, OpenStore &store);

    /// Newest first.
    Result<QList<Batch>> latest(int limit);
    Result<Batch> batch(BatchId id);

    /// The first of what a person should look at: operations in review or refused, then rows.
    Result<QList<Trouble>> troubles(BatchId id);

    Result<Batch> setPaused(BatchId id, bool paused);

    /// Takes back what cannot have reached the store. What is in flight is taken back if its reply
    /// shows the same. Nothing more is sent: what is in doubt is only read.
    Result<Batch> stop(BatchId id);

    // These read all of a batch, so a window asks for them aside.
    /// `visit` is shown each row on the way.
    Result<QMap<Tally, Sums>> amounts(BatchId id, const Visit &visit = {});
    /// A .csv or .xlsx file with a row for each of the batch's own. Returns their number.
    Result<qint64> writeResults(BatchId id, const SheetTarget &target);
    /// Whether that could write there, for asking before anything is paid.
    static Result<void> checkResultsTarget(const SheetTarget &target);

private:
    Result<void> forEachRow(BatchId id, const Visit &visit);
    BatchRecords records() const;
    Instant now() const;

    Session &m_session;
    OpenStore &m_store;
};

Confirmation confirmationForStopping(const Batch &batch);

QList<LabelledText> linesOf(const QMap<Tally, Sums> &amounts);

} // namespace portal
