#include "core/outbox/Precheck.h"

#include "core/domain/rules/PrecheckRules.h"

namespace portal {

namespace {

QList<FurtherRead> readsThatBearOn(const Operation &operation, const Order &order, StoreLink &link)
{
    QList<FurtherRead> reads = link.client().detailReadsOf(order);
    reads.removeIf([&](const FurtherRead &read) {
        // A store need not count a return's refund in the order's own figures.
        const bool mayShowPayment =
            paysBack(operation.action) && link.credentials().mayBeAtHand(read.call.secret);
        return read.need == FurtherRead::Need::Optional && !concernsReturns(operation.action)
               && !mayShowPayment;
    });
    return reads;
}

void readSubject(const Operation &operation, bool endsWithOrder, StoreLink &link, QObject *context,
                 const StoreClient::Answer<Order> &done)
{
    if (operation.orderId.isEmpty()) {
        done(tl::unexpected(ReadFailure{ReadFault::NotOffered}));
        return;
    }
    const auto addDetails = [=, &link](const Reading<Order> &order) {
        const QList<FurtherRead> reads =
            order ? readsThatBearOn(operation, *order, link) : QList<FurtherRead>();
        if (reads.isEmpty()) {
            done(order);
            return;
        }
        const auto takeDetails = [=, &link](const Reading<OrderDetails> &details) {
            const auto finish = [details, done](Reading<Order> latest) {
                if (latest) {
                    (*details)(*latest);
                }
                done(latest);
            };
            if (!details) {
                done(tl::unexpected(details.error()));
            } else if (endsWithOrder) {
                link.client().readOrderInSlot(operation.orderId, context, finish);
            } else {
                finish(order);
            }
        };
        link.client().readDetailsInSlot(
            *order, reads, std::bind_front(canDoWithoutDetails, operation), context, takeDetails);
    };
    link.whenSecretKnownFor(
        operation.action, context, [=, &link](const std::optional<SecretFault> &fault) {
            if (fault) {
                done(tl::unexpected(fault->toReadFailure()));
            } else {
                link.client().readOrderInSlot(operation.orderId, context, addDetails);
            }
        });
}

} // namespace

void readSubjectOf(const Operation &operation, StoreLink &link, QObject *context,
                   const std::function<void(const Reading<Order> &)> &done)
{
    readSubject(operation, false, link, context, done);
}

void readSubjectEndingWithOrder(const Operation &operation, StoreLink &link, QObject *context,
                                const std::function<void(const Reading<Order> &)> &done)
{
    readSubject(operation, true, link, context, done);
}

} // namespace portal
