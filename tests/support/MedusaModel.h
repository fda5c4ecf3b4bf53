#pragma once

#include "core/base/Clock.h"
#include "core/http/Transport.h"

#include <QJsonObject>

namespace portal::test {

/// Medusa's refunds, cancellations and customer groups on a test's clock, as
/// docs/reference/medusa.md has them measured. It shares no rule with core.
class MedusaModel final : public QObject
{
public:
    enum class Provider { Pays, Fails, PaysAndLosesReply };
    struct ProviderCall
    {
        Provider does = Provider::Pays;
        Duration takes = std::chrono::milliseconds(50);
    };
    /// A line of the provider's own record. A cancellation has one even if it paid nothing.
    struct Payout
    {
        QString key; ///< empty for a refund that was made by hand
        QString order;
        int desk = 0;
        qint64 cents = 0;
    };

    explicit MedusaModel(Clock &clock) : m_clock(clock) {}

    void addOrder(const QString &id, qint64 cents);
    QStringList orderIds() const { return m_orders.keys(); }
    /// The key that a refund or cancellation falls under; empty for any other request.
    static QString keyOf(const HttpRequest &request);
    void serve(const HttpRequest &request, int desk, const Transport::Handler &reply);
    /// As in Medusa's own dashboard, which takes no claim.
    void refundByHand(const QString &orderId, qint64 cents);
    /// Deletes the refunds of an order, though they were finished.
    void dropRefunds(const QString &orderId) { m_orders[orderId].refunds.clear(); }

    const QList<Payout> &ledger() const { return m_ledger; }
    /// The orders that have a claim.
    QStringList claimedOrders() const;
    bool isCancelled(const QString &orderId) const
    {
        return m_orders[orderId].cancelledAt.has_value();
    }
    bool isAtProvider(const QString &orderId) const { return m_orders[orderId].providerCalls > 0; }

    std::function<ProviderCall()> provider = [] { return ProviderCall(); };
    std::function<void(const Payout &)> onPayout = [](const Payout &) {};

private:
    struct Refund
    {
        QString id;
        qint64 cents = 0;
        QString note;
        Instant createdAt;
    };
    struct Entry
    {
        qint64 captured = 0;
        QList<Refund> refunds;
        QMap<QString, Instant> bookedAt;
        QJsonObject metadata;
        std::optional<Instant> cancelledAt;
        int providerCalls = 0;

        qint64 left() const;
    };

    HttpResult answerWith(int status, const QJsonObject &body) const;
    HttpResult error(int status, const QString &message) const;
    QJsonObject paymentOf(const QString &orderId) const;
    QJsonObject jsonOf(const QString &orderId) const;
    HttpResult serveGroups(const HttpRequest &request);
    HttpResult serveOrders(const HttpRequest &request);
    /// `done` is told whether Medusa heard that it was paid, and what really was.
    void callProvider(const QString &orderId, qint64 cents, const QString &note,
                      const std::function<void(bool, qint64)> &done);
    void refund(const Payout &asked, const QString &note, const Transport::Handler &reply);
    void cancel(const Payout &asked, const Transport::Handler &reply);

    Clock &m_clock;
    QMap<QString, Entry> m_orders;
    QMap<QString, QJsonObject> m_groups; ///< by name
    QList<Payout> m_ledger;
    int m_lastId = 100'000;
};

} // namespace portal::test
