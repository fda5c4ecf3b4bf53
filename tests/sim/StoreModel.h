#pragma once

#include "tests/sim/Run.h"

#include <QMap>

namespace portal::sim {

struct Payment
{
    QString key;
    QString order;
    int desk = 0; ///< whose request made it
    qint64 cents = 0;
};

/// A store that speaks Flightdeck's format, as helpfully or not as the seed has it. It shares no
/// rule with core.
class StoreModel final
{
public:
    explicit StoreModel(Run &run);

    /// Without keys it pays every request, so its writes are send-once.
    bool hasKeys() const { return m_hasKeys; }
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
    HttpResult payBack(const QString &orderId, const QString &key, bool isRefund, int desk);

    bool m_hasKeys;
    bool m_offersReads;
    bool m_marksReplays;
    bool m_guardsRefundAgainstCancel;
    QMap<QString, QJsonObject> m_orders;
    QList<Payment> m_ledger;
};

HttpResult refusal(int status, const QString &code);

} // namespace portal::sim
