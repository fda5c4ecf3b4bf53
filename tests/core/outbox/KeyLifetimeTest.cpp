#include "core/domain/rules/Decisions.h"
#include "core/text/MessageText.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// A store that forgets a key after a day takes a later repeat for a new refund.
class KeyLifetimeTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<VirtualDesk> m_world;
    std::unique_ptr<Dispatcher> m_dispatcher;
    HttpResult m_replyToWrites;

    qsizetype writesWithin(Duration period)
    {
        const qsizetype before = m_world->network.writeCount();
        m_world->clock.advance(period);
        return m_world->network.writeCount() - before;
    }

    bool chooseToSend()
    {
        return m_world->session->journal()
            .change(m_world->stored("o1").id,
                    [this](const Operation &stored) {
                        return worded(resolved(stored, Decision::Send, "checked", "clerk",
                                               m_world->clock.now()));
                    })
            .has_value();
    }

private slots:
    void init()
    {
        m_dispatcher.reset();
        m_world = std::make_unique<VirtualDesk>();
        m_replyToWrites = lost();
        m_world->network.respond = [this](const HttpRequest &request) {
            return request.body ? m_replyToWrites
                                : answer(200, R"({"order": {"id": "o1", "status": "placed"}})");
        };
        Intent intent = m_world->intent(Action::Refund, "o1");
        intent.rules = {.retryClass = RetryClass::CallerKeyed, .keyLifetime = 24h};
        QVERIFY(m_world->session->journal().save(intent));
        m_dispatcher = m_world->startSending();
    }

    void isRepeatedOnlyWhileTheStoreKnowsTheKey()
    {
        QVERIFY(writesWithin(10s) > 1);
        m_world->clock.jump(22h);
        QVERIFY(writesWithin(10s) > 0);
        m_world->clock.jump(90min);
        QCOMPARE(writesWithin(5min), 0);
        QCOMPARE(standing(m_world->stored("o1")), "unknown effect_not_found");

        QVERIFY(sendingNeedsAsking(m_world->stored("o1")));
        QVERIFY(chooseToSend());
        QCOMPARE(writesWithin(5min), 1);
    }

    void decisionMadeWithoutTheWarningDoesNotRepeatIt()
    {
        QVERIFY(writesWithin(10s) > 1);
        m_dispatcher.reset();
        m_world->clock.jump(48h);
        QVERIFY(!sendingNeedsAsking(m_world->stored("o1")));
        QVERIFY(chooseToSend());
        m_dispatcher = m_world->startSending();
        QCOMPARE(writesWithin(5min), 0);
        QCOMPARE(standing(m_world->stored("o1")), "unknown effect_not_found");
    }

    void restoreDoesNotRenewTheKey()
    {
        m_dispatcher.reset();
        QVERIFY(m_world->session->journal().reviewAfterRestore());
        m_world->clock.jump(22h);
        QVERIFY(chooseToSend());
        m_dispatcher = m_world->startSending();
        QVERIFY(writesWithin(10s) > 0);
        m_world->clock.jump(2h);
        QCOMPARE(writesWithin(5min), 0);
    }

    void oneThatWasNeverInDoubtIsStillSent()
    {
        m_replyToWrites = neverConnected();
        QVERIFY(writesWithin(10s) > 0);
        m_world->clock.jump(48h);
        m_replyToWrites = answer(201);
        QCOMPARE(writesWithin(1min), 1);
        QCOMPARE(standing(m_world->stored("o1")), "succeeded placed");
    }
};

PORTAL_TEST(KeyLifetimeTest, QCoreApplication)
#include "KeyLifetimeTest.moc"
