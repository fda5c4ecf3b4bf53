#include "core/views/Receipt.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/session/LanguageSettings.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/text/TimeText.h"
#include "core/views/OrderTimeline.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace portal {
namespace {

Receipt receiptOf(const OperationRecord &record, const OrderView &view, const QString &storeName)
{
    static const QRegularExpression unsafeInFileNames("[^A-Za-z0-9_-]");
    const Operation &operation = record.operation;
    const Order order = view.order.value_or(Order());
    const QString label = orderLabel(order.number.isEmpty() ? operation.orderNumber : order.number,
                                     operation.orderId);
    const bool isPaid = operation.paid && operation.paid->minor > 0;

    QList<LabelledText> facts{
        {Tr::tr("Order"), label},
        {Tr::tr("Ordered"), order.createdAt ? fullTimeText(*order.createdAt) : QString()},
        {Tr::tr("Customer"), order.customerName},
        {Tr::tr("Email"), order.customerEmail},
        // An edit can take an order's total below what was paid for it.
        order.cardCharged
            ? LabelledText{Tr::tr("Payment"), toText(*order.cardCharged)}
            : LabelledText{Tr::tr("Order total"), order.total ? toText(*order.total) : QString()},
        {isPartialRefund(operation) ? Tr::tr("For")
                                    : Tr::tr("Returned", "the items that were sent back"),
         toText(operation.summary)},
        {Tr::tr("Amount"), isPaid ? QString() : amountText(operation)},
        {Tr::tr("Paid with"), paymentMethodText(order)},
        // Where another request paid it, this outbox knows only when it learned of that.
        {operation.paidAt || operation.outcome == Outcome::Placed ? Tr::tr("Issued")
                                                                  : Tr::tr("Recorded"),
         fullTimeText(operation.paidAt.value_or(operation.settledAt.value_or(Instant())))},
        {Tr::tr("Reference"), operation.storeIds.refundId},
    };
    facts.removeIf([](const LabelledText &fact) { return fact.text.isEmpty(); });
    return {storeName,
            operation.action != Action::Cancel ? Tr::tr("Refund receipt")
                                               : Tr::tr("Cancellation receipt"),
            isPaid ? toText(*operation.paid) : QString(),
            customerStatusOf(view),
            facts,
            Tr::tr("When the money arrives depends on your bank."),
            nameOf(operation.action) + '-' + QString(label).remove(unsafeInFileNames).left(64)
                + (isPartialRefund(operation) ? '-' + QString::number(operation.sequence) : "")
                + ".pdf"};
}

} // namespace

QString evidenceText(const OperationRecord &record)
{
    const Operation &operation = record.operation;
    QStringList lines{Tr::tr("Key: %1").arg(operation.key),
                      Tr::tr("Order id: %1").arg(operation.orderId.text()),
                      Tr::tr("Status: %1").arg(operationStatus(operation).label),
                      Tr::tr("Attempts: %1").arg(operation.attempts),
                      Tr::tr("In the log: operation %1").arg(operation.id)};
    if (operation.orderId.isEmpty()) {
        lines.removeAt(1);
    }
    if (const QString ids = paymentIdsText(operation.storeIds); !ids.isEmpty()) {
        lines << Tr::tr("Named by the store: %1").arg(ids);
    }
    for (const HistoryEntry &entry : record.history) {
        const auto &[httpStatus, requestId, body] = entry.evidence;
        QStringList heading{toIsoText(entry.at), nameOf(entry.kind)};
        if (httpStatus) {
            heading << QString("HTTP %1").arg(*httpStatus) << requestId;
        }
        // These quote private notes.
        const bool isPersons = entry.kind == EventKind::Saved || entry.kind == EventKind::Resolved
                               || entry.kind == EventKind::Declined;
        lines << QString() << heading.join("  ").trimmed()
              << (isPersons ? Tr::tr("By %1.").arg(entry.actor) : toText(entry.message));
        if (!body.isEmpty()) {
            lines << Tr::tr("Reply: %1").arg(body.simplified());
        }
    }
    return lines.join('\n');
}

bool hasReceipt(const Operation &operation)
{
    return operation.isDone() && operation.payout != Payout::Pending && paysBack(operation.action);
}

Result<Receipt> receiptFor(Session &session, OpenStore &store, const QString &key)
{
    return OutboxService(session, store)
        .record(key)
        .and_then([&](const OperationRecord &record) -> Result<Receipt> {
            if (!hasReceipt(record.operation)) {
                return failure(
                    ErrorCode::Refused,
                    Tr::tr("Only a refund or cancellation that has gone through has a receipt."));
            }
            return OrderService(session, store)
                .view(record.operation.orderId)
                .map([&](OrderView view) {
                    view.records = {record};
                    view.returns.clear();
                    const InLanguage customers(
                        LanguageSettings(session.options().dataDir).forCustomer());
                    return receiptOf(record, view, store.profile().name);
                });
        });
}

Result<void> saveDocument(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        // It names a customer.
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        if (file.write(content) == content.size() && file.commit()) {
            return {};
        }
    }
    return failure(ErrorCode::Disk, Tr::tr("Could not write %1 (%2). Choose another folder.")
                                        .arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace portal
