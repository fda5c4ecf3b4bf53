#include "core/services/batches/BatchService.h"

#include "core/base/Text.h"
#include "core/batches/BatchRecords.h"
#include "core/session/Session.h"
#include "core/sheets/EntryCells.h"
#include "core/text/BatchText.h"
#include "core/text/OperationText.h"
#include "core/text/TallyText.h"

namespace portal {
namespace {

QStringList resultsHeading()
{
    return QStringList{"row", "as_written", "verdict", "result", "message"} + entryHeading();
}

std::optional<Step> ifAllowed(const RuleResult<Step> &step)
{
    return step ? std::optional(*step) : std::nullopt;
}

} // namespace

BatchService::BatchService(Session &session, OpenStore &store) : m_session(session), m_store(store)
{}

Result<QList<Batch>> BatchService::latest(int limit)
{
    return m_session.journal().expireLeases(m_store.profile().id).and_then([&] {
        return records().latest(limit, now());
    });
}

Result<Batch> BatchService::batch(BatchId id)
{
    return m_session.journal().expireLeases(m_store.profile().id).and_then([&] {
        return records().byId(id, now());
    });
}

Result<QList<Trouble>> BatchService::troubles(BatchId id)
{
    constexpr int limit = 200;
    QList<Trouble> found;
    return records()
        .troubledOperations(id, limit)
        .and_then([&](const QList<Operation> &operations) {
            for (const Operation &operation : operations) {
                found.append({titleOf(operation), operationStatus(operation), operation});
            }
            return records().problemRows(id, limit);
        })
        .map([&](const QList<BatchRow> &rows) {
            for (const BatchRow &row : rows) {
                const Status status = verdictStatus(row.verdict);
                found.append({Tr::tr("Row %1: %2").arg(QString::number(row.number), row.label()),
                              {status.label, status.tone, row.message}});
            }
            return found;
        });
}

Result<Batch> BatchService::setPaused(BatchId id, bool paused)
{
    const auto rule = [&](const Operation &operation) {
        return operation.paused == paused
                   ? std::nullopt
                   : ifAllowed(pausedOrResumed(operation, paused, m_session.options().actor));
    };
    return batch(id)
        .and_then([&](const Batch &) { return m_session.journal().changeBatch(id, rule); })
        .and_then([&] {
            m_session.log().noteBatch(id, paused ? EventKind::Paused : EventKind::Resumed);
            return batch(id);
        });
}

Result<Batch> BatchService::stop(BatchId id)
{
    const auto rule = [&](const Operation &operation) {
        return operation.stopped
                   ? std::nullopt
                   : std::optional(stopped(operation, m_session.options().actor, now()));
    };
    const auto stopWhole = [&](Sql &) {
        return records().markStopped(id, now()).and_then(
            [&] { return m_session.journal().changeBatch(id, rule); });
    };
    return batch(id).and_then([&](const Batch &found) -> Result<Batch> {
        if (found.unsettled.total() == 0) {
            return found;
        }
        return m_session.outbox().write(stopWhole).and_then([&] {
            m_session.log().noteBatch(id, EventKind::Withdrawn);
            return batch(id);
        });
    });
}

Result<void> BatchService::forEachRow(BatchId id, const Visit &visit)
{
    const auto takePage = [&](const QList<BatchRow> &rows) {
        QList<OrderId> ready;
        for (const BatchRow &row : rows) {
            if (row.verdict == Verdict::Ready) {
                ready << row.orderId;
            }
        }
        QHash<QString, BookEntry> entries;
        return m_store.operations.ofOrders(ready)
            .and_then([&](const QHash<QString, QList<Operation>> &byOrder) {
                QList<Operation> own;
                for (const QList<Operation> &operations : byOrder) {
                    std::ranges::copy_if(operations, std::back_inserter(own),
                                         [id](const Operation &each) { return each.batch == id; });
                }
                return m_store.books().forEach(
                    own, [&](const BookEntry &entry, const std::optional<Order> &) {
                        entries.insert(entry.operation.orderId.text(), entry);
                    });
            })
            .map([&] {
                for (const BatchRow &row : rows) {
                    const bool isOwn =
                        row.verdict == Verdict::Ready && entries.contains(row.orderId.text());
                    visit(row, isOwn ? std::optional(entries[row.orderId.text()]) : std::nullopt);
                }
            });
    };
    return m_session.journal()
        .unpackAll()
        .and_then([&] { return records().byId(id, now()); })
        .and_then([&](const Batch &) { return records().forEachPage(id, takePage); });
}

Result<QMap<Tally, Sums>> BatchService::amounts(BatchId id, const Visit &visit)
{
    QMap<Tally, Sums> sums;
    const auto add = [&](const BatchRow &row, const std::optional<BookEntry> &entry) {
        if (visit) {
            visit(row, entry);
        }
        if (entry) {
            addTo(sums[entry->tally], amountOf(entry->operation));
        }
    };
    return forEachRow(id, add).map([&] { return sums; });
}

Result<void> BatchService::checkResultsTarget(const SheetTarget &target)
{
    return checkSheetTarget(target, resultsHeading());
}

Result<qint64> BatchService::writeResults(BatchId id, const SheetTarget &target)
{
    const QStringList heading = resultsHeading();
    return writeSheet(target, heading, [&](const AddRow &add) {
        return forEachRow(id, [&](const BatchRow &row, const std::optional<BookEntry> &entry) {
            Status result{verdictStatus(row.verdict).label, {}, row.message};
            if (entry) {
                result = operationStatus(entry->operation);
            } else if (row.verdict == Verdict::Ready) {
                result = {Tr::tr("Asked for again"),
                          {},
                          Tr::tr("It was refused or taken back in this batch, and has been asked "
                                 "for again since.")};
            }
            Cells cells{qint64(row.number), row.text, nameOf(row.verdict), result.label,
                        result.explanation};
            cells << (entry ? cellsOf(*entry) : Cells{row.orderNumber, row.orderId.text()});
            cells.resize(heading.size());
            add(cells);
        });
    });
}

BatchRecords BatchService::records() const
{
    return {m_session.outbox(), m_store.profile().id};
}

Instant BatchService::now() const
{
    return m_session.environment().clock.now();
}

Confirmation confirmationForStopping(const Batch &batch)
{
    return {
        .question = Tr::tr("Stop batch %1?").arg(qint64(batch.id)),
        .facts = {{Tr::tr("From"), batch.source},
                  {Tr::tr("If you stop"),
                   Tr::tr(
                       "All that has not been sent is taken back. What has gone through stays.")},
                  {Tr::tr("If a reply was lost"),
                   Tr::tr("That order is read, and not sent again. If the store does not show it "
                          "as done, it waits for you in the outbox.")},
                  {Tr::tr("To go on later"), Tr::tr("Import the same list again.")}},
        .button = Tr::tr("Stop, and take back the rest")};
}

QList<LabelledText> linesOf(const QMap<Tally, Sums> &amounts)
{
    QList<LabelledText> lines;
    for (const auto &[tally, sums] : amounts.asKeyValueRange()) {
        lines.append({toText(tally), toText(sums)});
    }
    return lines;
}

} // namespace portal
