#pragma once

#include "app/sandbox/Database.h"
#include "app/sandbox/SampleOrders.h"

#include <optional>

namespace sandbox {

/// Cents by account; a debit is positive.
using Entries = QMap<QString, qint64>;

struct Payment
{
    bool isReplay = false;
    qint64 cents = 0;
};

/// One tenant's orders, its double-entry ledger, and its other records.
class Books final
{
public:
    Books(Database &database, const QString &tenant);

    /// Does nothing for a tenant that has orders already.
    void seed(quint32 seed, qint64 count);

    /// They are made `gapMs` apart, up to now.
    void addOrders(quint32 seed, qint64 count, qint64 gapMs = 0);

    /// Gives the order the next number, and returns its fields.
    QJsonObject addOrder(SampleOrder sample);

    std::optional<SampleOrder> order(const QString &id);
    /// Empty for a new customer.
    QJsonObject latestOrderOf(const QString &customerRef);
    /// The body of a reply, newest first.
    QByteArray orderList(qint64 limit, qint64 offset, const QString &updatedSince,
                         bool withItems = false);
    void changeOrder(const QString &id, QJsonObject fields);

    /// False, and nothing moves, where the key has been used.
    bool move(const QString &key, const QJsonObject &order, const Entries &entries);
    bool hasMoved(const QString &key);

    /// Returns `cents` to the order's card and gives the order `status`, unless the key has been
    /// used. It looks at no other key.
    Payment payBack(const QString &key, const QJsonObject &order, qint64 cents,
                    const QString &status);

    /// What is neither an order nor money, unique on kind and key. False where it is there.
    bool addRecord(const QString &kind, const QString &key, const QJsonObject &fields);
    void setRecord(const QString &kind, const QString &key, const QJsonObject &fields);
    std::optional<QJsonObject> record(const QString &kind, const QString &key);
    /// Oldest first.
    QJsonArray records(const QString &kind);

private:
    qint64 lastNumber();
    void insertOrder(const SampleOrder &sample);
    bool book(const QString &key, const QJsonObject &order, const Entries &entries, bool isSeeded);

    Database &m_database;
    QString m_tenant;
};

/// What every tenant has moved since seeding, with its entries, and whether every key balances.
QJsonObject ledgerOf(Database &database);

QString merchantRefundKey(const QString &orderId);
QString merchantCancelKey(const QString &orderId);

QString nowText();

} // namespace sandbox
