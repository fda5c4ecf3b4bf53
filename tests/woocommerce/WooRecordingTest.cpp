#include "core/backends/Backends.h"
#include "core/domain/operation/Inputs.h"
#include "tests/support/Files.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"
#include "tests/woocommerce/WooShop.h"

#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Plays the backend's own requests to the shop, and compares each reply with the one that the real
/// WooCommerce gave. With WOOCOMMERCE_RECORD set too, it writes that recording.
class WooRecordingTest : public QObject
{
    Q_OBJECT

    /// Without what differs from one shop to the next: ids, times, links, and others' notes and
    /// metadata.
    static QJsonValue comparable(const QJsonValue &value, const QString &name = {})
    {
        static const QRegularExpression digits("[0-9]{2,}");
        if (value.isArray()) {
            QJsonArray kept;
            for (const QJsonValue entry : value.toArray()) {
                const QString label = entry["key"].toString(entry["note"].toString("merchant"));
                if (label.contains("merchant") || label == "_refunded_item_id") {
                    kept << comparable(entry);
                }
            }
            return kept;
        }
        if (value.isObject()) {
            QJsonObject kept = value.toObject();
            kept.remove("_links");
            for (const QString &field : kept.keys()) {
                kept[field] = comparable(kept.value(field), field);
            }
            return kept;
        }
        if (name.endsWith("id") && value.isDouble()) {
            return 1;
        }
        if (name.startsWith("date_") && value.isString()) {
            return value.toString().replace(digits, "0");
        }
        const QStringList withIds{"number", "transaction_id", "reason", "key",
                                  "value",  "display_value",  "note"};
        static const QRegularExpression anyId("[0-9]+");
        return withIds.contains(name) && value.isString() ? value.toString().replace(anyId, "1")
                                                          : value;
    }

    /// Where `given` says something else than `real`. Below the top, it may leave fields out.
    static QStringList differences(const QJsonValue &given, const QJsonValue &real,
                                   const QString &path, bool isTop = true)
    {
        QStringList found;
        if (given.isObject() && real.isObject()) {
            for (const QString &field :
                 given.toObject().keys() + (isTop ? real.toObject().keys() : QStringList())) {
                found += differences(given[field], real[field], path + '.' + field, false);
            }
        } else if (given.isArray() && real.isArray()
                   && given.toArray().size() == real.toArray().size()) {
            for (qsizetype index = 0; index < real.toArray().size(); ++index) {
                found += differences(given[index], real[index], path + "[]", isTop);
            }
        } else if (given != real) {
            found << path + QJsonDocument(QJsonArray{given, real}).toJson(QJsonDocument::Compact);
        }
        return found;
    }

    HttpResult note(const QString &step, const HttpRequest &request, const QString &key = {})
    {
        const HttpResult result = m_shop.send(request, key);
        const QJsonValue body =
            comparable(QJsonValue::fromVariant(QJsonDocument::fromJson(result.body).toVariant()));
        m_replies[step] = QJsonObject{{"status", result.status}, {"body", body}};
        return result;
    }

    template<typename T>
    T play(const QString &step, const ApiCall<T> &call)
    {
        return call.read(note(step, call.request));
    }

    Order read(const QString &step, const QString &id)
    {
        Order order = play(step, m_backend->readOrder(idOf(id))).value();
        for (const FurtherRead &further : m_backend->furtherReads(order)) {
            play(step + ", " + further.call.request.url.fileName(), further.call).value()(order);
        }
        return order;
    }

    Order unnoted(const QString &id)
    {
        const QJsonObject before = m_replies;
        Order order = read({}, id);
        m_replies = before;
        return order;
    }

    void refund(const QString &step, const Order &order, const Intent &intent)
    {
        play(step, m_backend->write(intent, order));
        note(step + ", gateway", m_shop.requestTo("wc-sample/v1/orders/" + order.id.text()));
    }

    void playRefundsAndCancellation()
    {
        const QString id = m_shop.checkOut();
        const Order order = read("paid order", id);
        const RefundInput part{dollars(1650), {}, {{order.items[0].id, 1}, {shippingLineId, 1}}};
        const Intent intent = withRestocking(partialRefundIntent({}, order.id, 1, part));
        refund("refund of a mug and shipping", order, intent);
        refund("the same request again", order, intent);
        m_shop.deleteLatestRefund(id);
        const Intent cancel = intentFor({}, Action::Cancel, order.id);
        refund("first half of a cancellation", read("partly refunded order", id), cancel);
        refund("refund of too much", order, intent);
        m_shop.setFault(id, "cannot_cancel");
        refund("second half that fails", unnoted(id), cancel);
        m_shop.setFault(id, {});
        refund("second half", unnoted(id), cancel);
        play("page", m_backend->readPage({.limit = 200, .orders = {order.id}}));
        play("page of later changes",
             m_backend->readPage({.updatedSince = unnoted(id).updatedAt, .orders = {order.id}}));
    }

    void playFaults()
    {
        for (const QString fault :
             {"declines", "pays_then_fails", "dies_before_paying", "dies_after_paying"}) {
            const QString id = m_shop.checkOut();
            m_shop.setFault(id, fault);
            refund(fault, unnoted(id), partialRefundIntent({}, idOf(id), 1, {dollars(500)}));
            if (fault == "dies_after_paying") {
                read("order after " + fault, id);
            }
            m_replies[fault + ", refunds"] =
                QJsonObject{{"body", comparable(m_shop.order(id)["refunds"])}};
        }
        const QString transfer = m_shop.checkOut({{"gateway", "bacs"}});
        refund("gateway without refunds", unnoted(transfer),
               intentFor({}, Action::Refund, idOf(transfer)));
        m_shop.setStatus(transfer, "refunded");
        read("order set to refunded", transfer);
        read("unpaid order in yen",
             m_shop.checkOut(
                 {{"paid", false}, {"currency", "JPY"}, {"scale", 100}, {"decimals", 0}}));
        play("missing order", m_backend->readOrder(idOf("999999999")));
    }

    void playClaimsAndKeys()
    {
        const ClaimProtocol &claims = *m_backend->claimProtocol();
        const OrderId id = idOf(m_shop.checkOut());
        play("claim", claims.create({id, "token", "key", "O'Neil <b> & \\ 山田"}));
        const HeldClaim held = play("claims", claims.find(id)).value().claims.value(0);
        QCOMPARE(held.holder, "O'Neil <b> & \\ 山田");
        QVERIFY(play("release", claims.remove(held)) && play("release again", claims.remove(held)));
        QVERIFY(play("claims of a missing order", claims.find(idOf("999999999")))
                    .value()
                    .claims.isEmpty());
        for (const bool isDone : {true, false}) {
            QVERIFY(play("mark", claims.markDone(id, "key", isDone)).value());
            QCOMPARE(unnoted(id.text()).markedDone.contains("key"), isDone);
        }
        note("unknown key", m_backend->readPage({}).request, "ck_wrong:cs_wrong");
        note("wrong secret", m_backend->readPage({}).request, m_shop.key() + 'x');
        note("subscriber's key", m_backend->readPage({}).request, WooShop::subscribersKey());
        note("read-only key", claims.create({id}).request, WooShop::readOnlyKey());
    }

    WooShop m_shop;
    std::unique_ptr<Backend> m_backend =
        makeBackend({.kind = "woocommerce", .address = QUrl(m_shop.url())}).value();
    QJsonObject m_replies;

private slots:
    void shopAnswersAsTheRealOneDid()
    {
        playRefundsAndCancellation();
        playFaults();
        playClaimsAndKeys();
        const QString path = QFINDTESTDATA("recorded.json");
        if (WooShop::isReal() && qEnvironmentVariableIsSet("WOOCOMMERCE_RECORD")) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly));
            QByteArrayList lines;
            for (const QString &step : m_replies.keys()) {
                lines << QJsonDocument(QJsonObject{{step, m_replies[step]}})
                             .toJson(QJsonDocument::Compact)
                             .mid(1)
                             .chopped(1);
            }
            file.write("{\n" + lines.join(",\n") + "\n}\n");
        }
        const QJsonObject recorded = QJsonDocument::fromJson(contentsOf(path)).object();
        QCOMPARE(m_replies.keys(), recorded.keys());
        QStringList found;
        for (const QString &step : recorded.keys()) {
            for (const QString part : {"status", "body"}) {
                found += differences(m_replies.value(step)[part], recorded[step][part], step);
            }
        }
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }
};

PORTAL_TEST(WooRecordingTest, QCoreApplication)
#include "WooRecordingTest.moc"
