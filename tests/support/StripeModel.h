#pragma once

#include "core/base/Clock.h"
#include "core/http/Transport.h"

#include <QJsonArray>
#include <QJsonObject>

class QUrlQuery;

namespace portal::test {

/// Stripe's charges, refunds, keys and events on a test's clock, as docs/reference/stripe.md has
/// them. It shares no rule with core. LiveStripeTypesTest holds its objects against Stripe's own
/// types.
class StripeModel final
{
public:
    enum class Fault {
        None,
        LosesRequest,
        LosesReply,
        Refuses,       ///< with a 400, which is saved under the key
        FailsAndWaits, ///< with a 500, which is saved; finishStuck() makes it take effect
        IsBusy,        ///< another request under the key is running
    };

    explicit StripeModel(const Clock &clock) : m_clock(clock) {}

    /// `units` are Stripe's own. `fields` replace those of a captured card payment.
    void addCharge(const QString &id, qint64 units, const QString &currency = "usd",
                   const QJsonObject &fields = {});
    /// Of two mugs for 2,380 and shipping for 595, with tax. The charge must be of 2,975.
    void addCheckoutSession(const QString &charge);
    void dispute(const QString &charge);
    void refundByHand(const QString &charge, qint64 units);
    /// Of the latest refund.
    void setRefundStatus(const QString &status);
    void finishStuck();

    HttpResult serve(const HttpRequest &request);

    /// The units of each refund that has not failed, oldest first.
    QList<qint64> paid() const;

    QJsonObject charge(const QString &id) const;
    HttpResult list(const QJsonArray &newestFirst, const QUrlQuery &query) const;
    HttpResult answerWith(int status, const QJsonObject &body) const;

    QList<Fault> faults; ///< one for each write, in turn
    QString nextStatus = "succeeded";
    QStringList
        forbidden; ///< the routes that the key has no permission for, such as "POST refunds"

private:
    struct Saved
    {
        Instant at;
        QByteArray request;
        HttpResult result;
    };

    qint64 seconds() const { return toEpochMs(m_clock.now()) / 1000; }
    QJsonArray refundsOf(const QString &charge) const;
    HttpResult error(int status, const QString &code,
                     const QString &type = "invalid_request_error") const;
    void publish(const QString &type, const QJsonObject &subject);
    HttpResult read(const QStringList &path, const QUrlQuery &query) const;
    HttpResult writeOnce(const QStringList &path, const HttpRequest &request, Fault fault);
    HttpResult refund(const QUrlQuery &form);
    HttpResult cancel(const QString &intent);

    const Clock &m_clock;
    QStringList m_chargeIds; ///< newest first, like the arrays
    QHash<QString, QJsonObject> m_charges;
    QJsonArray m_refunds;
    QJsonArray m_events;
    QJsonArray m_sessions;
    QJsonArray m_disputes;
    QHash<QByteArray, Saved> m_keys;
    QByteArray m_stuck;
};

} // namespace portal::test
