#include "core/text/Wording.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"
#include "core/text/ActionWords.h"
#include "core/text/TimeText.h"

#include <QMap>

namespace portal {
namespace {

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(' ');
}

QString doubtWarning(const Operation &operation)
{
    if (!paymentIdsText(operation.storeIds).isEmpty()) {
        return Tr::tr("The store has named a payment for it, and only the same key finishes that "
                      "order, so do not make it another way.");
    }
    return (paysBack(operation.action)
                ? Tr::tr("The %1 may have gone through, so do not pay it back another way.")
                : Tr::tr("The %1 may have gone through, so do not make it another way."))
        .arg(nounFor(operation.action));
}

QString replaySentence(const Operation &operation)
{
    if (concernsCatalog(operation.action)) {
        return operation.action == Action::AddVariant
                   ? Tr::tr("The store has this SKU already. Its product and price were neither "
                            "compared nor changed.")
                   : Tr::tr("The store has this slug already. Its name was neither compared nor "
                            "changed.");
    }
    if (operation.action == Action::Return) {
        return Tr::tr("It had gone through already; no second return was made.");
    }
    // Only a store that enforces keys can say what a request of ours did not do.
    if (operation.rules.retryClass == RetryClass::SendOnce && operation.attempts > 0) {
        return Tr::tr("No reply said how it ended. The store shows one payment under its key.");
    }
    return Tr::tr("It had gone through already; nothing was paid again.");
}

QString furtherRefundAdvice()
{
    return Tr::tr("For a further refund, give the command --seq with the next free number, or open "
                  "the dialog again.");
}

/// Someone who meant a second refund of the same amount must learn that this is still the first.
QString earlierRefundText(const Operation &operation)
{
    if (!isPartialRefund(operation)) {
        return {};
    }
    const Instant madeAt = operation.paidAt.value_or(operation.settledAt.value_or(Instant()));
    return Tr::tr("This refund was made on %1.").arg(fullTimeText(madeAt)) + ' '
           + furtherRefundAdvice();
}

QString whereToCheck(const Operation &operation)
{
    if (operation.storeIds.provider.isEmpty()) {
        return Tr::tr("Check in the store, then decide.");
    }
    return Tr::tr("Check at the payment provider (%1), then decide. The store can drop a refund "
                  "that the provider has paid.")
        .arg(operation.storeIds.provider);
}

QString reviewAdvice(const Operation &operation)
{
    if (operation.wasEverInDoubt()) {
        return sentences({doubtWarning(operation), whereToCheck(operation)});
    }
    return sendingMayRepeat(operation)
               ? sentences({Tr::tr("This computer has paid nothing."), whereToCheck(operation)})
               : Tr::tr("This computer has paid nothing. Send it, or take it back.");
}

QString waitText(const Operation &operation)
{
    return operation.waitsFor.isEmpty()
               ? QString()
               : Tr::tr("It goes out once %1 is settled.").arg(operation.waitsFor);
}

QString numbered(const QString &text, const Intent &intent)
{
    const int sequence = sequenceOf(intent);
    return sequence > 1 ? Tr::tr("%1 (no. %2)").arg(text, QString::number(sequence)) : text;
}

QString asLabel(const QString &status)
{
    return status.left(1).toUpper() + status.mid(1).replace('_', ' ');
}

bool isPaidInFull(const Order &order)
{
    return order.payments && order.total && leftOf(order).minor >= order.total->minor;
}

QString outcomeSentence(const Operation &operation)
{
    switch (operation.outcome.value_or(Outcome::Confirmed)) {
    case Outcome::Placed:
        return sentences({Tr::tr("The store did it on this request."), madeText(operation)});
    case Outcome::Replayed:
        return sentences(
            {replaySentence(operation), earlierRefundText(operation), madeText(operation)});
    case Outcome::Confirmed:
        return operation.attempts == 0
                   ? Tr::tr("The store already showed it as done, so nothing was sent.")
                   : sentences(
                       {Tr::tr("The store accepted it or shows it as done, but does not say by "
                               "which request."),
                        madeText(operation)});
    case Outcome::Attested:
        return Tr::tr("%1 marked it done on %2. The store has not confirmed it.")
            .arg(operation.attestedBy, fullTimeText(operation.settledAt.value_or(Instant())));
    }
    Q_UNREACHABLE();
}

/// Nothing where the money is as it should be.
std::optional<Status> payoutStatus(const Operation &operation)
{
    const QString &cause = operation.problem.message;
    if (operation.problem.code == refundedLaterCode) {
        return Status{Tr::tr("Refunded later"), Tone::Neutral, cause};
    }
    if (operation.payout == Payout::Failed) {
        const QString provider = operation.storeIds.provider;
        const QString check =
            provider.isEmpty()
                ? Tr::tr("Check in the store that nothing was paid.")
                : Tr::tr("Check at the payment provider (%1) that nothing was paid.").arg(provider);
        return Status{Tr::tr("Payout failed"), Tone::Bad,
                      sentences({cause, check,
                                 shouldOfferRefund(operation)
                                     ? Tr::tr("If it is still owed, refund the order.")
                                     : Tr::tr("If it is still owed, ask again."),
                                 Tr::tr("If it was paid, mark it done.")})};
    }
    if (operation.problem.code == paidTwiceCode) {
        return Status{Tr::tr("Paid twice"), Tone::Bad, cause};
    }
    if (operation.payout == Payout::Pending) {
        return Status{Tr::tr("Payout pending"), Tone::Waiting,
                      Tr::tr("The store has accepted it, but does not show yet that the money went "
                             "out. The portal keeps checking.")};
    }
    return std::nullopt;
}

Status successStatus(const Operation &operation)
{
    const QString explanation = outcomeSentence(operation);
    switch (operation.outcome.value_or(Outcome::Confirmed)) {
    case Outcome::Placed:
        return {wordsFor(operation.action).placed, Tone::Good, explanation};
    case Outcome::Replayed:
        return {Tr::tr("Replayed"), Tone::Repeat, explanation};
    case Outcome::Confirmed:
        return {Tr::tr("Confirmed"), Tone::Good, explanation};
    case Outcome::Attested:
        return {Tr::tr("Marked done"), Tone::Neutral, explanation};
    }
    Q_UNREACHABLE();
}

void addFigure(QList<LabelledText> &lines, const QString &label, const std::optional<Money> &figure)
{
    if (figure && figure->minor != 0) {
        lines.append({label, toText(*figure)});
    }
}

} // namespace

Status statusOf(const Operation &operation)
{
    const QString &cause = operation.problem.message;
    if (operation.review) {
        return {Tr::tr("Needs you"), Tone::Attention, sentences({cause, reviewAdvice(operation)})};
    }
    switch (operation.state) {
    case State::Queued:
        return {operation.paused ? Tr::tr("Paused") : Tr::tr("Waiting to send"), Tone::Waiting,
                sentences({cause, waitText(operation),
                           Tr::tr("It is saved on this computer, and can still be taken back.")})};
    case State::Sending:
        return {Tr::tr("Sending"), Tone::Waiting,
                operation.wasEverInDoubt() ? doubtWarning(operation)
                                           : Tr::tr("Waiting for the store's reply.")};
    case State::Unknown:
        return {operation.paused ? Tr::tr("Paused in doubt") : Tr::tr("Checking"), Tone::Waiting,
                sentences({cause, doubtWarning(operation),
                           operation.paused ? Tr::tr("It settles if the store shows it. Otherwise "
                                                     "resume it, or check in the store and decide.")
                                            : Tr::tr("The portal will find out.")})};
    case State::Succeeded:
        return payoutStatus(operation).value_or(successStatus(operation));
    case State::Rejected:
        return operation.problem.code == markedNotDoneCode
                   ? Status{Tr::tr("Marked not done"), Tone::Neutral, cause}
                   : Status{Tr::tr("Refused"), Tone::Bad, cause};
    case State::Withdrawn:
        return {Tr::tr("Taken back"), Tone::Neutral, Tr::tr("The store never acted on it.")};
    }
    Q_UNREACHABLE();
}

Status statusOf(const Order &order)
{
    switch (order.stage) {
    case OrderStage::Refunded:
        return {Tr::tr("Refunded"), Tone::Repeat};
    case OrderStage::Cancelled:
        return {Tr::tr("Cancelled"), Tone::Neutral};
    case OrderStage::PartlyRefunded:
        return {Tr::tr("Partly refunded"), Tone::Repeat};
    case OrderStage::Unpaid:
        return {Tr::tr("Unpaid"), Tone::Neutral};
    case OrderStage::Disputed:
        return {Tr::tr("Disputed"), Tone::Attention};
    case OrderStage::RefundPending:
        return {Tr::tr("Refund pending"), Tone::Waiting};
    case OrderStage::Open:
    case OrderStage::Unknown:
        break;
    }
    if (order.status.isEmpty()) {
        return {Tr::tr("Status not known"), Tone::Neutral};
    }
    const QString word = order.status.toLower();
    if (word == "placed" || (word == "pending" && isPaidInFull(order))) {
        // Beside a refund that is still waiting, either word would read as that refund's outcome.
        return {Tr::tr("Paid"), Tone::Good};
    }
    return {asLabel(order.status), word == "fulfilled" ? Tone::Good : Tone::Neutral};
}

Status statusOf(const OrderReturn &subject)
{
    switch (subject.stage) {
    case ReturnStage::Refunded:
        return {Tr::tr("Refunded"), Tone::Repeat};
    case ReturnStage::Rejected:
        return {Tr::tr("Rejected"), Tone::Neutral};
    case ReturnStage::Open:
        break;
    }
    return {subject.status.isEmpty() ? Tr::tr("Created") : asLabel(subject.status), Tone::Waiting};
}

Status replayStatusOf(const Operation &operation)
{
    if (const std::optional<Status> status = payoutStatus(operation)) {
        return *status;
    }
    const QString nothingMoved = Tr::tr("Nothing was sent or paid again.");
    if (operation.outcome == Outcome::Attested) {
        return {Tr::tr("Marked done"), Tone::Neutral,
                sentences({outcomeSentence(operation), nothingMoved,
                           isPartialRefund(operation) ? furtherRefundAdvice() : QString()})};
    }
    return {Tr::tr("Replayed"), Tone::Repeat,
            sentences({Tr::tr("It had gone through already."), nothingMoved,
                       earlierRefundText(operation), madeText(operation)})};
}

QString nextTryText(const Operation &operation, Gate gate, Instant now)
{
    using namespace std::chrono_literals;
    if (operation.isSettled() || operation.review || operation.paused
        || operation.state == State::Sending) {
        return {};
    }
    if (gate == Gate::Waiting) {
        return Tr::tr("Next try when the store allows");
    }
    if (gate != Gate::Open) {
        return gate == Gate::Paused ? Tr::tr("Next try when sending is resumed")
                                    : Tr::tr("Next try when the connection is mended");
    }
    const Duration wait = std::max(operation.nextTryAt, operation.heldUntil) - now;
    // The outbox does not keep to a longer wait: it is from before the clock was set back.
    if (wait < 10s || wait > schedule::longestBackOff) {
        return Tr::tr("Next try in a moment");
    }
    return wait <= 1min ? Tr::tr("Next try within a minute")
                        : Tr::tr("Next try in %1 min").arg((wait + 30s) / 1min);
}

QString madeText(const Operation &operation)
{
    const StoreIds &ids = operation.storeIds;
    if (!operation.hasStoresWord()) {
        return {};
    }
    if (operation.action == Action::Return && !ids.returnId.isEmpty()) {
        return Tr::tr("The return is %1.").arg(ids.returnId);
    }
    const QString order = ids.orderNumber.isEmpty() ? ids.orderId : '#' + ids.orderNumber;
    return order.isEmpty() ? QString() : Tr::tr("The new order is %1.").arg(order);
}

QString adviceOnRepeating(const Intent &intent, int nextSequence)
{
    return Tr::tr("For a further %1, give the command --seq %2, or open the dialog again.")
        .arg(nounFor(intent.action), QString::number(nextSequence));
}

QString paymentIdsText(const StoreIds &ids)
{
    QStringList parts;
    for (const auto &[label, id] : {std::pair(Tr::tr("charge %1"), ids.chargeId),
                                    {Tr::tr("intent %1"), ids.intentId},
                                    {Tr::tr("order %1"), ids.orderId}}) {
        if (!id.isEmpty()) {
            parts << label.arg(id);
        }
    }
    return parts.join(", ");
}

QString nounFor(Action action)
{
    return wordsFor(action).noun;
}

QString headingFor(Action action)
{
    return wordsFor(action).heading;
}

QString headingOf(const Intent &intent)
{
    return numbered(headingFor(intent.action), intent);
}

QString orderLabel(const QString &number, const OrderId &id)
{
    return number.isEmpty() ? id.text() : '#' + number;
}

QString labelOf(const OrderPayment &payment, const Order &order)
{
    const QList<OrderPayment> all = order.payments.value_or(QList<OrderPayment>());
    return Tr::tr("payment %1")
        .arg(std::ranges::find(all, payment.id, &OrderPayment::id) - all.begin() + 1);
}

QString cardText(const Order &order)
{
    if (order.payments) {
        return Tr::tr("the original payment method");
    }
    return order.cardLast4.isEmpty() ? Tr::tr("the card that was charged")
                                     : Tr::tr("the card ending %1").arg(order.cardLast4);
}

QString titleOf(const Intent &intent)
{
    const QString title = wordsFor(intent.action)
                              .title.arg(concernsCatalog(intent.action)
                                             ? intent.key.section(':', 1)
                                             : orderLabel(intent.orderNumber, intent.orderId));
    return numbered(title, intent);
}

QString amountText(const Expectation &expectation)
{
    if (!expectation.amount) {
        return {};
    }
    const QString amount = toText(*expectation.amount);
    return expectation.amountIsCeiling ? Tr::tr("up to %1").arg(amount) : amount;
}

Expectation amountOf(const Operation &operation)
{
    return operation.paid ? Expectation{.amount = operation.paid}
                          : operation.observed.value_or(operation.expectation);
}

QString amountText(const Operation &operation)
{
    const Expectation figure = amountOf(operation);
    if (!figure.amount || figure.amount->minor == 0) {
        return {};
    }
    const bool isUnconfirmed = operation.isDone() && !operation.paid && !figure.amountIsCeiling;
    return isUnconfirmed ? Tr::tr("expected %1").arg(amountText(figure)) : amountText(figure);
}

QString amountText(const OrderReturn &subject)
{
    return subject.refunded && subject.refunded->minor != 0 ? toText(*subject.refunded) : QString();
}

QString changeText(const Expectation &sendOverride, const Expectation &found)
{
    QStringList parts{Tr::tr("The order has changed since this was approved.")};
    if (found.status != sendOverride.status && !found.status.isEmpty()
        && !sendOverride.status.isEmpty()) {
        parts << Tr::tr("Its status was \"%1\" and is now \"%2\".")
                     .arg(sendOverride.status, found.status);
    }
    if (found.refunded != sendOverride.refunded && found.refunded && sendOverride.refunded) {
        parts << Tr::tr("Its refunds came to %1 and now come to %2.")
                     .arg(toText(*sendOverride.refunded), toText(*found.refunded));
    }
    if (found.amount != sendOverride.amount && found.amount && sendOverride.amount) {
        parts << Tr::tr("The amount was %1 and is now %2.")
                     .arg(amountText(sendOverride), amountText(found));
    }
    return sentences(parts);
}

QString labelOf(const OrderItem &item)
{
    return item.name.isEmpty() ? item.sku : item.name;
}

QString linesText(const QList<ItemCount> &lines, const Order &order)
{
    // In the order's own order, with those that it lacks at the end.
    QMultiMap<qsizetype, QString> parts;
    for (const auto &[id, quantity] : lines) {
        const auto item = std::ranges::find(order.items, id, &OrderItem::id);
        const QString label = item == order.items.end() ? QString() : labelOf(*item);
        parts.insert(item - order.items.begin(),
                     QString::number(quantity) + " × " + (label.isEmpty() ? id : label));
    }
    return parts.values().join(", ");
}

QList<LabelledText> itemsOf(const Order &order)
{
    QList<LabelledText> lines;
    for (const OrderItem &item : order.items) {
        const QString name = labelOf(item);
        lines.append({item.quantity ? QString::number(*item.quantity) + " × " + name : name,
                      item.total ? toText(*item.total) : Tr::tr("not known")});
    }
    if (order.returned) {
        addFigure(lines, Tr::tr("Returned"), Money{-order.returned->minor, order.currency});
    }
    return lines;
}

QString itemsText(const Order &order)
{
    QStringList labels;
    for (const LabelledText &item : itemsOf(order).first(order.items.size())) {
        labels << item.label;
    }
    return labels.join(", ");
}

QList<LabelledText> totalsOf(const Order &order)
{
    QList<LabelledText> lines;

    addFigure(lines, Tr::tr("Subtotal"), order.subtotal);
    if (order.discount) {
        addFigure(lines, Tr::tr("Discount"), Money{-qAbs(order.discount->minor), order.currency});
    }
    addFigure(lines, Tr::tr("Shipping"), order.shipping);
    addFigure(lines, Tr::tr("Tax"), order.tax);
    lines.append({Tr::tr("Total"), order.total ? toText(*order.total) : Tr::tr("not known")});
    return lines;
}

QList<LabelledText> tendersOf(const Order &order)
{
    QList<LabelledText> lines;
    if (order.payments) {
        for (const OrderPayment &payment : *order.payments) {
            addFigure(lines,
                      order.payments->size() == 1 ? Tr::tr("Paid")
                                                  : asLabel(labelOf(payment, order)),
                      payment.captured);
        }
    } else {
        addFigure(lines,
                  order.cardLast4.isEmpty() ? Tr::tr("Card")
                                            : Tr::tr("Card ending %1").arg(order.cardLast4),
                  order.cardCharged);
    }
    addFigure(lines, Tr::tr("Store credit"), order.storeCredit);
    addFigure(lines, Tr::tr("Gift card"), order.giftCard);
    addFigure(lines, Tr::tr("Refunded"), order.refunded);
    return lines;
}

} // namespace portal
