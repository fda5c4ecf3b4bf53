#pragma once

#include "tests/sim/StoreModel.h"

#include <QJsonObject>
#include <QSet>

namespace portal::sim {

/// A store that speaks Flightdeck's format, as helpfully or not as the seed has it. It shares no
/// rule with core.
class FlightdeckModel final : public StoreModel
{
public:
    explicit FlightdeckModel(Run &run);

    QString kind() const override { return "flightdeck"; }
    QStringList orderIds() const override { return m_orders.keys(); }
    Intent someIntent(StoreId store, const QString &order) const override;
    QString keyOf(const HttpRequest &request) const override;
    void serve(const HttpRequest &request, int desk, const Transport::Handler &reply) override
    {
        reply(answerTo(request, desk));
    }
    void changeByHand(const QString &orderId) override;
    /// Without keys it pays every refund and cancellation, so those are send-once.
    bool enforces(const QString &key) const override;
    bool isHalfDone(const QString &key) const override;

private:
    QStringList returnIdsOf(const QString &orderId) const;
    HttpResult answerTo(const HttpRequest &request, int desk);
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
};

HttpResult refusal(int status, const QString &code);

} // namespace portal::sim
