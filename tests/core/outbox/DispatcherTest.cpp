#include "core/services/outbox/OutboxService.h"
#include "core/services/stores/StoreService.h"
#include "tests/support/Consents.h"
#include "tests/support/TestDisk.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// The real journal and dispatcher, on virtual time.
class DispatcherTest : public QObject
{
    Q_OBJECT

    static void saveRefunds(VirtualDesk &fixture, int count, Priority priority = Priority::Single)
    {
        for (int index = 0; index < count; ++index) {
            Intent intent = fixture.intent(Action::Refund, QString("o%1").arg(index));
            intent.priority = priority;
            QVERIFY(fixture.session->journal().save(intent));
        }
    }

    static qint64 unsettled(const VirtualDesk &fixture)
    {
        return fixture.store->operations.counts()->total();
    }

    /// A quick store with reads. Its writes take longer, so that lent slots run short.
    static void answerQuickly(VirtualDesk &fixture)
    {
        fixture.network.latency = [](const HttpRequest &request) {
            return request.body ? 50ms : 10ms;
        };
        fixture.network.respond = [](const HttpRequest &request) {
            const QJsonObject order{{"id", request.url.path().section('/', -1)},
                                    {"status", "placed"}};
            return request.body ? answer(201) : answer(200, QJsonObject{{"order", order}});
        };
    }

private slots:
    void attemptIsOnDiskBeforeItsRequestLeaves()
    {
        VirtualDesk fixture;
        const auto witness = fixture.openAgain();
        QString seen;
        fixture.answerWrites([&](const HttpRequest &) {
            seen = standing(witness->selectedStore().value()->operations.all({})->first());
            return answer(201);
        });
        fixture.saveRefund("o1");
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        QCOMPARE(seen, "sending");
    }

    void backsOffAndNeverRunsOutIntoFailure()
    {
        VirtualDesk fixture;
        QList<Instant> times;
        fixture.answerWrites([&](const HttpRequest &) {
            times << fixture.clock.now();
            return answer(503);
        });
        fixture.saveRefund("o1");
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(30min);

        QCOMPARE(times.size(), 15);
        for (qsizetype index = 1; index < times.size(); ++index) {
            const Duration planned = std::min<Duration>(250ms * (1 << index), 5min);
            const Duration gap = times[index] - times[index - 1];
            QVERIFY2(gap >= planned && gap < planned + 300ms, qPrintable(QString::number(index)));
        }
        QCOMPARE(standing(fixture.stored("o1")), "unknown");
    }

    void keepsToSixRequestsAndPutsAClickBeforeABatch()
    {
        VirtualDesk fixture;
        saveRefunds(fixture, 60, Priority::Batch);
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(25ms);
        fixture.saveRefund("urgent");
        fixture.clock.advance(50ms);
        QVERIFY(fixture.stored("urgent").isSettled());
        QVERIFY(unsettled(fixture) > 30);

        fixture.clock.advance(1s);
        QCOMPARE(unsettled(fixture), 0);
        QCOMPARE(fixture.network.writeCount(), 61);
        QCOMPARE(fixture.network.mostInFlight, 6);
    }

    void slotIsLentDuringACommitOnlyWhereARetryIsSafe()
    {
        for (const RetryClass retryClass : {RetryClass::ServerKeyed, RetryClass::SendOnce}) {
            VirtualDesk fixture;
            answerQuickly(fixture);
            for (int index = 0; index < 60; ++index) {
                Intent intent = fixture.intent(Action::Refund, QString("o%1").arg(index));
                intent.rules.retryClass = retryClass;
                QVERIFY(fixture.session->journal().save(intent));
            }
            const auto dispatcher = fixture.startSending();
            bool hasWaitedForSlot = false;
            for (int step = 0; step < 1500; ++step) {
                fixture.clock.advance(1ms);
                const QList<Operation> untried =
                    fixture.store->operations.all(State::Queued).value();
                hasWaitedForSlot |= 60 - untried.size() > fixture.network.writeCount();
            }
            QCOMPARE(hasWaitedForSlot, retryClass == RetryClass::ServerKeyed);
            QCOMPARE(unsettled(fixture), 0);
            QCOMPARE(fixture.network.writeCount(), 60);
            QCOMPARE(fixture.network.mostInFlight, 6);
        }
    }

    void attemptGivesUpItsWaitForASlotWhenTheStoreHangs()
    {
        VirtualDesk fixture;
        answerQuickly(fixture);
        saveRefunds(fixture, 60);
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(100ms);
        fixture.network.latency = [](const HttpRequest &request) {
            return request.body ? 20s : Duration(10);
        };
        fixture.clock.advance(1s);
        QVERIFY(fixture.store->operations.all(State::Sending)->size() > RequestSlots::count);
        fixture.clock.advance(3s);
        QCOMPARE(fixture.store->operations.all(State::Sending)->size(), RequestSlots::count);
        QCOMPARE(fixture.store->operations.all(State::Unknown)->size(), 0);
    }

    void pauseHoldsWhatWaitsForASlot()
    {
        VirtualDesk fixture;
        answerQuickly(fixture);
        saveRefunds(fixture, 60);
        const auto dispatcher = fixture.startSending();
        const auto tried = [&] {
            return 60 - fixture.store->operations.all(State::Queued)->size();
        };
        for (int step = 0; step < 500 && tried() <= fixture.network.writeCount(); ++step) {
            fixture.clock.advance(1ms);
        }
        const qsizetype written = fixture.network.writeCount();
        QVERIFY(tried() > written);
        QVERIFY(fixture.session->registry().setPaused(fixture.store->profile().id, true));
        fixture.clock.advance(5s);
        QCOMPARE(fixture.network.writeCount(), written);
        QCOMPARE(tried(), written);
    }

    void stuckOrderBlocksNoOther()
    {
        VirtualDesk fixture;
        const auto isStuck = [](const HttpRequest &request) {
            return request.url.path().contains("stuck");
        };
        fixture.network.latency = [&](const HttpRequest &request) {
            return isStuck(request) ? 30s : 0s;
        };
        fixture.network.respond = [&](const HttpRequest &request) {
            return isStuck(request) ? lost() : answer(request.body ? 201 : 404);
        };
        fixture.saveRefund("stuck");
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(31s);
        saveRefunds(fixture, 20);
        fixture.clock.advance(1s);
        QCOMPARE(unsettled(fixture), 1);
    }

    void outageIsProbedSinglyAndEverythingGoesWhenItEnds()
    {
        VirtualDesk fixture;
        const auto online =
            std::exchange(fixture.network.respond, [](auto &) { return neverConnected(); });
        saveRefunds(fixture, 20);
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        fixture.network.mostInFlight = 0;
        fixture.clock.advance(10min);
        QCOMPARE(fixture.network.mostInFlight, 1);
        QCOMPARE(unsettled(fixture), 20);
        QCOMPARE(fixture.store->operations.history(fixture.stored("o1"))->size(), 2);

        // A second outage, in the middle of catching up, leaves everything counted.
        fixture.network.respond = [&](const HttpRequest &request) {
            return fixture.network.writeCount() < 8 ? online(request) : neverConnected();
        };
        fixture.saveRefund("probe");
        fixture.clock.advance(1s);
        QCOMPARE(unsettled(fixture), 21 - 7);

        fixture.network.respond = online;
        fixture.clock.advance(2s);
        QCOMPARE(unsettled(fixture), 0);
    }

    void outageCostsAFewProbesHoweverMuchIsWaiting()
    {
        VirtualDesk fixture;
        const auto online =
            std::exchange(fixture.network.respond, [](auto &) { return neverConnected(); });
        saveRefunds(fixture, 300);
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(10min);
        QVERIFY(fixture.network.requests.size() < 80);

        fixture.network.respond = online;
        fixture.clock.advance(13s);
        QCOMPARE(unsettled(fixture), 0);
    }

    void attemptsThatFallDueTogetherWaitForTheDiskOnce()
    {
        TestDisk disk;
        int syncs = 0;
        VirtualDesk fixture;
        saveRefunds(fixture, 60);
        disk.setJudge([&](const TestDisk::Access &access) {
            syncs +=
                access.call == TestDisk::Call::Sync && access.path.endsWith("outbox.sqlite-wal")
                    ? 1
                    : 0;
            return TestDisk::Fault::None;
        });
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        QCOMPARE(unsettled(fixture), 0);
        // A claim and a record for each six, and room for checkpoints.
        QVERIFY2(syncs >= 20 && syncs <= 24, qPrintable(QString::number(syncs)));
    }

    void stoppingKeepsAReplyThatIsNotYetCommitted()
    {
        VirtualDesk fixture;
        fixture.saveRefund("o1");
        const auto dispatcher = fixture.startSending();
        fixture.answerWrites(
            [](auto &) { return answer(201, R"({"order":{"id":"o1","status":"refunded"}})"); });
        connect(&fixture.store->link->client(), &StoreClient::orderSeen, dispatcher.get(),
                &Dispatcher::stop);
        fixture.clock.advance(1s);
        QCOMPARE(standing(fixture.stored("o1")), "succeeded placed");
        QCOMPARE(fixture.store->operations.history(fixture.stored("o1"))->size(), 3);
    }

    void slowReplyKeepsItsLease()
    {
        VirtualDesk fixture;
        fixture.network.latency = [](const HttpRequest &request) {
            return request.body ? 25s : 0s;
        };
        fixture.saveRefund("o1");
        const auto other = fixture.openAgain();
        const auto first = fixture.startSending();
        const auto second = fixture.startSending(*other);
        fixture.clock.advance(30s);
        QCOMPARE(standing(fixture.stored("o1")), "succeeded placed");
        QCOMPARE(fixture.network.writeCount(), 1);
    }

    void clockJumpStrandsNothing_data()
    {
        QTest::addColumn<int>("hours");
        QTest::newRow("back") << -24 * 365;
        QTest::newRow("forward") << 30;
    }
    void clockJumpStrandsNothing()
    {
        QFETCH(int, hours);
        VirtualDesk fixture;
        fixture.network.latency = [](const HttpRequest &request) {
            return request.body && request.url.path().contains("leased") ? 1h : 0h;
        };
        fixture.answerWrites([](const HttpRequest &) {
            HttpResult limited = answer(429);
            limited.headers["retry-after"] = "600";
            return limited;
        });
        fixture.saveRefund("leased");
        fixture.saveRefund("limited");
        QVERIFY(fixture.session->journal().save(fixture.intent(Action::Refund, "held"), 5s));
        auto crashing = fixture.startSending();
        const auto survivor = fixture.openAgain();
        fixture.clock.advance(100ms);
        QCOMPARE(standing(fixture.stored("leased")), "sending");
        const auto dispatcher = fixture.startSending(*survivor);
        crashing.reset();

        fixture.network.latency = [](auto &) { return 0ms; };
        fixture.answerWrites([](auto &) { return answer(201); });
        fixture.clock.jump(std::chrono::hours(hours));
        fixture.clock.advance(1s);
        QCOMPARE(unsettled(fixture), 0);
    }

    void holdBindsEveryProcess()
    {
        VirtualDesk fixture;
        QVERIFY(fixture.session->journal().save(fixture.intent(Action::Refund, "o1"), 5s));
        const auto other = fixture.openAgain();
        const auto dispatcher = fixture.startSending(*other);
        fixture.clock.advance(4900ms);
        QCOMPARE(fixture.network.requests.size(), 0);
        fixture.clock.advance(500ms);
        QCOMPARE(unsettled(fixture), 0);
    }

    void takeBackOrPauseDuringThePrecheckStopsTheSend()
    {
        VirtualDesk fixture;
        const QString key = fixture.saveRefund("o1").key;
        const auto dispatcher = fixture.startSending();
        const auto other = fixture.openAgain();
        OutboxService outbox(*other, *other->selectedStore().value());
        fixture.clock.advance(5ms);
        QVERIFY(outbox.withdraw(key));
        fixture.clock.advance(1s);

        fixture.saveRefund("o2");
        fixture.clock.advance(5ms);
        QVERIFY(outbox.setStorePaused(true));
        fixture.clock.advance(1s);
        QCOMPARE(fixture.network.requests.size(), 2);
        QCOMPARE(fixture.network.writeCount(), 0);
    }

    void refusedKeyPausesUntilTheProfileChangesOrAPersonResumes()
    {
        VirtualDesk fixture;
        fixture.answerWrites([](auto &) { return answer(401); });
        fixture.saveRefund("o1");
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1min);
        QCOMPARE(fixture.network.writeCount(), 1);

        QVERIFY(OutboxService(*fixture.session, *fixture.store).sendNow());
        fixture.clock.advance(1min);
        QCOMPARE(fixture.network.writeCount(), 2);

        fixture.answerWrites([](auto &) { return answer(201); });
        const auto other = fixture.openAgain();
        StoreService(*other).setSecret(*other->selectedStore().value(), {apiKeyName}, "fdk_new",
                                       this, [](auto &) {});
        fixture.clock.advance(1s);
        QCOMPARE(unsettled(fixture), 0);
    }

    void weekOldWorkWaitsForAPersonAndSettledWorkReplaysForEver()
    {
        VirtualDesk fixture;
        fixture.saveRefund("done");
        auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        dispatcher.reset();
        fixture.saveRefund("old");

        fixture.clock.jump(7 * 24h);
        dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        QCOMPARE(standing(fixture.stored("old")), "queued too_old");
        QVERIFY(resolveWithYes(OutboxService(*fixture.session, *fixture.store),
                               fixture.stored("old"), Decision::Send, "still due"));
        fixture.clock.advance(1s);
        QCOMPARE(standing(fixture.stored("old")), "succeeded placed");

        fixture.clock.jump(10 * 365 * 24h);
        QCOMPARE(fixture.session->journal().save(fixture.intent(Action::Refund, "done"))->how,
                 Saving::AlreadyDone);
    }

    void paymentThatASyncBringsAfterSavingStopsAnUncheckedSend()
    {
        VirtualDesk fixture;
        fixture.saveRefund("o1");
        fixture.putOrders(
            {{.id = idOf("o1"), .status = "cancelled", .stage = OrderStage::Cancelled}});
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        QCOMPARE(fixture.stored("o1").problem.code, paidAnotherWayCode);
        QCOMPARE(fixture.network.writeCount(), 0);
    }

    void sendOnceGoesOutOnceAndThenToAPerson()
    {
        VirtualDesk fixture;
        fixture.network.respond = [](const HttpRequest &request) {
            return request.body ? lost() : answer(200, R"({"order":{"id":"o1"}})");
        };
        Intent intent = fixture.intent(Action::Refund, "o1");
        intent.rules.retryClass = RetryClass::SendOnce;
        QVERIFY(fixture.session->journal().save(intent));
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(5min);
        QCOMPARE(standing(fixture.stored("o1")), "unknown effect_not_found");
        QCOMPARE(fixture.network.writeCount(), 1);
    }
};

PORTAL_TEST(DispatcherTest, QCoreApplication)
#include "DispatcherTest.moc"
