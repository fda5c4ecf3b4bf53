#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"
#include "core/text/MessageText.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class JournalTest : public QObject
{
    Q_OBJECT

    static Result<Operation> claim(VirtualDesk &fixture, const Operation &read)
    {
        const Step step = afterPrecheck(read, tl::unexpected(ReadFailure{ReadFault::NotOffered}),
                                        fixture.environment.moment());
        return fixture.session->journal().commitPrecheck(step, fixture.store->profile().revision);
    }

    static Operation reply(VirtualDesk &fixture, const Operation &claimed, ReplyKind kind)
    {
        return fixture.session->journal()
            .change(claimed.id,
                    [&](const Operation &stored) {
                        return afterReply(stored, claimed.attempts, {kind, Outcome::Placed}, {},
                                          fixture.environment.moment());
                    })
            .value();
    }

    static bool isAllowed(VirtualDesk &fixture, const QString &statement)
    {
        return fixture.session->outbox()
            .write([&](Sql &sql) -> Result<bool> {
                return sql.runUnlessRefused(statement).has_value();
            })
            .value();
    }

private slots:
    void savedOperationReadsBackWhole()
    {
        VirtualDesk fixture;
        Intent intent = fixture.intent(Action::Cancel, "o1");
        intent.expectation = {"placed", Money{12500, "KWD"}, true};
        intent.note = "'); DROP TABLE operations; -- 花";
        QCOMPARE(fixture.session->journal().save(intent)->how, Saving::New);

        const auto next = fixture.openAgain();
        const Saved again = next->journal().save(fixture.intent(Action::Cancel, "o1")).value();
        QCOMPARE(again.how, Saving::Joined);
        QCOMPARE(again.operation.expectation, intent.expectation);
        QCOMPARE(again.operation.note, intent.note);
        QCOMPARE(fixture.store->operations.history(again.operation)->size(), 1);
    }

    void sameKeyWithOtherInputIsAConflict()
    {
        VirtualDesk fixture;
        const StoreId store = fixture.saveRefund("o1").store;
        QVERIFY(failedWith(
            fixture.session->journal().save(intentOf(Action::Refund, "o1", store, {{"a", 1}})),
            ErrorCode::Conflict));
    }

    void onlyOneOfTwoClaimsWins()
    {
        VirtualDesk fixture;
        const Operation read = fixture.saveRefund("o1");
        const Operation claimed = claim(fixture, read).value();
        QVERIFY(failedWith(claim(fixture, read), ErrorCode::Overtaken));

        // Queued once more, but not at the version that the loser read.
        QCOMPARE(standing(reply(fixture, claimed, ReplyKind::NeverConnected)), "queued");
        QVERIFY(failedWith(claim(fixture, read), ErrorCode::Overtaken));
    }

    void paidOrderRefusesOtherKindsNewOrRevived()
    {
        VirtualDesk fixture;
        Journal &journal = fixture.session->journal();
        const Intent cancel = fixture.intent(Action::Cancel, "o1");
        QVERIFY(journal.change(journal.save(cancel)->operation.id, [](const Operation &stored) {
            return worded(withdrawn(stored, "clerk", {}));
        }));
        const Operation refund = fixture.saveRefund("o1");
        QVERIFY(journal.save(cancel).error().message.contains("not settled yet"));
        reply(fixture, claim(fixture, refund).value(), ReplyKind::Success);
        QVERIFY(journal.save(cancel).error().message.contains("could pay it twice"));

        Intent remainder = cancel;
        remainder.rules.paysOnlyRemainder = true;
        QVERIFY(journal.save(remainder));
    }

    void lateSuccessBarsTheCancelThatFollowedIt()
    {
        VirtualDesk fixture;
        Journal &journal = fixture.session->journal();
        const Operation stalled = claim(fixture, fixture.saveRefund("o1")).value();
        fixture.clock.advance(6s);
        QVERIFY(journal.expireLeases(stalled.store));
        QVERIFY(journal.change(stalled.id, [](const Operation &stored) {
            return worded(resolved(stored, Decision::NotDone, "saw nothing", "clerk", {}));
        }));
        const Operation cancel = journal.save(fixture.intent(Action::Cancel, "o1"))->operation;

        QCOMPARE(standing(reply(fixture, stalled, ReplyKind::Success)), "succeeded placed");
        QCOMPARE(standing(claim(fixture, cancel).value()), "rejected");
    }

    void fullDiskIsARefusalThatSavesNothing()
    {
        VirtualDesk fixture;
        QVERIFY(fixture.session->outbox().read(
            [](Sql &sql) -> Result<QVariant> { return sql.value("PRAGMA max_page_count = 1"); }));
        Intent intent = fixture.intent(Action::Refund, "o1");
        intent.note = QString(100'000, 'x');

        const Result<Saved> saved = fixture.session->journal().save(intent);
        QVERIFY(failedWith(saved, ErrorCode::Disk));
        QVERIFY(saved.error().message.contains("full"));
        QVERIFY(fixture.store->operations.all({})->isEmpty());
    }

    void schemaRefusesWhatTheCodeMustNeverDo_data()
    {
        QTest::addColumn<QString>("statement");
        const auto change = [](const char *order, const QString &assignments) {
            QTest::newRow(qPrintable(order + (": " + assignments)))
                << QString("UPDATE operations SET version = version + 1, %1 WHERE order_id = '%2'")
                       .arg(assignments, QLatin1String(order));
        };
        change("queued", "state = 'unknown', doubted_at = 1");
        change("queued", "state = 'sending', lease_until = 1");
        change("queued", "state = 'succeeded', settled_at = 1");
        change("queued", "key = 'other'");
        change("queued", "fingerprint = 'other'");
        change("unknown", "state = 'queued', doubted_at = NULL");
        change("unknown", "state = 'withdrawn', settled_at = 1");
        change("placed", "state = 'rejected', outcome = NULL");
        change("placed", "outcome = 'replayed'");
        change("placed", "review = 'too_old'");
        for (const char *statement :
             {"UPDATE operations SET state = 'withdrawn', settled_at = 1 WHERE order_id = 'queued'",
              "DELETE FROM operations", "DELETE FROM history", "UPDATE history SET actor = 'x'",
              "UPDATE operations SET sequence = 1", "UPDATE stores SET tenant = 'x'",
              "UPDATE stores SET archived = 1", "DELETE FROM stores"}) {
            QTest::newRow(statement) << statement;
        }
    }
    void schemaRefusesWhatTheCodeMustNeverDo()
    {
        QFETCH(QString, statement);
        VirtualDesk fixture;
        fixture.saveRefund("queued");
        reply(fixture, claim(fixture, fixture.saveRefund("unknown")).value(),
              ReplyKind::Inconclusive);
        reply(fixture, claim(fixture, fixture.saveRefund("placed")).value(), ReplyKind::Success);
        QVERIFY(!isAllowed(fixture, statement));
    }

    void unknownActionStopsTheOutbox()
    {
        VirtualDesk fixture;
        fixture.saveRefund("o1");
        QVERIFY(isAllowed(fixture, "DROP TRIGGER operation_keeps_its_facts"));
        QVERIFY(isAllowed(fixture, "UPDATE operations SET action = 'other'"));
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        QCOMPARE(fixture.network.requests.size(), 0);
        QVERIFY(failedWith(fixture.session->journal().save(fixture.intent(Action::Refund, "o2")),
                           ErrorCode::DamagedFile));
    }
};

PORTAL_TEST(JournalTest, QCoreApplication)
#include "JournalTest.moc"
