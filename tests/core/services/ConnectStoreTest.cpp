#include "core/services/stores/ConnectService.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QJsonArray>
#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class ConnectStoreTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<VirtualDesk> m_world;

    static StoreForm form()
    {
        return {.clerkName = "Sample Clerk",
                .store = {{}, " other.example "},
                .secrets = {{apiKeyName, "fdk_other"}}};
    }

    Result<ConnectionResult> test(const StoreForm &form)
    {
        std::optional<Result<ConnectionResult>> result;
        QObject context;
        ConnectService(*m_world->session).test(form, &context, [&](const auto &it) {
            result = it;
        });
        m_world->clock.advance(1s);
        return result.value();
    }

    Result<ConnectedStore> save(const StoreForm &form)
    {
        std::optional<Result<ConnectedStore>> result;
        ConnectService(*m_world->session).save(form, this, [&](const auto &it) { result = it; });
        return result.value();
    }

    void answerAll(const HttpResult &result)
    {
        m_world->network.respond = [result](const HttpRequest &) { return result; };
    }

    static HttpResult oneOrder()
    {
        const QJsonObject order{{"id", "o1"}};
        return answer(200, QJsonObject{{"orders", QJsonArray{order}}, {"order", order}});
    }

private slots:
    void init() { m_world = std::make_unique<VirtualDesk>(); }

    void testOnlyReadsAndSavesNothing()
    {
        answerAll(oneOrder());
        QCOMPARE(test(form())->health, Health::Ok);
        QCOMPARE(m_world->network.requests.size(), 2);
        QCOMPARE(m_world->network.writeCount(), 0);
        QCOMPARE(m_world->network.requests[0].headers["Authorization"], "Bearer fdk_other");
        QCOMPARE(m_world->session->registry().active()->size(), 1);
        QCOMPARE(m_world->session->options().actor, "clerk");
    }

    void failedTestSuggestsTheSettingThatMendsIt()
    {
        answerAll(answer(401));
        QCOMPARE(test(form())->suggestion->edit.settings["auth_header"], "X-Api-Key");

        answerAll(answer(404));
        StoreForm tooLong = form();
        tooLong.store.address = "https://other.example/api/v1/merchant";
        QCOMPARE(test(tooLong)->suggestion->edit.address, "https://other.example/api");

        m_world->network.respond = [](const HttpRequest &request) {
            return request.url.hasQuery() ? oneOrder() : answer(500);
        };
        QCOMPARE(test(form())->suggestion->edit.readsOrders, false);
    }

    void serverOfAnotherKindIsSuspected()
    {
        answerAll(answer(404, "<html>Cannot GET</html>"));
        for (const char *kind : {"flightdeck", "medusa"}) {
            StoreForm mistaken = form();
            mistaken.store.kind = kind;
            const ConnectionResult result = test(mistaken).value();
            QVERIFY2(result.status.explanation.contains("kind"), kind);
            QVERIFY2(!result.suggestion, kind);
        }
    }

    void refusedMedusaKeyIsNotBlamedOnTheHeader()
    {
        answerAll(answer(401));
        StoreForm medusa = form();
        medusa.store.kind = "medusa";
        const ConnectionResult result = test(medusa).value();
        QCOMPARE(result.health, Health::Failed);
        QVERIFY(result.status.explanation.contains("secret"));
        QVERIFY(!result.suggestion);
    }

    void keyIsNotCalledGoodWithoutEvidence()
    {
        for (const HttpResult &reply :
             {answer(404), answer(200, "<html>"), answer(302), answer(429), neverConnected()}) {
            answerAll(reply);
            const ConnectionResult result = test(form()).value();
            QVERIFY(result.health != Health::Ok);
            QVERIFY(result.status.explanation.contains("key could not be verified"));
        }
    }

    void trialOfOtherSettingsDoesNotPauseTheStore()
    {
        answerAll(answer(429));
        QCOMPARE(test(StoreForm::of(m_world->store->profile()))->health, Health::Failed);
        QCOMPARE(m_world->network.requests[0].headers["Authorization"], "Bearer fdk_test_key");
        QCOMPARE(m_world->session->selectedStore().value()->profile().waitUntil, Instant());
    }

    void wrongFormSavesNothingOfIt()
    {
        QList<StoreForm> forms(5, form());
        forms[0].clerkName = " ";
        forms[1].store.address = "http://other.example";
        forms[2].secrets[apiKeyName] = "";
        forms[3].store.settings["auth_header"] = "Host";
        forms[4].store.address = "https://shop.example";
        for (const StoreForm &wrong : forms) {
            QVERIFY(!save(wrong));
        }
        QCOMPARE(m_world->session->registry().active()->size(), 1);
        QCOMPARE(m_world->session->options().actor, "clerk");
    }

    void newKeyDoesNotPutBackWhatChangedMeanwhile()
    {
        StoreForm withNewKey = StoreForm::of(m_world->store->profile());
        withNewKey.secrets[apiKeyName] = "fdk_new";
        QVERIFY(StoreService(*m_world->session).edit(*m_world->store, {"https://moved.example"}));
        QVERIFY(save(withNewKey));
        QCOMPARE(m_world->session->selectedStore().value()->profile().address.host(),
                 "moved.example");
    }

    void savedNameAndKeyServeTheNextProgram()
    {
        const ConnectedStore connected = save(form()).value();
        QVERIFY(!connected.keyWarning);
        const std::unique_ptr<Session> next = m_world->openAgain();
        QCOMPARE(next->options().actor, "Sample Clerk");
        StoreLink &link = *next->storeNamed("other.example").value()->link;
        link.whenKeyKnown(this, [](const Result<void> &) {});
        QCOMPARE(link.status().gate, Gate::Open);
    }

    void newKeyResumesTheOutboxAsItWas_data()
    {
        QTest::addColumn<bool>("hasKeychain");
        QTest::newRow("in the keychain") << true;
        QTest::newRow("for this run") << false;
    }
    void newKeyResumesTheOutboxAsItWas()
    {
        QFETCH(bool, hasKeychain);
        m_world->secrets.isAvailable = hasKeychain;
        m_world->answerWrites([](const HttpRequest &request) {
            return answer(request.headers["Authorization"] == "Bearer fdk_new" ? 201 : 401);
        });
        m_world->saveRefund("o1");
        const auto dispatcher = m_world->startSending();
        m_world->clock.advance(5s);
        const qint64 version = m_world->stored("o1").version;

        StoreForm withNewKey = StoreForm::of(m_world->store->profile());
        withNewKey.secrets[apiKeyName] = " fdk_new\n";
        QCOMPARE(save(withNewKey)->keyWarning.has_value(), !hasKeychain);
        QCOMPARE(m_world->stored("o1").version, version);
        m_world->clock.advance(5s);
        QCOMPARE(standing(m_world->stored("o1")), "succeeded placed");
        QCOMPARE(m_world->store->link->status().keySource,
                 hasKeychain ? KeySource::Keychain : KeySource::Memory);
    }
};

PORTAL_TEST(ConnectStoreTest, QCoreApplication)
#include "ConnectStoreTest.moc"
