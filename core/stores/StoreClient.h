#pragma once

#include "core/backends/Backend.h"
#include "core/stores/Environment.h"

namespace portal {

class StoreLink;

/// Makes a backend's calls: it adds the secret, sends the request, tells the store's health what
/// came back, and hands the reply to its reader. Nothing is answered once `context` is gone.
class StoreClient final : public QObject
{
    Q_OBJECT

public:
    template<typename T>
    using Answer = std::function<void(const Reading<T> &)>;
    /// Says whether the order will do without a further read that has failed.
    using Tolerance = std::function<bool(const ReadFailure &)>;

    StoreClient(StoreLink &link, Environment &environment);

    // The caller of these holds a request slot.

    /// `checked` is the order as the pre-check read it, if it could.
    void write(const Intent &intent, const std::optional<Order> &checked, QObject *context,
               const std::function<void(const Reply &)> &done);

    /// For any call but a write. It fails unsent while the store is not to be read.
    template<typename T>
    void callInSlot(const ReadCall<T> &call, QObject *context,
                    const std::type_identity_t<Answer<T>> &done)
    {
        exchangeForReading(call.request, call.secret, context,
                           [read = call.read, done](const Reading<HttpResult> &result) {
                               done(result.and_then(read));
                           });
    }

    /// With the further reads that it always needs.
    void readOrderInSlot(const OrderId &id, QObject *context, const Answer<Order> &done);
    /// The order's other further reads.
    QList<FurtherRead> detailReadsOf(const Order &order) const;
    /// Makes the reads one after the other, and gives all that they found.
    void readDetailsInSlot(const Order &order, const QList<FurtherRead> &reads,
                           const Tolerance &canDoWithout, QObject *context,
                           const Answer<OrderDetails> &done);

    // These wait for a slot of their own.

    void readOrder(const OrderId &id, QObject *context, const Answer<Order> &done);
    /// Gives `order` back with what all of its further reads add.
    void readDetails(const Order &order, QObject *context, const Answer<Order> &done);
    void readPage(const PageQuery &query, QObject *context, const Answer<OrderPage> &done);

signals:
    void orderSeen(const portal::Order &order);
    void pageSeen(const QList<portal::Order> &orders);

private:
    void readFurther(const QList<FurtherRead> &reads, const Tolerance &canDoWithout,
                     qint64 revision, QObject *context, const Answer<OrderDetails> &done);
    void completePage(OrderPage page, QObject *context, const Answer<OrderPage> &done);
    void exchangeForReading(const HttpRequest &request, const QString &secretName, QObject *context,
                            const Answer<HttpResult> &done);
    void exchange(HttpRequest request, const QString &secretName, const QString &secret,
                  QObject *context, const Transport::Handler &done);
    void observe(const HttpResult &result, const QString &secretName);
    Order withMeanings(const Order &order) const;

    StoreLink &m_link;
    Environment &m_environment;
};

} // namespace portal
