#pragma once

#include "core/domain/operation/Operation.h"
#include "core/http/Transport.h"
#include "tests/sim/Run.h"

namespace portal::sim {

/// What a request has done: money moved, or a return or a product made.
struct Payment
{
    QString key;
    QString order;
    int desk = 0; ///< whose request made it
    qint64 cents = 0;
    QString wayBack; ///< "refund", "cancel" or "receive" where only one of them may pay an order
};

/// A store and its true books, with what the rest of the simulation must know about its kind.
class StoreModel
{
public:
    virtual ~StoreModel() = default;

    virtual QString kind() const = 0;
    virtual QStringList orderIds() const = 0;
    /// Something that a clerk might ask of this kind of store.
    virtual Intent someIntent(StoreId store, const QString &order) const = 0;
    /// The key that a write falls under; empty for a request that pays and makes nothing.
    virtual QString keyOf(const HttpRequest &request) const = 0;
    virtual void serve(const HttpRequest &request, int desk, const Transport::Handler &reply) = 0;
    /// As someone who works in the store's own admin.
    virtual void changeByHand(const QString &orderId) = 0;

    /// Whether a second request under that key has no second effect.
    virtual bool enforces(const QString &key) const = 0;
    /// Whether the portal promises one effect across desks even where the key is not enforced.
    virtual bool keepsClaims() const { return false; }
    /// The orders whose claims should have been let go by now.
    virtual QStringList claimsLeftBehind() const { return {}; }
    /// Whether a request that has arrived is still being worked on.
    virtual bool isBusyWith(const QString & /*orderId*/) const { return false; }
    /// A checkout that has been charged, and has no order yet.
    virtual bool isHalfDone(const QString & /*key*/) const { return false; }

    const QList<Payment> &ledger() const { return m_ledger; }
    /// By that desk, or with none, by any.
    qsizetype timesPaid(const QString &key, std::optional<int> desk = {}) const
    {
        return std::ranges::count_if(m_ledger, [&](const Payment &payment) {
            return payment.key == key && payment.desk == desk.value_or(payment.desk);
        });
    }

    std::function<void(const Payment &)> onPayment;

protected:
    QList<Payment> m_ledger;
};

} // namespace portal::sim
