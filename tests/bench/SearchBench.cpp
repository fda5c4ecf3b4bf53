#include "tests/bench/SearchBench.h"

#include "core/orders/search/Folding.h"
#include "core/orders/search/SearchText.h"
#include "core/services/orders/OrderService.h"
#include "core/storage/Schemas.h"
#include "tests/bench/Figures.h"

#include <QDir>
#include <QRandomGenerator>

namespace portal::bench {
namespace {

constexpr int queriesPerKind = 100;

QString givenName(const Order &order)
{
    return order.customerName.section(' ', 0, 0);
}

QString familyName(const Order &order)
{
    return order.customerName.section(' ', -1);
}

/// What an agent might type about `order`. `other` is an unrelated one.
QMap<QString, QStringList> queriesAbout(const Order &order, const Order &other, int turn)
{
    const QString total = toDecimalText(*order.total);
    const QString letter(QChar('a' + turn % 26));
    return {
        {"rare",
         {order.number, order.customerEmail, order.customerEmail.section('@', 0, 0).right(8),
          givenName(order) + ' ' + total, familyName(order) + ' ' + order.cardLast4}},
        {"common",
         {givenName(order), familyName(order), order.customerName, order.customerPhone,
          "example.test"}},
        {"goods and delivery",
         {order.items.first().sku, order.items.first().name + ' ' + familyName(order),
          order.shippingAddress.postcode, order.items.first().name + ' ' + total,
          order.chargeId.isEmpty() ? order.shippingAddress.name : order.chargeId}},
        {"one letter", {letter}},
        {"no hit",
         {"zq" + letter + "wick", letter + ".nobody@example.test",
          "+1 999 555 " + order.number.right(4), givenName(order) + " 98765.43",
          order.customerEmail + ' ' + other.number}},
    };
}

/// Every run of three characters in these is common, and few orders have the whole text, or none.
QStringList hardQueries()
{
    QStringList queries{".example",     "example,test",    "test.test", "555-555",
                        "00.00",        "0 00 000",        "1 2 3 4 5", "202 555 0000",
                        "555 0100 000", "+1 555 555 5555", "a e zz",    "example example.test zzz"};
    for (const QChar digit : QString("0123456789")) {
        for (const int length : {3, 4, 5, 7, 11}) {
            queries << QString(length, digit);
        }
    }
    return queries;
}

/// The same rows and the same folded text, with no index.
void scan(Database &file, const QString &query)
{
    QString clauses = "true";
    QVariantList values;
    for (const QString &word : folded(query).split(' ', Qt::SkipEmptyParts)) {
        clauses += " AND search_text LIKE ?";
        values << '%'
                      + (word.at(0).isDigit() ? QString(word).replace('.', amountPoint)
                                              : QString(word).remove('+'))
                      + '%';
    }
    file.read([&](Sql &sql) -> Result<qsizetype> {
            return sql
                .rows("SELECT document FROM orders WHERE " + clauses
                          + " ORDER BY position LIMIT 50",
                      values)
                .size();
        })
        .value();
}

QJsonObject summaryOf(const QString &kind, const QList<double> &indexed,
                      const QList<double> &scanned)
{
    return {{"search", kind},
            {"p50_ms", percentile(indexed, 50)},
            {"p95_ms", percentile(indexed, 95)},
            {"max_ms", percentile(indexed, 100)},
            {"like_p50_ms", percentile(scanned, 50)},
            {"like_p95_ms", percentile(scanned, 95)}};
}

} // namespace

void measureSearch(Session &session, OpenStore &store)
{
    const QFileInfo path =
        QDir(session.options().dataDir).entryInfoList({"orders-*.sqlite"}).first();
    const std::unique_ptr<Database> file =
        Database::open(path.filePath(), orderCacheSchema()).value();
    OrderService orders(session, store);
    QRandomGenerator random(1);
    const auto anyOrder = [&, count = store.orders.count().value()] {
        return store.orders.byNumber(QString::number(1001 + random.bounded(count))).value().first();
    };

    QMap<QString, QList<double>> indexed;
    QMap<QString, QList<double>> scanned;
    std::pair<double, QString> slowest;
    for (int turn = 0; turn < queriesPerKind; ++turn) {
        const Order order = anyOrder();
        const QMap<QString, QStringList> queries = queriesAbout(order, anyOrder(), turn);
        for (const auto &[kind, choices] : queries.asKeyValueRange()) {
            const QString query = choices[turn % choices.size()];
            FoundOrders found;
            const double time = timed([&] { found = orders.find({query}).value(); });
            if (kind != "one letter" && found.hits.isEmpty() != (kind == "no hit")) {
                qWarning().noquote() << "Not the kind of query that it was meant to be:" << query;
            }
            slowest = std::max(slowest, {time, query});
            const double scanTime = timed([&] { scan(*file, query); });
            for (const QString &group : {kind, QString("the mix")}) {
                indexed[group] << time;
                scanned[group] << scanTime;
            }
        }
    }
    for (const QString &kind : indexed.keys()) {
        print(summaryOf(kind, indexed[kind], scanned[kind]));
    }
    print({{"slowest_search", slowest.second}, {"ms", slowest.first}});
    slowest = {};
    for (const QString &query : hardQueries()) {
        slowest =
            std::max(slowest, {timed([&] { std::ignore = orders.find({query}).value(); }), query});
    }
    print({{"slowest_hard_search", slowest.second},
           {"ms", slowest.first},
           {"like_ms", timed([&] { scan(*file, slowest.second); })}});
    print({{"file_mb", double(path.size()) / (1 << 20)}});
}

} // namespace portal::bench
