#include "core/services/actions/RefundService.h"
#include "core/services/orders/OrderService.h"
#include "core/text/MessageText.h"
#include "tests/support/Consents.h"
#include "tests/support/MedusaModel.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// On virtual time, what a real Medusa does only by chance.
class MedusaSendingTest : public QObject
{
    Q_OBJECT

    static constexpr auto key = "merchant-refund:order_1:1";

    void showRefunds(const QJsonArray &refunds)
    {
        m_order = medusaOrder({medusaPayment(50, refunds)});
    }

    /// Without an action for the whole order, it is a refund of $10.
    void sendAndGet(const HttpResult &reply, std::optional<Action> whole = {})
    {
        ActionService ask(*m_world->session, *m_world->store);
        const Result<Proposal> proposal = whole ? ask.propose(*whole, idOf("order_1"))
                                                : RefundService(*m_world->session, *m_world->store)
                                                      .propose(idOf("order_1"), {"10"});
        std::ignore = saveWithYes(ask, proposal.value()).value();
        m_world->network.serve = [this, reply](const HttpRequest &request,
                                               const Transport::Handler &done) {
            if (request.url.path().contains("customer-groups")) {
                m_groups->serve(request, 1, done);
            } else if (request.body) {
                ++m_payments;
                done(reply);
            } else {
                done(answer(200, QJsonObject{{"order", m_order}, {"order_changes", QJsonArray()}}));
            }
        };
        m_world->store->releaser.start();
        m_sender = m_world->startSending();
        m_world->clock.advance(1s);
    }

    Operation saved() const { return m_world->store->operations.all({}).value().first(); }

    static HttpResult replyNamed(const QString &name)
    {
        return name == "lost" ? lost()
                              : answer(name.toInt(),
                                       QJsonObject{{"type", "invalid_data"}, {"message", "Clash"}});
    }

    std::unique_ptr<VirtualDesk> m_world;
    std::unique_ptr<Dispatcher> m_sender;
    std::unique_ptr<MedusaModel> m_groups;
    QJsonObject m_order;
    int m_payments = 0;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("reply");
        for (const char *reply : {"lost", "400", "500"}) {
            QTest::newRow(reply) << reply;
        }
    }

    void init()
    {
        m_world = std::make_unique<VirtualDesk>("medusa");
        m_groups = std::make_unique<MedusaModel>(m_world->clock);
        m_payments = 0;
        showRefunds({});
        m_world->putOrders({medusa::orderFrom(m_order, {}).value()});
    }

    void cleanup() { m_sender.reset(); }

    void keyThatShowsLateSettlesIt()
    {
        QFETCH_GLOBAL(const QString, reply);
        sendAndGet(replyNamed(reply));
        m_world->clock.advance(110s);
        QCOMPARE(standing(saved()), "unknown");
        showRefunds({medusaRefund(10, key)});
        m_world->clock.advance(10s);
        QCOMPARE(standing(saved()), "succeeded replayed");
        QCOMPARE(saved().paid, dollars(1000));
        QCOMPARE(m_payments, 1);
    }

    void missingKeyGoesToReviewAfterTwoMinutesAndIsSentAgainOnlyByAPerson()
    {
        QFETCH_GLOBAL(const QString, reply);
        sendAndGet(replyNamed(reply));
        m_world->clock.advance(118s);
        QCOMPARE(standing(saved()), "unknown");
        m_world->clock.advance(2s);
        QCOMPARE(standing(saved()), "unknown effect_not_found");
        QVERIFY(reply == "lost" || toText(saved().problem.message).contains("Clash"));
        m_world->clock.advance(1h);
        QCOMPARE(m_payments, 1);

        QVERIFY(resolveWithYes(OutboxService(*m_world->session, *m_world->store), saved(),
                               Decision::Send, "Not there"));
        m_world->clock.advance(1h);
        QCOMPARE(m_payments, 2);
        QCOMPARE(standing(saved()), "unknown effect_not_found");
    }

    void sameAmountWithoutOurKeyIsNoProof()
    {
        QFETCH_GLOBAL(const QString, reply);
        sendAndGet(replyNamed(reply));
        showRefunds({medusaRefund(10, "By phone")});
        m_world->clock.advance(1h);
        QCOMPARE(standing(saved()), "unknown order_changed");
        QCOMPARE(m_payments, 1);
    }

    void approvalSendsNothingOnceOthersHaveRefundedItAll()
    {
        QFETCH_GLOBAL(const QString, reply);
        sendAndGet(replyNamed(reply), Action::Refund);
        showRefunds({medusaRefund(50, "By phone")});
        m_world->clock.advance(1h);
        QVERIFY(resolveWithYes(OutboxService(*m_world->session, *m_world->store), saved(),
                               Decision::Send, "Not ours"));
        m_world->clock.advance(1h);
        QCOMPARE(saved().problem.code, "nothing_left");
        QCOMPARE(m_payments, 1);
    }

    void mistakenNotDoneIsReplayedByAskingAgain()
    {
        QFETCH_GLOBAL(const QString, reply);
        sendAndGet(replyNamed(reply));
        m_world->clock.advance(1h);
        QVERIFY(resolveWithYes(OutboxService(*m_world->session, *m_world->store), saved(),
                               Decision::NotDone, "Not there"));
        showRefunds({medusaRefund(10, key)});
        const Proposal again =
            RefundService(*m_world->session, *m_world->store).proposeAgain(saved()).value();
        QVERIFY(saveWithYes(ActionService(*m_world->session, *m_world->store), again));
        m_world->clock.advance(1min);
        QCOMPARE(standing(saved()), "succeeded replayed");
        QCOMPARE(m_payments, 1);
    }

    void cancellationIsDoneOnlyOnceTheStatusSaysSo()
    {
        QFETCH_GLOBAL(const QString, reply);
        sendAndGet(replyNamed(reply), Action::Cancel);
        showRefunds({medusaRefund(50)});
        m_world->clock.advance(30s);
        QCOMPARE(standing(saved()), "unknown");
        m_order["status"] = "canceled";
        m_world->clock.advance(90s);
        QCOMPARE(standing(saved()), "succeeded confirmed");
        QCOMPARE(saved().paid, dollars(5000));
        QCOMPARE(m_payments, 1);
    }

    void cancellationThatPaidNothingHasAFailedPayout()
    {
        QFETCH_GLOBAL(const QString, reply);
        sendAndGet(replyNamed(reply), Action::Cancel);
        m_order["status"] = "canceled";
        m_world->clock.advance(1min);
        QCOMPARE(saved().payout, Payout::Failed);
        QVERIFY(!saved().paid);
    }
};

PORTAL_TEST(MedusaSendingTest, QCoreApplication)
#include "MedusaSendingTest.moc"
