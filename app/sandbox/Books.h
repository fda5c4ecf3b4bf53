#pragma once

#include "app/sandbox/SampleOrders.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <map>
#include <optional>

namespace sandbox {

enum class PayBack { Refund, Cancel };

struct Payment
{
    bool isReplay = false;
    qint64 cents = 0;
};

/// The store's orders and its double-entry ledger, in one SQLite file. Any failure throws: a
/// test server that cannot keep its books has nothing useful left to do.
class Books final
{
public:
    explicit Books(const QString &path);

    /// Does nothing for a tenant that has orders already.
    void seed(const QString &tenant, quint32 seed, qint64 count);

    /// They are made `gapMs` apart, up to now.
    void addOrders(const QString &tenant, quint32 seed, qint64 count, qint64 gapMs = 0);

    std::optional<SampleOrder> order(const QString &tenant, const QString &id);
    /// The body of a reply, newest first.
    QByteArray orderList(const QString &tenant, qint64 limit, qint64 offset,
                         const QString &updatedSince);
    void changeOrder(const QString &tenant, const QString &id, QJsonObject fields);

    bool hasPaid(const QString &tenant, PayBack kind, const QString &orderId);

    /// Returns the card charge under the key that the server derives, unless that key has been
    /// used. It looks at no other key.
    Payment payBack(const QString &tenant, PayBack kind, const QJsonObject &order);

    /// What has been paid since seeding, with its entries, and whether every key balances.
    QJsonObject ledger();

private:
    qint64 lastNumber(const QString &tenant);
    QSqlQuery &run(const QString &statement, const QVariantList &values = {});
    QVariant value(const QString &statement, const QVariantList &values = {});
    bool move(const QString &tenant, const QString &key, const QJsonObject &order, bool isSeeded,
              const QMap<QString, qint64> &entries);
    bool moveBack(const QString &tenant, PayBack kind, const QJsonObject &order, bool isSeeded);

    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_prepared;
};

} // namespace sandbox
