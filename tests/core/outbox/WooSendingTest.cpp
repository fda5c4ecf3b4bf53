#include "core/domain/rules/Decisions.h"
#include "core/services/actions/RefundService.h"
#include "core/services/orders/OrderService.h"
#include "core/text/OperationText.h"
#include "tests/support/Consents.h"
#include "tests/support/Dice.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"
#include "tests/woocommerce/WooShop.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// What takes WooCommerce minutes or exact timing, on virtual time: two desks outside any team,
/// judged by what the stand-in's gateway has paid.
class WooSendingTest : public QObject
{
    Q_OBJECT

    struct Desk : VirtualDesk
    {
        Desk() : VirtualDesk("woocommerce") {}

        std::unique_ptr<Dispatcher> sending = startSending();
    };

    struct World
    {
        Desk anna;
        Desk ben;
        WooModel model{anna.clock};
        WooClient shop{"https://shop.example", WooModel::key,
                       std::bind_front(&WooModel::serve, &model)};
        QString id = shop.checkOut();
    };

    void pass(Duration period, Duration step = 1s)
    {
        for (Duration left = period; left > 0s; left -= step) {
            m_world->anna.clock.advance(step);
            m_world->ben.clock.advance(step);
        }
    }

    /// Cuts the desk off from the shop once the gateway has paid, and loses that reply too if
    /// asked.
    void cutOffAfterPaying(Desk &desk, bool losesReply)
    {
        desk.network.respond = [this, losesReply](const HttpRequest &request) {
            if (!paid().isEmpty()) {
                return neverConnected();
            }
            const HttpResult result = m_world->shop.send(request);
            return losesReply && !paid().isEmpty() ? lost() : result;
        };
    }

    void connectToShop(Desk &desk)
    {
        desk.network.respond = [this](const HttpRequest &request) {
            return m_world->shop.send(request);
        };
    }

    void look(Desk &desk)
    {
        bool hasEnded = false;
        OrderService(*desk.session, *desk.store)
            .refresh(idOf(m_world->id), this, [&](const Result<void> &) { hasEnded = true; });
        QTRY_VERIFY((pass(100ms, 100ms), hasEnded));
    }

    void ask(Desk &desk, Action action, Consent::How how = Consent::How::Flag)
    {
        const ActionService actions(*desk.session, *desk.store);
        const Result<Proposal> proposal = ActionService(actions).propose(action, idOf(m_world->id));
        QVERIFY2(proposal, qPrintable(proposal.error().message));
        QVERIFY(ActionService(actions).save(*proposal, {proposal->confirmation, how}));
    }

    Result<Operation> decide(Desk &desk, Action action, Decision decision)
    {
        return resolveWithYes(OutboxService(*desk.session, *desk.store), stored(desk, action),
                              decision, "Checked");
    }

    Operation stored(const Desk &desk, Action action) const
    {
        return desk.stored(m_world->id, action);
    }
    QStringList paid() const { return m_world->shop.paid(m_world->id); }
    QString status() const { return m_world->shop.order(m_world->id)["status"].toString(); }

    std::unique_ptr<World> m_world;

private slots:
    void init()
    {
        m_world = std::make_unique<World>();
        for (Desk *desk : {&m_world->anna, &m_world->ben}) {
            connectToShop(*desk);
            desk->store->releaser.start();
            look(*desk);
        }
    }

    /// Each desk's requests take their own time, so the steps of the two meet in many orders.
    void twoDesksPayOnceHoweverTheirRequestsMeet()
    {
        Dice dice(1);
        auto &[anna, ben, model, shop, id] = *m_world;
        for (int round = 0; round < 40; ++round) {
            id = shop.checkOut();
            look(anna);
            look(ben);
            for (Desk *desk : {&anna, &ben}) {
                desk->network.latency = [&dice](const HttpRequest &) {
                    return Duration(dice.between(5, 60));
                };
                // The shop acts in the middle of a request, and not at its end.
                desk->network.serve = [&, desk](const HttpRequest &request,
                                                const Transport::Handler &done) {
                    desk->clock.after(
                        Duration(dice.between(0, 60)), this,
                        [done, result = m_world->shop.send(request)] { done(result); });
                };
                ask(*desk, Action::Refund);
            }
            pass(4s, 5ms);
            QCOMPARE(paid(), {"55.00"});
            const QByteArray requestsToPay = "/orders/" + id.toLatin1() + "/refunds";
            QCOMPARE(std::ranges::count_if(anna.network.requests + ben.network.requests,
                                           [&](const HttpRequest &each) {
                                               return each.url.toEncoded().contains(requestsToPay);
                                           }),
                     1);
            pass(20s);
            QVERIFY(stored(anna, Action::Refund).isDone() && stored(ben, Action::Refund).isDone());
            QVERIFY(!shop.isClaimed(id));
        }
    }

    void retryLongAfterALostReplyPaysNothing()
    {
        Desk &anna = m_world->anna;
        cutOffAfterPaying(anna, true);
        ask(anna, Action::Refund);
        ask(m_world->ben, Action::Refund);
        m_world->ben.network.respond = [](const HttpRequest &) { return neverConnected(); };
        pass(5s);
        for (Desk *desk : {&anna, &m_world->ben}) {
            desk->clock.jump(72h);
            connectToShop(*desk);
        }
        pass(30s);
        QCOMPARE(standing(stored(anna, Action::Refund)), "succeeded replayed");
        QCOMPARE(standing(stored(m_world->ben, Action::Refund)), "succeeded replayed");
        QCOMPARE(paid(), {"55.00"});
    }

    void whatTheShopDoesNotShowAsPaidGoesToAPerson_data()
    {
        QTest::addColumn<QString>("says");
        QTest::addColumn<int>("payments");
        QTest::newRow("declines") << "The card has expired." << 0;
        QTest::newRow("pays_then_fails") << "The provider did not answer." << 1;
        QTest::newRow("dies_before_paying") << "never finished" << 0;
        QTest::newRow("dies_after_paying") << "never finished" << 1;
    }
    void whatTheShopDoesNotShowAsPaidGoesToAPerson()
    {
        QFETCH(QString, says);
        QFETCH(int, payments);
        m_world->shop.setFault(m_world->id, QTest::currentDataTag());
        ask(m_world->anna, Action::Cancel);
        pass(1s);
        ask(m_world->ben, Action::Refund);
        pass(20min);
        const Operation operation = stored(m_world->anna, Action::Cancel);
        QCOMPARE(standing(operation), "unknown effect_not_found");
        QVERIFY2(operationStatus(operation).explanation.contains(says),
                 qPrintable(operationStatus(operation).explanation));
        QCOMPARE(standing(stored(m_world->ben, Action::Refund)), "queued claim_abandoned");
        QCOMPARE(paid().size(), payments);
        QCOMPARE(status(), "processing");
    }

    void cancellationThatWasMarkedDoneHoldsOtherDesksBack()
    {
        m_world->shop.setFault(m_world->id, "pays_then_fails");
        ask(m_world->anna, Action::Cancel);
        pass(3min);
        QVERIFY(decide(m_world->anna, Action::Cancel, Decision::Done));
        pass(5s);
        ask(m_world->ben, Action::Refund);
        pass(5s);
        QCOMPARE(standing(stored(m_world->ben, Action::Refund)), "queued unsafe_status");
        QCOMPARE(paid(), {"55.00"});
    }

    void cancellationGoesOnFromItsRefund_data()
    {
        QTest::addColumn<bool>("losesReply");
        QTest::newRow("with its reply") << false;
        QTest::newRow("without its reply") << true;
    }
    void cancellationGoesOnFromItsRefund()
    {
        QFETCH(bool, losesReply);
        Desk &anna = m_world->anna;
        cutOffAfterPaying(anna, losesReply);
        ask(anna, Action::Cancel);
        pass(5s);
        QCOMPARE(operationStatus(stored(anna, Action::Cancel)).label,
                 losesReply ? "Checking" : "Refunded, not cancelled");
        QVERIFY(!canWithdraw(stored(anna, Action::Cancel)));
        QCOMPARE(canResolve(stored(anna, Action::Cancel), Decision::NotDone), losesReply);
        connectToShop(anna);
        pass(30s);
        QCOMPARE(operationStatus(stored(anna, Action::Cancel)).headline,
                 "Cancelled, and refunded $55.00");
        QCOMPARE(status(), "cancelled");
        QCOMPARE(paid(), {"55.00"});
        QVERIFY(!m_world->shop.isClaimed(m_world->id));
    }

    void pausedCancellationFollowsItsRefund()
    {
        Desk &anna = m_world->anna;
        cutOffAfterPaying(anna, true);
        ask(anna, Action::Cancel);
        pass(1s);
        QVERIFY(OutboxService(*anna.session, *anna.store).setStorePaused(true));
        connectToShop(anna);
        anna.store->watcher.start();
        pass(1min);
        QVERIFY(stored(anna, Action::Cancel).isHalfCancelled());
        m_world->shop.deleteLatestRefund(m_world->id);
        pass(10min);
        QCOMPARE(stored(anna, Action::Cancel).problem.code, "refund_dropped");
        QVERIFY(sendingMayRepeat(stored(anna, Action::Cancel)));
        QCOMPARE(status(), "refunded");
    }

    void orderThatIsShippedBetweenTheHalvesIsNotCancelledUnasked()
    {
        Desk &anna = m_world->anna;
        cutOffAfterPaying(anna, false);
        ask(anna, Action::Cancel);
        pass(5s);
        m_world->shop.setStatus(m_world->id, "completed");
        connectToShop(anna);
        pass(1min);
        QCOMPARE(standing(stored(anna, Action::Cancel)), "unknown order_changed");
        QCOMPARE(status(), "completed");
        QVERIFY(decide(anna, Action::Cancel, Decision::Done));
        QVERIFY(!decide(anna, Action::Cancel, Decision::NotDone));
    }

    void cancellingOverAnUnfinishedRefundIsNoSuccess()
    {
        Desk &anna = m_world->anna;
        m_world->shop.setFault(m_world->id, "dies_before_paying");
        ask(anna, Action::Cancel);
        for (int decisions = 0; (pass(20min), stored(anna, Action::Cancel).review) && decisions < 5;
             ++decisions) {
            QVERIFY(decide(anna, Action::Cancel, Decision::Send));
        }
        QCOMPARE(status(), "cancelled");
        QCOMPARE(operationStatus(stored(anna, Action::Cancel)).label, "Payout failed");
        QCOMPARE(paid(), {});
    }

    void anotherDeskFinishesACancellationAndPaysNothing()
    {
        cutOffAfterPaying(m_world->anna, false);
        ask(m_world->anna, Action::Cancel);
        pass(5s);
        look(m_world->ben);
        ask(m_world->ben, Action::Cancel);
        pass(20min);
        QCOMPARE(standing(stored(m_world->ben, Action::Cancel)), "succeeded replayed");
        QCOMPARE(status(), "cancelled");
        QCOMPARE(paid(), {"55.00"});
    }

    void refundThatIsDroppedBetweenTheHalvesIsNotPaidAgainUnasked()
    {
        Desk &anna = m_world->anna;
        cutOffAfterPaying(anna, false);
        ask(anna, Action::Cancel);
        pass(5s);
        m_world->shop.deleteLatestRefund(m_world->id);
        connectToShop(anna);
        pass(5min);
        QCOMPARE(standing(stored(anna, Action::Cancel)), "unknown effect_not_found");
        QVERIFY(sendingMayRepeat(stored(anna, Action::Cancel)));
        QCOMPARE(status(), "refunded");
        QCOMPARE(paid(), {"55.00"});
    }

    void cancellationWhoseRefundFailsIsOwedUntilARefundPaysIt()
    {
        Desk &anna = m_world->anna;
        ask(anna, Action::Cancel);
        pass(5s);
        m_world->shop.deleteLatestRefund(m_world->id);
        look(anna);
        QCOMPARE(operationStatus(stored(anna, Action::Cancel)).label, "Payout failed");

        m_world->shop.setStatus(m_world->id, "refunded");
        look(anna);
        QCOMPARE(operationStatus(stored(anna, Action::Cancel)).label, "Payout failed");

        m_world->shop.deleteLatestRefund(m_world->id);
        m_world->shop.setStatus(m_world->id, "cancelled");
        look(anna);
        ask(anna, Action::Refund, Consent::How::Answered);
        pass(5s);
        look(anna);
        QCOMPARE(operationStatus(stored(anna, Action::Cancel)).label, "Refunded later");
    }

    void orderThatTheShopCancelledWithoutPayingIsNotShownAsRefunded()
    {
        m_world->shop.setStatus(m_world->id, "cancelled");
        ask(m_world->anna, Action::Cancel);
        pass(5s);
        QCOMPARE(stored(m_world->anna, Action::Cancel).payout, Payout::Failed);
        QCOMPARE(paid(), {});
    }
};

PORTAL_TEST(WooSendingTest, QCoreApplication)
#include "WooSendingTest.moc"
