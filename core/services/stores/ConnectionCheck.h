#pragma once

#include "core/domain/operation/Evidence.h"
#include "core/services/stores/Finding.h"

namespace portal {

class StoreLink;
struct FurtherRead;
struct OrderPage;

/// Finds out whether a store answers, takes the key and offers its reads. It only ever reads.
class ConnectionCheck final : public QObject
{
    Q_OBJECT

public:
    ConnectionCheck(StoreLink &link, QObject *parent);

    void start();

signals:
    void found(const portal::Finding &finding);
    void finished();

private:
    void checkKey(const Result<void> &key);
    void checkList(const Reading<OrderPage> &page);
    void checkChanges(const OrderPage &listed, const Reading<OrderPage> &changes);
    void explainRefusedKey();
    void explainFailedList(const ReadFailure &read);
    void checkOrder(const Reading<Order> &order);
    void checkDetails(const Reading<Order> &whole, const QList<FurtherRead> &reads);
    void foundAnswer();

    StoreLink &m_link;
};

} // namespace portal
