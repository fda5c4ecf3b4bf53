#pragma once

#include "core/domain/order/Returns.h"
#include "core/services/actions/ActionService.h"

namespace portal {

/// What a person picks from. Its sequence number is fixed, so that one form is one return however
/// often it is sent in.
struct ReturnForm
{
    Order order;
    int sequence = 1;
    QList<ReturnableItem> items;
    Confirmation confirmation;
};

/// Proposes to create or receive a return, from the local copy. ActionService saves the proposal.
class ReturnService final
{
public:
    ReturnService(Session &session, OpenStore &store);

    /// For the order's next return.
    Result<ReturnForm> form(const OrderId &orderId);

    /// The same, after reading the order and its returns from the store if that can be had.
    void freshForm(const OrderId &orderId, QObject *context, const Callback<ReturnForm> &done);

    Result<Proposal> propose(const ReturnForm &form, const QList<ItemCount> &items);

    /// Each line is "SKU=QUANTITY", with the item's id where the SKU is not enough.
    Result<Proposal> propose(const OrderId &orderId, int sequence, const QStringList &lines);

    Result<Proposal> proposeReceiving(const OrderId &orderId, const QString &returnId);

private:
    Result<Proposal> proposeFor(const Order &order, int sequence, const QList<ItemCount> &items);

    ActionService m_ask;
    Session &m_session;
    OpenStore &m_store;
};

/// "about $18.14. This is an estimate…"; empty where the order's figures give none.
QString estimateText(const QList<ItemCount> &lines, const Order &order);

} // namespace portal
