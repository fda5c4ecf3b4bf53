#include "core/backends/Backends.h"
#include "core/domain/operation/Inputs.h"
#include "core/text/MessageText.h"
#include "core/text/TypedInput.h"
#include "tests/core/backends/BackendSamples.h"
#include "tests/support/Fakes.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// What the outbox and the sync rely on, checked for every backend in the registry.
class BackendContractTest : public QObject
{
    Q_OBJECT

    static constexpr QLatin1String address{"https://shop.example/prefix"};

    StoreKind m_kind;
    BackendSamples m_samples;
    std::unique_ptr<Backend> m_backend;

    Order sampleOrder(const QString &id) const
    {
        return m_backend->readOrder(idOf(id))
            .read(m_samples.order(id, m_samples.openStatus))
            .value();
    }

    Intent sampleIntent(Action action, const OrderId &order) const
    {
        const StoreId store{1};
        Intent intent = intentFor(store, action, order);
        if (action == Action::Return) {
            intent = returnIntent(store, order, 1, {"person_1", {{"item_1", 1}}});
        } else if (action == Action::Receive) {
            intent = receiveIntent(store, order, {"return_1", "charge_1"});
        } else if (action == Action::Reorder) {
            intent = reorderIntent(store, order, 1, {"customer_1", {{"variant_1", 1}}});
        } else if (concernsCatalog(action)) {
            intent = catalogIntent(store, action, {"mug", "Mug", "MUG-1", 500});
        }
        intent.rules = m_kind.actions[action].rules;
        return intent;
    }

    ApiCall<Reply> sampleWrite(Action action) const
    {
        const Order order = sampleOrder(m_samples.orderId);
        return m_backend->write(sampleIntent(action, order.id), order);
    }

    static QByteArray wireOf(const HttpRequest &request)
    {
        return request.url.toEncoded() + ' ' + request.headers.values().join(' ') + ' '
               + request.body.value_or("");
    }

    /// None of these says what the store did.
    static QList<HttpResult> inconclusiveResults()
    {
        return {lost(),
                answer(202),
                answer(302),
                answer(408),
                answer(500),
                answer(502, "<html>Bad gateway</html>"),
                answer(200, "<html>Sign in</html>"),
                answer(200, R"({"message": "Please sign in"})"),
                answer(403, "<html>Blocked</html>")};
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        for (const QString &name : storeKindNames()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, kind);
        QVERIFY2(backendSamples().contains(kind),
                 "Call addBackendSamples() in this backend's test");
        m_kind = storeKindNamed(kind);
        m_samples = backendSamples()[kind];
        m_backend =
            makeBackend({.kind = kind, .address = QUrl(address), .account = "account"}).value();
    }

    void settingsAndSecretsCanBeAskedFor()
    {
        QVERIFY(!toText(m_kind.needs).isEmpty());
        QVERIFY(std::ranges::count_if(m_kind.settings, &Setting::namesAccount) <= 1);
        for (const Setting &setting : std::as_const(m_kind.settings)) {
            QVERIFY(!setting.label.isEmpty() && !setting.help.isEmpty());
            QVERIFY2(!setting.parse("two\r\nlines"), qPrintable(setting.name));
        }
        for (const Secret &secret : std::as_const(m_kind.otherSecrets)) {
            QVERIFY(!secret.command.isEmpty() && !secret.label.isEmpty()
                    && !secret.whenMissing.isEmpty() && !secret.whenRefused.isEmpty());
            QVERIFY(secret.needsSetting.isEmpty() || m_kind.setting(secret.needsSetting));
        }
    }

    void secretGoesInAHeaderAndNowhereElse()
    {
        for (const Secret &secret : m_kind.secrets()) {
            const HttpRequest bare = sampleWrite(Action::Refund).request;
            HttpRequest authorized = bare;
            m_backend->authorize(authorized, secret.name, "sample_secret");
            QVERIFY(authorized.headers.size() > bare.headers.size());
            QVERIFY(authorized.url == bare.url && authorized.body == bare.body);
        }
    }

    void writeIsRepeatableAndUsesAStatedSecret()
    {
        for (const auto &[action, support] : m_kind.actions.asKeyValueRange()) {
            const ApiCall<Reply> call = sampleWrite(action);
            // The transport may deliver any other method twice.
            QCOMPARE(call.request.method, Method::Post);
            QCOMPARE(wireOf(call.request), wireOf(sampleWrite(action).request));
            QVERIFY(m_kind.secret(call.secret));
            QVERIFY(call.secret == apiKeyName || call.secret == support.secret);
        }
    }

    void writeCarriesTheKeyThatItsClassDependsOn()
    {
        for (const auto &[action, support] : m_kind.actions.asKeyValueRange()) {
            const RetryClass retryClass = support.rules.retryClass;
            // A cancellation is known by the order's status.
            if (retryClass == RetryClass::CallerKeyed
                || (retryClass == RetryClass::SendOnce && action != Action::Cancel)) {
                const QString key = sampleIntent(action, idOf(m_samples.orderId)).key;
                QVERIFY2(
                    QUrl::fromPercentEncoding(wireOf(sampleWrite(action).request)).contains(key),
                    qPrintable(key));
            }
        }
    }

    void sendOncePaymentAlwaysHasItsPrecheck()
    {
        for (const auto &[action, support] : m_kind.actions.asKeyValueRange()) {
            QVERIFY(!paysBack(action) || support.rules.retryClass != RetryClass::SendOnce
                    || !m_kind.worksWithoutReads);
        }
    }

    void idCannotLeadARequestElsewhere()
    {
        const Order order = sampleOrder("a/../../b?c#d\r\nX-Injected: 1");
        QList<HttpRequest> requests{m_backend->readOrder(order.id).request};
        for (const Action action : m_kind.actions.keys()) {
            requests << m_backend->write(sampleIntent(action, order.id), order).request;
        }
        for (const FurtherRead &read : m_backend->furtherReads(order)) {
            requests << read.call.request;
        }
        for (const HttpRequest &request : std::as_const(requests)) {
            const QByteArray url = request.url.toEncoded();
            QVERIFY2(url.startsWith(address.latin1()) && !url.contains("/../")
                         && !request.url.hasFragment(),
                     url);
            QVERIFY(!request.headers.values().join().contains('\n'));
        }
    }

    void refundSucceedsOnlyByItsWholeReply()
    {
        const ApiCall<Reply> call = sampleWrite(Action::Refund);
        HttpResult reply =
            m_samples.refunded(sampleIntent(Action::Refund, idOf(m_samples.orderId)));
        QCOMPARE(call.read(reply).kind, ReplyKind::Success);
        QCOMPARE(call.read(reply).paid.value_or(Money()).minor, 5000);
        reply.body = reply.body.trimmed();
        while (!reply.body.isEmpty()) {
            reply.body.chop(1);
            QVERIFY2(call.read(reply).kind != ReplyKind::Success, reply.body);
        }
    }

    void inconclusiveReplyIsNeitherSuccessNorProofOfNoEffect()
    {
        using enum ReplyKind;
        for (const Action action : m_kind.actions.keys()) {
            for (const HttpResult &result : inconclusiveResults()) {
                const Reply reply = sampleWrite(action).read(result);
                QVERIFY2((QList{Inconclusive, Unclear, Redirected, Foreign}.contains(reply.kind)),
                         qPrintable(nameOf(action) + ' ' + QString::number(result.status)));
                QVERIFY(!reply.paid && !reply.problem.code.isEmpty()
                        && !reply.problem.message.isEmpty());
            }
            QCOMPARE(sampleWrite(action).read(neverConnected()).kind, NeverConnected);
        }
    }

    /// "It exists already" and "it is running" are 409s, and a repeated delivery can cause both.
    void unreadableConflictLeavesItInDoubt()
    {
        for (const Action action : m_kind.actions.keys()) {
            for (const char *body : {"", "{", "<html>Conflict"}) {
                QCOMPARE(sampleWrite(action).read(answer(409, body)).kind, ReplyKind::Unclear);
            }
        }
    }

    void troubleWithTheConnectionIsRecognised()
    {
        using enum ConnectionSign::Kind;
        const auto signOf = [this](const HttpResult &result) {
            return m_backend->signOf(result, {});
        };
        QCOMPARE(signOf(neverConnected()).kind, Unreachable);
        QCOMPARE(signOf(lost()).kind, None);
        QCOMPARE(signOf(answer(302)).kind, Moved);
        QCOMPARE(signOf(answer(401)).kind, Unauthorized);
        QCOMPARE(signOf(m_samples.noSuchOrder).kind, Answered);
        HttpResult throttled = answer(429);
        throttled.headers["retry-after"] = "7";
        QCOMPARE(signOf(throttled).kind, Throttled);
        QCOMPARE(signOf(throttled).wait, Duration(7s));
    }

    void readGivesThatOrderOrNothing()
    {
        const Order order = sampleOrder(m_samples.orderId);
        QCOMPARE(order.total, dollars(5000));
        QCOMPARE(order.stage, OrderStage::Open);

        const ReadCall<Order> call = m_backend->readOrder(order.id);
        QCOMPARE(call.request.method, Method::Get);
        QCOMPARE(call.read(m_samples.noSuchOrder).error().fault, ReadFault::NoSuchOrder);
        QCOMPARE(
            call.read(m_samples.order(m_samples.orderId + '0', m_samples.openStatus)).error().fault,
            ReadFault::AnotherOrder);
    }

    void unknownStatusIsNeverTakenForOpen()
    {
        const HttpResult reply = m_samples.order(m_samples.orderId, "held_by_the_bank");
        QCOMPARE(m_backend->readOrder(idOf(m_samples.orderId)).read(reply)->stage,
                 OrderStage::Unknown);
    }

    void inconclusiveReplyIsNeverAReading()
    {
        const Order order = sampleOrder(m_samples.orderId);
        const ClaimProtocol *claims = m_backend->claimProtocol();
        for (const HttpResult &result : inconclusiveResults()) {
            QVERIFY(!m_backend->readOrder(order.id).read(result));
            QVERIFY(!m_backend->readPage({}).read(result));
            for (const FurtherRead &read : m_backend->furtherReads(order)) {
                QVERIFY(!read.call.read(result));
            }
            if (claims) {
                QVERIFY(!claims->create({order.id}).read(result).value_or(std::nullopt));
                QVERIFY(!claims->find(order.id).read(result));
                QVERIFY(!claims->remove({{order.id}, "claim_1"}).read(result));
                QVERIFY(!claims->markDone(order.id, "key", true).read(result).value_or(false));
            }
        }
    }

    void cursorsLeadThroughTheWholeListAlsoAfterInterruptions()
    {
        QStringList ids;
        for (int number = 0; number < 1000; ++number) {
            ids << m_samples.orderId + QString::number(number);
        }
        QSet<QString> seen;
        PageQuery query{.limit = 200};
        int pages = 0;
        do {
            const ReadCall<OrderPage> call = m_backend->readPage(query);
            const OrderPage page = call.read(m_samples.page(call.request, ids)).value();
            for (const Order &order : page.orders) {
                seen << order.id.text();
            }
            const bool isInterrupted = ++pages == 4;
            query.cursor = isInterrupted ? page.resumeAt : page.next;
            QVERIFY(pages < 100);
        } while (!query.cursor.isEmpty());
        QCOMPARE(seen.size(), ids.size());
    }

    void typedIdIsToldFromOtherText()
    {
        QCOMPARE(typedOrderId(referenceTo(idOf(m_samples.orderId)), m_kind.orderIds).value(),
                 idOf(m_samples.orderId));
        for (const char *text : {"", "..", "a/b", "two words"}) {
            QVERIFY2(!typedOrderId(text, m_kind.orderIds), text);
        }
    }
};

PORTAL_TEST(BackendContractTest, QCoreApplication)
#include "BackendContractTest.moc"
