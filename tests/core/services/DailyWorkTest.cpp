#include "core/domain/operation/Schedule.h"
#include "core/services/actions/ActionService.h"
#include "core/services/outbox/Alerts.h"
#include "core/session/LanguageSettings.h"
#include "core/text/OperationText.h"
#include "core/text/TimeText.h"
#include "core/views/Closing.h"
#include "core/views/Receipt.h"
#include "tests/support/Consents.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class DailyWorkTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<VirtualDesk> m_world;
    std::unique_ptr<Dispatcher> m_dispatcher;

    OutboxService outbox() const { return {*m_world->session, *m_world->store}; }
    PendingAlerts alerts() const { return Alerts(*m_world->session).pending().value(); }
    QList<Overview> stores() const { return overviewsOf(*m_world->session).value(); }

    Operation ask(const QString &order, Duration hold = {}, Action action = Action::Refund)
    {
        ActionService asking(*m_world->session, *m_world->store);
        return saveWithYes(asking, asking.propose(action, idOf(order)).value(), "Recall", "T-77",
                           hold)
            .value()
            .operation;
    }

    Operation send(const QString &order, const HttpResult &reply)
    {
        m_world->answerWrites([reply](const HttpRequest &) { return reply; });
        ask(order);
        m_world->clock.advance(300ms);
        return m_world->stored(order);
    }

    static HttpResult refusal(const QString &code, const QString &message = "No.")
    {
        return answer(409,
                      QJsonObject{{"error", QJsonObject{{"code", code}, {"message", message}}}});
    }

private slots:
    void init()
    {
        m_world = std::make_unique<VirtualDesk>();
        m_dispatcher = m_world->startSending();
    }

    void cleanup()
    {
        m_dispatcher.reset();
        QLocale::setDefault(QLocale::c());
    }

    void undoHoldOutlastsSendNowAndThenEnds()
    {
        ask("o1", schedule::undoHold);
        const Operation undone = ask("o2", schedule::undoHold);
        QVERIFY(outbox().sendNow());
        m_world->clock.advance(schedule::undoHold - 1ms);
        QCOMPARE(m_world->network.requests.size(), 0);
        QVERIFY(outbox().withdraw(undone.key));
        m_world->clock.advance(1s);
        QCOMPARE(standing(m_world->stored("o1")), "succeeded placed");
        QCOMPARE(m_world->network.writeCount(), 1);
    }

    void whatMayHaveBeenPaidIsNotHeldForAnUndo()
    {
        QVERIFY(resolveWithYes(outbox(), send("o1", lost()), Decision::NotDone, "Checked"));
        QCOMPARE(alerts().count, 0);
        QCOMPARE(ask("o1", schedule::undoHold).heldUntil, Instant());
    }

    void pausedWorkIsNotCalledWaitingOrBeingChecked()
    {
        QVERIFY(outbox().setPaused(send("o1", lost()).key, true));
        QVERIFY(outbox().setPaused(ask("o2").key, true));
        QCOMPARE(sendingStatus(stores().first()).label, "2 paused");
        QVERIFY(!canTryNow(stores().first()));
    }

    void decisionDoesNotPassTheLocalCopyOffAsTheStore()
    {
        m_world->putOrders(
            {{.id = idOf("o1"), .status = "placed", .fulfilment = Fulfilment::Pending}});
        QVERIFY(outbox()
                    .confirmation(send("o1", lost()), Decision::Done)
                    .facts.contains(LabelledText{"Order last seen as", "Paid"}));
    }

    void nextTrySaysWhatItWaitsFor()
    {
        Operation operation = ask("o1");
        const Instant now = m_world->clock.now();
        QCOMPARE(nextTryText(operation, Gate::Open, now), "Next try in a moment");
        operation.nextTryAt = now + 170s;
        QCOMPARE(nextTryText(operation, Gate::Open, now), "Next try in 3 min");
        QCOMPARE(nextTryText(operation, Gate::Paused, now), "Next try when sending is resumed");
        operation.paused = true;
        QCOMPARE(nextTryText(operation, Gate::Open, now), "");
    }

    void refusalOrReviewAlertsUntilItIsAcknowledgedOrAnswered()
    {
        send("o1", answer(201));
        QCOMPARE(alerts().count, 0);
        send("o2", refusal("blocked", "Ana Diaz is blocked"));
        QCOMPARE(alertStatus(alerts()).label, "Refund of o2 in shop was refused");
        QVERIFY(!notificationFor(alerts()).explanation.contains("Ana"));
        const qint64 seen = alerts().latest->id;

        const Operation inReview = send("o3", answer(403, "Blocked"));
        QCOMPARE(Alerts(*m_world->openAgain()).pending()->count, 2);
        QVERIFY(Alerts(*m_world->session).acknowledgeUpTo(seen));
        QCOMPARE(alertStatus(alerts()).label, "Refund of o3 in shop needs you");
        QVERIFY(outbox().withdraw(inReview.key));
        QCOMPARE(alerts().count, 0);

        send("o4", refusal("no_card_charge"));
        QVERIFY(alerts().latest->id > seen + 1);
        ask("o4", schedule::undoHold, Action::Cancel);
        QCOMPARE(alerts().count, 0);
    }

    void backgroundSendingIsOfferedOnlyWhereItHelps()
    {
        QVERIFY(!confirmationForQuitting(stores()));
        send("o1", neverConnected());
        QVERIFY(canSendUnattended(stores()));
        QCOMPARE(confirmationForQuitting(stores())->facts.first(),
                 (LabelledText{"shop", "1 waiting to send"}));
        QVERIFY(outbox().setStorePaused(true));
        QVERIFY(!canSendUnattended(stores()));
        QVERIFY(confirmationForQuitting(stores()));
        QCOMPARE(statusAfterSendingUnattended({stores()}).tone, Tone::Attention);
    }

    void quittingDoesNotPromiseThatARefusedKeyHoldsWorkBack()
    {
        send("o1", refusal("blocked"));
        send("o2", answer(401));
        QVERIFY(!canSendUnattended(stores()));
        QVERIFY(confirmationForQuitting(stores())->facts.last().text.contains("tried again"));
        QCOMPARE(
            statusAfterSendingUnattended(overviewOfSession(*m_world->session).value()).explanation,
            "1 operation cannot go on without you.");
    }

    void receiptStatesOnlyWhatTheStoreHasSaid()
    {
        const auto receipt = [this](const Operation &operation) {
            return receiptFor(*m_world->session, *m_world->store, operation.key);
        };
        m_world->putOrders({{.id = idOf("o1"),
                             .number = "1/../7",
                             .currency = "USD",
                             .cardCharged = dollars(2990)},
                            {.id = idOf("o2"), .currency = "USD", .cardCharged = dollars(2990)}});
        const Receipt paid =
            receipt(send("o1", answer(201, R"({"refunded_cents": 2990})"))).value();
        QCOMPARE(paid.amount, "$29.90");
        LanguageSettings(m_world->folder.path())
            .choose(LanguageSettings::Reader::Customer, Language::German);
        const Receipt german = receipt(m_world->stored("o1")).value();
        QCOMPARE(german.amount + ' ' + german.facts.first().label, "29,90\u00a0$ Bestellung");
        LanguageSettings(m_world->folder.path()).choose(LanguageSettings::Reader::Customer, {});
        QCOMPARE(paid.fileName, "refund-17.pdf");
        for (const LabelledText &fact : paid.facts) {
            QVERIFY(!fact.text.contains("T-77") && !fact.text.contains("Recall"));
        }

        const Operation inDoubt = send("o2", lost());
        QVERIFY(failedWith(receipt(inDoubt), ErrorCode::Refused));
        const Receipt attested =
            receipt(resolveWithYes(outbox(), inDoubt, Decision::Done, "T-78").value()).value();
        QCOMPARE(attested.amount, "");
        QVERIFY(attested.statement.contains("cannot yet confirm"));
        QVERIFY(attested.facts.contains(LabelledText{"Amount", "expected $29.90"}));
        QVERIFY(!evidenceText(outbox().record(inDoubt.key).value()).contains("T-7"));
    }

    void logHasTheStepsAndNothingOfAPersonOrAStore()
    {
        HttpResult reply = refusal("ana@example.test", "Ana Diaz sent fdk_test_key");
        reply.headers["x-request-id"] = "req_1";
        send("order-of-ana", reply);
        const QString log = SessionLog::fileIn(m_world->folder.path()).tail().value();
        QVERIFY2(log.contains("operation 1 (refund): replied, now rejected, attempt 1, HTTP 409, "
                              "request req_1, cause (left out)"),
                 qPrintable(log));
        for (const char *secret : {"ana", "fdk_", "T-77", "Recall", "clerk"}) {
            QVERIFY2(!log.contains(secret, Qt::CaseInsensitive), secret);
        }
    }

    void logStaysSmallAndKeepsItsEnd()
    {
        const LogFile log = SessionLog::fileIn(m_world->folder.path());
        for (int line = 0; line < 2'500; ++line) {
            log.append({}, QString(1'000, 'x') + QString::number(line));
        }
        QVERIFY(QFileInfo(log.path()).size() <= LogFile::largestSize + 2'000);
        QVERIFY(log.tail()->startsWith("1970") && log.tail()->endsWith("x2499\n"));
    }

    void datesFollowTheLanguageAndTheLocale()
    {
        const Instant instant = fromEpochMs(QDateTime({2020, 3, 7}, {14, 5}).toMSecsSinceEpoch());
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(shortTimeText(instant), "7 Mar 2020, 14:05");
        setLanguage(Language::German);
        QCOMPARE(shortTimeText(instant), "7. März 2020, 14:05");
        setLanguage(Language::English);
        QLocale::setDefault(QLocale("en_US"));
        QCOMPARE(shortTimeText(instant).simplified(), "Mar 7, 2020, 2:05 PM");
    }
};

PORTAL_TEST(DailyWorkTest, QCoreApplication)
#include "DailyWorkTest.moc"
