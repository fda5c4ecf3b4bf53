#include "core/services/reports/ReportService.h"

#include "core/base/Text.h"
#include "core/domain/order/Labels.h"
#include "core/domain/rules/OrderRules.h"
#include "core/reports/Books.h"
#include "core/session/OpenStore.h"
#include "core/session/Session.h"
#include "core/sheets/EntryCells.h"
#include "core/text/MessageText.h"
#include "core/text/TallyText.h"
#include "core/text/TeamText.h"
#include "core/text/TimeText.h"

#include <QDir>

namespace portal {

namespace {

QStringList differencesHeading()
{
    return {"difference", "order_number", "order_id", "here",   "there",
            "charged",    "currency",     "key",      "message"};
}

} // namespace

Result<Report> ReportService::totals(const DayRange &days)
{
    Report report;
    const auto takeOthers = [&](QList<Order> page) {
        page.removeIf(std::not_fn(hasRefund));
        QList<OrderId> ids;
        std::ranges::transform(page, std::back_inserter(ids), &Order::id);
        return m_store.operations.ofOrders(ids).map(
            [&](const QHash<QString, QList<Operation>> &ours) {
                for (const Order &order : std::as_const(page)) {
                    report.addOthers(order, ours.value(order.id.text()), days);
                }
            });
    };
    return m_store.books()
        .forEach(days, [&](const BookEntry &entry,
                           const std::optional<Order> &order) { report.add(entry, order); })
        .and_then(
            [&] { return m_store.orders.forEachPage(takeOthers, OrderCache::Which::PaidBack); })
        .map([&] { return report; });
}

Result<Reconciliation> ReportService::reconcile(const DayRange &days)
{
    return m_store.sync.status().and_then([&](const CopyStatus &copy) -> Result<Reconciliation> {
        if (!copy.asOf()) {
            return failure(ErrorCode::StoreUnavailable,
                           copy.readsOffered ? Tr::tr("The store's orders have not been fetched "
                                                      "yet, so there is nothing to compare with.")
                                             : Tr::tr("This store offers no order reads. Import an "
                                                      "order export to compare with."));
        }
        return portal::reconcile(m_store.books(), days, copy);
    });
}

Result<qint64> ReportService::exportOperations(const SheetTarget &target, const DayRange &days)
{
    const QStringList teamHeading{"desk", "approved_by", "decided_by", "before_team"};
    return writeSheet(
        target, entryHeading() + teamHeading + detailsHeading(), [&](const AddRow &add) {
            return m_store.books().forEach(
                days, [&](BookEntry entry, const std::optional<Order> &order) {
                    const RefundDetails details = detailsOf(entry, order);
                    entry.operation.storeIds.refundId = details.refundId;
                    const Operation &operation = entry.operation;
                    const Cells teamCells{operation.desk, operation.approvedBy, entry.decidedBy,
                                          QString(operation.isBeforeTeam ? "yes" : "no")};
                    add(cellsOf(entry) + teamCells + cellsOf(details));
                });
        });
}

Result<qint64> ReportService::exportSteps(const SheetTarget &target, const DayRange &days)
{
    const QStringList heading{"key",         "order_number", "at",     "time_zone",
                              "actor",       "event",        "state",  "attempt",
                              "http_status", "request_id",   "message"};
    const auto number = [](std::optional<int> value) {
        return value ? Cell(qint64(*value)) : Cell();
    };
    return writeSheet(target, heading, [&, zone = timeZoneName()](const AddRow &add) {
        for (const TeamChange &change : m_session.team().roster().log) {
            if (days.holds(change.at)) {
                add({QString(), QString(), change.at, zone, change.actor, nameOf(change.kind),
                     Cell(), Cell(), Cell(), Cell(), toText(change)});
            }
        }
        const Result<QList<Erasure>> erased = m_session.outbox().read(
            [](Sql &sql) -> Result<QList<Erasure>> { return erasures::select(sql); });
        for (const Erasure &erasure : erased.value_or(QList<Erasure>())) {
            if (days.holds(erasure.at)) {
                add({QString(), QString(), erasure.at, zone, erasure.actor,
                     QString("customer_erased"), Cell(), Cell(), Cell(), Cell(),
                     Tr::tr("A customer's personal details were erased from %Ln order(s).", nullptr,
                            int(erasure.orderCount()))});
            }
        }
        const auto addSteps = [&](const Operation &operation) {
            return m_store.operations.history(operation).map([&](const QList<HistoryEntry> &lines) {
                for (const HistoryEntry &line : lines) {
                    add({operation.key, operation.orderNumber, line.at, zone, line.actor,
                         nameOf(line.kind), nameOf(line.state), number(line.attempt),
                         number(line.evidence.httpStatus), line.evidence.requestId,
                         toText(line.message)});
                }
                return lines.size();
            });
        };
        return m_store.operations.forEachPage(days, [&](const QList<Operation> &page) {
            return mapAll(page, addSteps).map([](const QList<qsizetype> &) {});
        });
    });
}

Result<qint64> ReportService::exportDifferences(const SheetTarget &target,
                                                const Reconciliation &found)
{
    return writeSheet(target, differencesHeading(), [&](const AddRow &add) -> Result<void> {
        for (const Difference &each : found.differences) {
            add({nameOf(each.kind), each.orderNumber, each.orderId.text(), cellOf(each.here),
                 cellOf(each.there), cellOf(each.charged), each.currency(), each.key,
                 each.message});
        }
        return {};
    });
}

Result<void> ReportService::checkDifferencesTarget(const SheetTarget &target)
{
    return checkSheetTarget(target, differencesHeading());
}

Status reconciliationStatus(const Reconciliation &found)
{
    const qint64 unchecked =
        std::ranges::count(found.differences, DifferenceKind::NotChecked, &Difference::kind);
    const qint64 count = found.differences.size() - unchecked;
    QStringList sentences{Tr::tr("Operations that agree with the store: %L1.").arg(found.agreeing)};
    if (found.agreeingWithoutAmount > 0) {
        sentences << Tr::tr("For %L1 of them, only the status could be compared.")
                         .arg(found.agreeingWithoutAmount);
    }
    sentences << Tr::tr("The store's orders are as of %1.").arg(fullTimeText(found.ordersAsOf));
    if (found.mayLackOrders) {
        sentences << Tr::tr("Some of them could not be fetched.");
    }
    const QString label =
        count == 0 ? Tr::tr("No differences") : Tr::tr("%Ln differences", nullptr, int(count));
    return {unchecked == 0 ? label : Tr::tr("%1; %L2 not checked").arg(label).arg(unchecked),
            found.differences.isEmpty() && !found.mayLackOrders ? Tone::Good : Tone::Attention,
            sentences.join(' ')};
}

QList<LabelledText> totalsOf(const Reconciliation &found)
{
    const auto text = [](const Sums &sums) {
        return sums.isEmpty() ? Tr::tr("nothing") : toText(sums);
    };
    QList<LabelledText> lines{{Tr::tr("Settled here"), text(found.here.value(Tally::Settled))}};
    for (const auto &[tally, sums] : found.here.asKeyValueRange()) {
        if (tally != Tally::Settled) {
            lines.append({toText(tally), text(sums)});
        }
    }
    lines.append({Tr::tr("Refunded in the store"), text(found.there)});
    using enum DifferenceKind;
    for (const DifferenceKind kind :
         {RefundedThereNotHere, DoneHereNotThere, DifferentAmount, PaidTwice}) {
        if (const Sums gap = found.gapOf(kind); !gap.isEmpty()) {
            lines.append({Tr::tr("Gap: %1").arg(differenceStatus(kind).label), toText(gap)});
        }
    }
    return lines;
}

QStringList cellsOf(const Difference &difference)
{
    const auto text = [](const std::optional<Money> &money) {
        return money ? toText(*money) : QString();
    };
    return {orderLabel(difference.orderNumber, difference.orderId),
            differenceStatus(difference.kind).label,
            text(difference.here),
            text(difference.there),
            text(difference.charged),
            difference.message};
}

QString writtenText(const QString &path, qint64 rows)
{
    return Tr::tr("Wrote %Ln row(s) to %1.", nullptr, int(rows))
        .arg(QDir::toNativeSeparators(path));
}

Status writingStatus(const QString &path, const Result<qint64> &rows)
{
    return rows ? Status{Tr::tr("The file is saved"), Tone::Good, writtenText(path, *rows)}
                : Status{Tr::tr("The file was not saved"), Tone::Bad, rows.error().message};
}

} // namespace portal
