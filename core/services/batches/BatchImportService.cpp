#include "core/services/batches/BatchImportService.h"

#include "core/base/Text.h"
#include "core/batches/BatchRecords.h"
#include "core/batches/ItemRows.h"
#include "core/batches/Previewer.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/domain/rules/Decisions.h"
#include "core/services/actions/ActionService.h"
#include "core/services/actions/RefundService.h"
#include "core/session/Session.h"
#include "core/sheets/xlsx/Workbook.h"
#include "core/text/BatchText.h"
#include "core/text/MessageText.h"
#include "core/text/TallyText.h"
#include "core/text/TypedInput.h"
#include "core/views/ColumnText.h"

#include <QFileInfo>

namespace portal {
namespace {

QString whatIsPaid(const BatchPreview &preview)
{
    if (preview.refundsItems) {
        return preview.sequence == 1
                   ? Tr::tr("Only the listed items are refunded, at what was paid for them.")
                   : Tr::tr("Only the listed items are refunded, at what was paid for them, as a "
                            "further refund (number %1).")
                         .arg(preview.sequence);
    }
    if (!preview.amountColumn.isEmpty()) {
        return preview.sequence == 1
                   ? Tr::tr("Each order is refunded the amount in column %1.")
                         .arg(preview.amountColumn)
                   : Tr::tr("Each order is refunded the amount in column %1, as a further refund "
                            "(number %2).")
                         .arg(preview.amountColumn, QString::number(preview.sequence));
    }
    if (preview.action == Action::Refund) {
        return preview.mayCarryAmounts
                   ? Tr::tr("Whole orders are refunded. For a part of each, add a column named "
                            "\"Amount\", or two named \"SKU\" and \"Quantity\".")
                   : Tr::tr("Whole orders are refunded, not single items.");
    }
    return preview.rules.paysOnlyRemainder
               ? Tr::tr("Whole orders are cancelled, and all that is left of each is paid back.")
               : Tr::tr(
                   "Whole orders are cancelled, and each one's full card charge is paid back.");
}

QStringList warningsOf(const BatchPreview &preview)
{
    QStringList warnings{whatIsPaid(preview)};
    if (preview.restocks) {
        warnings << Tr::tr("The refunded items are put back in stock.");
    }
    if (preview.hasUnpaidRepeats()) {
        warnings << Tr::tr("An order's repeated rows are not added up. Only its first is paid.");
    }
    const auto pointOut = [&](const char *source,
                              const std::function<bool(const PreviewRow &)> &applies) {
        const qint64 count = std::ranges::count_if(preview.rows, [&](const PreviewRow &row) {
            return row.verdict == Verdict::Ready && applies(row);
        });
        if (count > 0) {
            warnings << QCoreApplication::translate("Portal", source, nullptr, int(count));
        }
    };
    pointOut(QT_TRANSLATE_N_NOOP("Portal", "With several items: %Ln order(s)."),
             &PreviewRow::hasSeveralItems);
    pointOut(
        QT_TRANSLATE_N_NOOP(
            "Portal", "With a gift card or store credit, which is not paid back: %Ln order(s)."),
        &PreviewRow::hasSeveralTenders);
    pointOut(
        QT_TRANSLATE_N_NOOP("Portal", "Items not known, so there may be several: %Ln order(s)."),
        std::not_fn(&PreviewRow::areItemsKnown));
    pointOut(QT_TRANSLATE_N_NOOP("Portal", "Marked as a test: %Ln order(s)."), &PreviewRow::isTest);
    if (!preview.store.confirmAbove.isEmpty()) {
        // A limit is read anew for each question, and most amounts come many times.
        QHash<std::pair<QString, qint64>, bool> isAbove;
        pointOut(QT_TRANSLATE_N_NOOP("Portal", "Above this store's limit: %Ln order(s)."),
                 [&](const PreviewRow &row) {
                     const std::optional<Money> &amount = row.expectation.amount;
                     const auto key = amount ? std::pair(amount->currency, amount->minor)
                                             : std::pair(QString(), qint64(0));
                     if (amount && !isAbove.contains(key)) {
                         isAbove[key] = typedConfirmationFor({.expectation = row.expectation},
                                                             preview.store.confirmAbove)
                                            .has_value();
                     }
                     return isAbove.value(key);
                 });
    }
    if (preview.exportedAt) {
        warnings << warningAboutExport(*preview.exportedAt);
    }
    return warnings;
}

QStringList warningsAboutFile(const BatchPreview &preview)
{
    QStringList others = preview.sheetNames;
    others.removeAll(preview.sheetName);
    if (others.isEmpty()) {
        return {};
    }
    return {Tr::tr("Only the sheet \"%1\" is read. You can choose another: %2.")
                .arg(preview.sheetName, clipped(others.join(", "), 120))};
}

Result<void> checkStillHolds(const BatchPreview &preview, const QString &reason)
{
    if (const QStringList questions = preview.columns.questions(); !questions.isEmpty()) {
        return failure(ErrorCode::InvalidInput, questions.first());
    }
    if (preview.dependsOnReason && isAnotherPurpose(preview.reason, reason.trimmed())) {
        return failure(ErrorCode::Overtaken,
                       Tr::tr("Some of these orders have had a refund before, and the reason "
                              "decides whether it was this one. Look at the rows again."));
    }
    return {};
}

Result<void> checkStoreIsSame(const BatchPreview &preview, StoreRegistry &registry)
{
    return registry.byId(preview.store.id).and_then([&](const StoreProfile &now) -> Result<void> {
        if (now.uid != preview.store.uid || now.address != preview.store.address || now.archived) {
            return failure(ErrorCode::Overtaken,
                           Tr::tr("The store has been changed since the preview, so "
                                  "nothing was saved. Preview it again."));
        }
        return {};
    });
}

Result<void> checkOrdersAreUntouched(const BatchPreview &preview, OutboxQueries &operations)
{
    return operations.ordersChangedAfter(preview.lastLine)
        .and_then([&](const QSet<QString> &changed) -> Result<void> {
            for (const PreviewRow &row : preview.rows) {
                if (row.verdict == Verdict::Ready && changed.contains(row.orderId.text())) {
                    return failure(
                        ErrorCode::Overtaken,
                        Tr::tr("Something else has been saved for order %1 since the preview, so "
                               "nothing of this batch was saved. Preview it again.")
                            .arg(orderLabel(row.orderNumber, row.orderId)));
                }
            }
            return {};
        });
}

/// The heading of a selection is the portal's own, and no row to the person who selected.
void countFromFirstOrder(Sheet &sheet)
{
    for (SheetRow &row : sheet.rows) {
        --row.number;
    }
}

} // namespace

BatchRequest BatchRequest::ofOrders(Action action, const QList<OrderId> &orders, const QString &sku)
{
    const auto quoted = [](const QString &cell) {
        return '"' + cell.toUtf8().replace('"', "\"\"") + '"';
    };
    const QByteArray item =
        sku.isEmpty() ? QByteArray() : ',' + quoted(sku) + ',' + quoted(allUnits);
    QByteArray list = sku.isEmpty() ? "order_id\n" : "order_id,sku,quantity\n";
    for (const OrderId &order : orders) {
        list += quoted(referenceTo(order)) + item + '\n';
    }
    return {.action = action,
            .source = {.text = list,
                       .textName = sku.isEmpty() ? Tr::tr("Selected orders")
                                                 : Tr::tr("%1 of the selected orders").arg(sku)},
            .isSelection = true};
}

QStringList BatchRequest::sheetNames() const
{
    return QFileInfo(source.path).isFile() ? sheetNamesIn(source.path) : QStringList();
}

BatchImportService::BatchImportService(Session &session, OpenStore &store)
    : m_session(session), m_store(store)
{}

Result<BatchPreview> BatchImportService::preview(const BatchRequest &request)
{
    const StoreProfile store = m_store.profile();
    const Result<ActionRules> rules = checkSequence(request.sequence).and_then([&] {
        return ActionService(m_session, m_store).rulesForWholeOrder(request.action);
    });
    if (!rules) {
        return failureOf(rules);
    }
    const Result<qint64> lastLine =
        m_session.journal().unpackAll().and_then([&] { return m_store.operations.lastLine(); });
    if (!lastLine) {
        return failureOf(lastLine);
    }
    const BatchPreview blank{.store = store,
                             .action = request.action,
                             .rules = *rules,
                             .source = request.source.name(),
                             .lastLine = *lastLine,
                             .mayCarryAmounts = request.action == Action::Refund
                                                && m_store.link->kind().refundsAmounts,
                             .sequence = request.sequence,
                             .reason = request.reason.trimmed(),
                             .restocks = request.restocks};
    if (request.restocks && (request.action != Action::Refund || !m_store.link->kind().restocks)) {
        return failure(ErrorCode::Refused, cannotRestockText(request.action));
    }
    const Result<PreviewContext> context =
        m_store.sync.status().and_then([&](const CopyStatus &copy) {
            return BatchRecords(m_session.outbox(), store.id)
                .sources()
                .map([&](const QMap<BatchId, BatchSource> &sources) {
                    return PreviewContext{
                        m_store.orders, m_store.operations,
                        copy,           {m_session.outbox(), store.id, request.action},
                        sources,        m_store.link->kind().orderIds};
                });
        });
    if (!context) {
        return failureOf(context);
    }
    return readSheet(request.source).and_then([&](Sheet &&sheet) {
        if (request.isSelection) {
            countFromFirstOrder(sheet);
        }
        return previewOf(std::move(sheet), request.answers, blank, *context)
            .and_then([&](BatchPreview &&preview) -> Result<BatchPreview> {
                if (preview.restocks && !preview.amountColumn.isEmpty()) {
                    return failure(ErrorCode::Refused, restockNeedsItemsText());
                }
                preview.mayRestock = m_store.link->kind().restocks
                                     && preview.action == Action::Refund
                                     && preview.amountColumn.isEmpty();
                return std::move(preview);
            });
    });
}

Result<BatchId> BatchImportService::save(const BatchPreview &preview, const Consent &consent,
                                         const QString &reason, const QString &note, Duration hold)
{
    const Result<Agreement> agreement = checkStillHolds(preview, reason).and_then([&] {
        return agreementBy(consent, confirmationFor(preview));
    });
    if (!agreement) {
        return failureOf(agreement);
    }
    const QString &actor = m_session.options().actor;
    const auto termsOf = [&](BatchId batch, Instant now) -> packed::Terms {
        return {{.store = preview.store.id,
                 .action = preview.action,
                 .rules = preview.rules,
                 .sequence = preview.paysParts() ? preview.sequence : 0,
                 .reason = reason.trimmed(),
                 .note = note.trimmed(),
                 .askedBy = actor,
                 .batch = batch,
                 // Nobody has looked at each order, and the batch's warnings are not about one.
                 .agreement = {.how = agreement->how}},
                preview.restocks,
                now,
                hold};
    };
    const auto saveWhole = [&](Sql &) {
        const Instant now = m_session.environment().clock.now();
        return checkStoreIsSame(preview, m_session.registry())
            .and_then([&] { return m_session.journal().unpackAll(); })
            .and_then([&] { return checkOrdersAreUntouched(preview, m_store.operations); })
            .and_then([&] {
                return ColumnMemory(m_session.outbox(), preview.store.id, preview.action)
                    .remember(preview.columns);
            })
            .and_then([&] {
                return BatchRecords(m_session.outbox(), preview.store.id)
                    .add(preview, actor, reason.trimmed(), now);
            })
            .and_then([&](BatchId batch) {
                return m_session.journal()
                    .saveBatch(termsOf(batch, now), preview.pages)
                    .map([batch] { return batch; });
            });
    };
    const Result<BatchId> saved = worded(checkNoteLength(reason).and_then([&] {
                                      return checkNoteLength(note);
                                  })).and_then([&] { return m_session.outbox().write(saveWhole); });
    if (saved) {
        m_session.log().noteBatch(*saved, EventKind::Saved);
    } else {
        m_session.log().noteFailure(saved.error());
    }
    return saved;
}

Confirmation confirmationFor(const BatchPreview &preview)
{
    const qint64 ready = preview.count(Verdict::Ready);
    QString deed = preview.action == Action::Refund
                       ? Tr::tr("Refund %Ln order(s)", nullptr, int(ready))
                       : Tr::tr("Cancel %Ln order(s)", nullptr, int(ready));
    if (preview.refundsItems) {
        deed = Tr::tr("Refund items of %Ln order(s)", nullptr, int(ready));
    }
    QList<LabelledText> facts{{Tr::tr("Store"), preview.store.name},
                              {Tr::tr("From"), preview.source},
                              {Tr::tr("Rows"), verdictsText(preview)}};
    facts << factsAboutColumns(preview);
    facts.append({Tr::tr("Amount"), toText(preview.totals)});
    return {
        .question = asQuestion(deed),
        .facts = facts,
        .warnings = (ready > 0 ? warningsOf(preview) : QStringList()) + warningsAboutFile(preview),
        .button = deed,
        .typedConfirmation =
            typedConfirmationForCount(ready, Tr::tr("Type the number of orders, %1, to confirm")),
        .amount = toText(preview.totals),
        .reasons = preview.store.reasons};
}

QString verdictsText(const BatchPreview &preview)
{
    QStringList parts;
    for (const Verdict verdict : allValues<Verdict>()) {
        if (const qint64 count = preview.count(verdict);
            verdict != Verdict::LeftOut && (count > 0 || verdict == Verdict::Ready)) {
            parts << QLocale().toString(count) + ' ' + verdictStatus(verdict).label.toLower();
        }
    }
    return parts.join(", ");
}

QString furtherRefundText(const BatchPreview &preview)
{
    return Tr::tr("%Ln rows are blocked by earlier refunds of their orders.", nullptr,
                  int(preview.rowsNeedingFurther))
           + ' ' + Tr::tr("If that was for something else, pay this file as a further refund.");
}

QList<OrderId> ordersToLookUp(const BatchPreview &preview)
{
    constexpr qsizetype most = 2000;
    QList<OrderId> orders;
    for (const PreviewRow &row : preview.rows) {
        if (row.verdict == Verdict::Ready && !row.areItemsKnown) {
            orders << row.orderId;
        }
    }
    return orders.size() > most ? QList<OrderId>() : orders;
}

} // namespace portal
