#pragma once

#include "tests/sim/Run.h"

#include <QMap>
#include <QSet>

namespace portal::sim {

/// What a request has done: money moved, or a return or a product made.
struct Payment
{
    QString key;
    QString order;
    int desk = 0; ///< whose request made it
    qint64 cents = 0;
    QString wayBack; ///< "refund", "cancel" or "receive"; empty for what pays nothing back
};

/// A store that speaks Flightdeck's format, as helpfully or not as the seed has it. It shares no
/// rule with core.
class StoreModel final
{
public:
    explicit StoreModel(Run &run);

    /// Without keys it pays every refund and cancellation, so those are send-once.
    bool hasKeys() const { return m_hasKeys; }

    /// Whether a second request under that key has no second effect.
    bool enforces(const QString &key) const;

    /// A checkout that has been charged, and has no order yet.
    bool isHalfDone(const QString &key) const;

    QStringList returnIdsOf(const QString &orderId) const;
    QStringList orderIds() const { return m_orders.keys(); }
    const QList<Payment> &ledger() const { return m_ledger; }

    /// The key that a write falls under.
    static QString keyOf(const HttpRequest &request);

    HttpResult serve(const HttpRequest &request, int desk);
    void fulfil(const QString &orderId);

    /// By that desk, or with none, by any.
    qsizetype timesPaid(const QString &key, std::optional<int> desk = {}) const;

    std::function<void(const Payment &)> onPayment;

private:
    HttpResult read(const HttpRequest &request);
    HttpResult createReturn(const QJsonObject &body, const QString &key, int desk);
    HttpResult receive(const QString &returnId, const QString &key, int desk);
    HttpResult checkOut(const QJsonObject &body, const QString &key, int desk);
    HttpResult addProduct(const QString &key, int desk);
    HttpResult payBack(const QString &orderId, const QString &key, bool isRefund, int desk);

    Run &m_run;
    bool m_hasKeys;
    bool m_offersReads;
    bool m_marksReplays;
    bool m_guardsRefundAgainstCancel;
    QMap<QString, QJsonObject> m_orders;
    QMap<QString, QJsonObject> m_returns;
    QSet<QString> m_placedCheckouts;
    QList<Payment> m_ledger;
};

HttpResult refusal(int status, const QString &code);

} // namespace portal::sim
