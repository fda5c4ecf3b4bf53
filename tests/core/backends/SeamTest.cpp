#include "core/backends/Backends.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/order/Payments.h"
#include "core/services/orders/OrderService.h"
#include "core/services/stores/StoreService.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

namespace {

/// A made-up kind of store that is unlike the real ones: it is hosted, needs a shop id, encodes its
/// key, pages by a token, only names the orders that have changed, and lists refunds elsewhere.
class HostedBackend final : public Backend
{
public:
    static StoreKind storeKind()
    {
        const Setting shop{.name = "shop_id",
                           .label = Message::verbatim("Shop id"),
                           .parse = [](const QString &typed) -> Result<QString> { return typed; },
                           .namesAccount = true,
                           .isRequired = true};
        return {.name = "hosted",
                .title = "Hosted",
                .settings = {shop},
                .actions = {{Action::Refund, {{RetryClass::SendOnce, true}}}},
                .usualAddress = "https://hosted.example",
                .refundsAmounts = true};
    }

    explicit HostedBackend(const StoreProfile &profile)
        : m_shop(urlBelow(profile.address, {profile.account}))
    {}

    void authorize(HttpRequest &request, const QString & /*secretName*/,
                   const QString &secret) const override
    {
        request.headers["Authorization"] = "Basic " + secret.toLatin1().toBase64();
    }

    ApiCall<Reply> write(const Intent &intent,
                         const std::optional<Order> & /*checked*/) const override
    {
        return {posting({{"key", intent.key}}, {urlBelow(m_shop, {"refund"})}),
                [](const HttpResult &result) { return generalReply(result).value(); }};
    }

    ReadCall<Order> readOrder(const OrderId &id) const override
    {
        return {{urlBelow(m_shop, {"order"})}, [id](const HttpResult &) -> Reading<Order> {
                    return Order{.id = id, .status = "paid", .currency = "USD"};
                }};
    }

    QList<FurtherRead> furtherReads(const Order & /*order*/) const override
    {
        const auto read = [](const HttpResult &result) -> Reading<OrderDetails> {
            OrderPayment payment{"pay_1", dollars(5000)};
            if (const QJsonDocument refund = QJsonDocument::fromJson(result.body);
                refund["key"].isString()) {
                payment.refunds.append(
                    {.amount = dollars(1000),
                     .key = refund["key"].toString(),
                     .id = "re_1",
                     .stage = refund["paid"].toBool() ? RefundStage::Paid : RefundStage::Accepted});
            }
            return [payment](Order &order) { order = withPayments(order, {payment}); };
        };
        return {{{{urlBelow(m_shop, {"refunds"})}, read}, FurtherRead::Need::Always}};
    }

    ReadCall<OrderPage> readPage(const PageQuery &query) const override
    {
        const auto read = [](const HttpResult &result) -> Reading<OrderPage> {
            if (result.status != 200) {
                return tl::unexpected(ReadFailure{result.status == 404 ? ReadFault::NotOffered
                                                                       : ReadFault::NoAnswer});
            }
            const QJsonDocument page = QJsonDocument::fromJson(result.body);
            const QString next = page["next"].toString();
            return OrderPage{
                .ordersToRead = {idOf(page["order"].toString())}, .next = next, .resumeAt = next};
        };
        return {{urlBelow(m_shop, {"changes", query.cursor})}, read};
    }

private:
    QUrl m_shop;
};

} // namespace

/// A backend that is added with nothing but its own class works through the rest of core.
class SeamTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<VirtualDesk> m_world;
    QJsonObject m_refund;
    QMap<QString, HttpResult> m_pages; ///< by cursor
    HttpResult m_replyToRefund;

    HttpResult serve(const HttpRequest &request)
    {
        const QString path = request.url.path();
        if (path == "/shop-7/refund") {
            m_refund = QJsonDocument::fromJson(*request.body).object();
            return m_replyToRefund;
        }
        if (path.startsWith("/shop-7/changes/")) {
            return m_pages.value(path.section('/', -1), answer(404));
        }
        return answer(200, m_refund);
    }

    Result<SyncSummary> sync()
    {
        std::optional<Result<SyncSummary>> result;
        OrderService(*m_world->session, *m_world->store)
            .sync(
                this, [](qint64) {}, [&](const Result<SyncSummary> &synced) { result = synced; });
        // The local copy is written on a thread of its own.
        std::ignore = QTest::qWaitFor(
            [&] {
                m_world->clock.advance(1s);
                return result.has_value();
            },
            60'000);
        return result.value();
    }

    Operation refund()
    {
        Intent intent =
            partialRefundIntent(m_world->store->profile().id, idOf("77"), 1, {dollars(1000)});
        intent.rules = m_world->store->link->kind().actions[Action::Refund].rules;
        const Operation saved = m_world->session->journal().save(intent)->operation;
        const auto dispatcher = m_world->startSending();
        m_world->clock.advance(10s);
        return m_world->session->journal().operation(saved.id).value();
    }

private slots:
    void initTestCase()
    {
        addBackend(HostedBackend::storeKind(), [](const StoreProfile &profile) {
            return std::make_unique<HostedBackend>(profile);
        });
    }

    void init()
    {
        m_world =
            std::make_unique<VirtualDesk>(NewStore{"shop", {}, "hosted", {{"shop_id", "shop-7"}}});
        m_world->network.respond = [this](const HttpRequest &request) { return serve(request); };
        m_refund = {};
        m_pages = {{"", answer(200, R"({"order": "77", "next": "abc"})")},
                   {"abc", answer(200, R"({"order": "78"})")}};
        m_replyToRefund = lost();
    }

    void itsSettingsAreAskedForAndCheckedByItsKind()
    {
        StoreService stores(*m_world->session);
        QCOMPARE(m_world->store->profile().address, QUrl("https://hosted.example"));
        QVERIFY(stores.add({"other", {}, "hosted"}).error().message.contains("--shop-id"));
        QVERIFY(failedWith(stores.add({"other", {}, "hosted", {{"shop_id", "shop-7"}}}),
                           ErrorCode::Conflict));
        QVERIFY(!stores.add({"other", {}, "hosted", {{"shop_id", "shop-8"}, {"tenant", "x"}}}));
        QVERIFY(stores.add({"other", {}, "hosted", {{"shop_id", "shop-8"}}}));
    }

    void syncFollowsItsCursorsAndReadsWhatIsOnlyNamed()
    {
        QCOMPARE(sync()->fetched, 2);
        QCOMPARE(leftOf(m_world->store->lastSeen(idOf("78")).value()), dollars(5000));
        OrderService orders(*m_world->session, *m_world->store);
        QCOMPARE(orders.resolve("78").value(), idOf("78"));
        QVERIFY(failedWith(orders.resolve("79"), ErrorCode::NotFound));
    }

    void cursorThatHasExpiredStartsTheListAgain()
    {
        m_pages["abc"] = answer(500);
        QVERIFY(!sync());
        m_pages = {{"", answer(200, R"({"order": "77", "next": "new"})")},
                   {"new", answer(200, R"({"order": "78"})")}};
        QVERIFY(sync());
        QCOMPARE(m_world->store->orders.count().value(), 2);
    }

    void acceptedRefundSettlesWithItsPayoutPending()
    {
        const Operation settled = refund();
        QCOMPARE(standing(settled), "succeeded replayed");
        QCOMPARE(settled.payout, Payout::Pending);
        QCOMPARE(m_world->network.writeCount(), 1);

        m_refund["paid"] = true;
        m_world->store->watcher.start();
        m_world->clock.advance(10s);
        QCOMPARE(m_world->session->journal().operation(settled.id)->payout, Payout::Paid);
    }

    void encodedKeyIsStruckOutOfAReply()
    {
        m_replyToRefund = answer(500, "Got " + QByteArray("fdk_test_key").toBase64());
        QStringList replies;
        const QList<HistoryEntry> history = m_world->store->operations.history(refund()).value();
        for (const HistoryEntry &line : history) {
            replies << line.evidence.body;
        }
        QCOMPARE(replies.join(""), "Got [api-key]");
    }
};

PORTAL_TEST(SeamTest, QCoreApplication)
#include "SeamTest.moc"
