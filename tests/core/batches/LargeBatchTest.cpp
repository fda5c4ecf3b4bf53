#include "core/outbox/OperationTable.h"
#include "core/services/backups/BackupService.h"
#include "core/services/backups/Restore.h"
#include "core/services/batches/BatchService.h"
#include "core/services/orders/OrderService.h"
#include "core/services/stores/StoreService.h"
#include "core/session/BackgroundWork.h"
#include "tests/support/Consents.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// A batch of three pages, in the time between its commit and the unpacking of its last two.
class LargeBatchTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 size = 2 * packed::rowsPerPage + 10;
    static OrderId orderAt(qint64 place) { return idOf(QString("ord_%1").arg(place)); }
    static OrderId last() { return orderAt(size - 1); }

    BatchImportService asking() const { return {*m_world->session, *m_world->store}; }
    BatchService batches() const { return {*m_world->session, *m_world->store}; }
    Journal &journal() const { return m_world->session->journal(); }
    QList<Operation> operations() const { return m_world->store->operations.all({}).value(); }

    BatchPreview preview() const
    {
        QList<OrderId> orders;
        for (qint64 place = 0; place < size; ++place) {
            orders << orderAt(place);
        }
        return asking().preview(BatchRequest::ofOrders(Action::Refund, orders)).value();
    }

    std::unique_ptr<VirtualDesk> m_world;
    BatchId m_batch{};

private slots:
    void init()
    {
        m_world = std::make_unique<VirtualDesk>();
        m_batch = saveWithYes(asking(), preview(), "Recall", "T-7", 5s).value();
        QCOMPARE(operations().size(), packed::rowsPerPage);
    }

    void countsAsWholeFromItsCommit()
    {
        QCOMPARE(m_world->store->operations.counts()->waiting, size);
        QCOMPARE(batches().batch(m_batch)->unsettled.waiting, size);
        QCOMPARE(batches().batch(m_batch)->settled(), 0);
    }

    void anotherProgramFinishesItAsItWasSaved()
    {
        const Instant savedAt = m_world->clock.now();
        m_world->clock.advance(1h);
        const auto next = m_world->openAgain();
        next->journal().setActor("colleague");
        QVERIFY(next->journal().unpackAll());

        const QList<Operation> made = operations();
        QCOMPARE(made.size(), size);
        for (qint64 place = 0; place < size; ++place) {
            QCOMPARE(made[place].key, keyFor(Action::Refund, orderAt(place)));
        }
        const Operation &late = made.last();
        QCOMPARE(late.fingerprint, m_world->intent(Action::Refund, last().text()).fingerprint);
        QCOMPARE((QStringList{late.askedBy, late.reason, late.note}),
                 (QStringList{"clerk", "Recall", "T-7"}));
        QVERIFY(late.batch == m_batch && late.priority == Priority::Batch);
        QVERIFY(late.askedAt == savedAt && late.heldUntil == savedAt + 5s);
        const HistoryEntry line = m_world->store->operations.history(late)->first();
        QVERIFY(line.actor == "clerk" && line.at == savedAt);
        QVERIFY(line.message == m_world->store->operations.history(made.first())->first().message);
        QCOMPARE(m_world->store->operations.counts()->waiting, size);
    }

    void programThatStaysOpenUnpacksIt()
    {
        BackgroundWork work(*m_world->session);
        work.start();
        QTRY_COMPARE_WITH_TIMEOUT(operations().size(), size, 60'000);
    }

    void packedRowHoldsItsOrder()
    {
        QVERIFY(failedWith(journal().save(m_world->intent(Action::Cancel, last().text())),
                           ErrorCode::Refused));
        const Saved again = journal().save(m_world->intent(Action::Refund, last().text())).value();
        QCOMPARE(again.how, Saving::Joined);
        QVERIFY(again.operation.batch == m_batch);
    }

    void orderShowsItsPackedRow()
    {
        const OrderView view =
            OrderService(*m_world->session, *m_world->store).view(last()).value();
        QCOMPARE(view.records.size(), 1);
        const Proposal proposal = ActionService(*m_world->session, *m_world->store)
                                      .propose(Action::Refund, orderAt(packed::rowsPerPage))
                                      .value();
        QVERIFY(proposal.existing);
    }

    void otherRefundWaitsForNoPage()
    {
        m_world->saveRefund("ord_urgent");
        QCOMPARE(operations().size(), packed::rowsPerPage + 1);
    }

    void batchWithNoReadyRowIsSavedToo()
    {
        QVERIFY(saveWithYes(asking(), preview()));
        QVERIFY(journal().unpackAll());
        QCOMPARE(operations().size(), size);
    }

    void sameFileAgainHasNothingReady() { QCOMPARE(preview().count(Verdict::Duplicate), size); }

    void previewFromBeforeAnotherBatchSavesNothing()
    {
        m_world = std::make_unique<VirtualDesk>();
        const BatchPreview early =
            asking().preview(BatchRequest::ofOrders(Action::Cancel, {last()})).value();
        QVERIFY(saveWithYes(asking(), preview()));
        QVERIFY(failedWith(saveWithYes(asking(), early), ErrorCode::Overtaken));
        QCOMPARE(batches().latest(9)->size(), 1);
    }

    void changeToAnOrderOfItsLastPageSavesNothing()
    {
        m_world = std::make_unique<VirtualDesk>();
        const BatchPreview shown = preview();
        m_world->saveRefund(last().text());
        QVERIFY(failedWith(saveWithYes(asking(), shown), ErrorCode::Overtaken));
        QCOMPARE(m_world->store->operations.counts()->total(), 1);
    }

    void stopAndPauseReachEveryRow()
    {
        QCOMPARE(batches().setPaused(m_batch, true)->unsettled.paused, size);
        QCOMPARE(batches().stop(m_batch)->takenBack, size);

        const BatchId again = saveWithYes(asking(), preview()).value();
        QCOMPARE(batches().stop(again)->takenBack, size);
        const auto sending = m_world->startSending();
        m_world->clock.advance(10s);
        QCOMPARE(m_world->network.writeCount(), 0);
    }

    void newAddressHoldsEveryRow()
    {
        QVERIFY(StoreService(*m_world->session)
                    .edit(*m_world->store, {.address = "https://other.example"}));
        QCOMPARE(m_world->store->operations.counts()->inReview, size);
    }

    void restoreHoldsEveryRow()
    {
        const QTemporaryDir other;
        const QString backup = other.filePath("backup.sqlite");
        QVERIFY(BackupService(m_world->folder.path()).take(backup, m_world->clock.now()));
        const Restored restored =
            restore({other.filePath("data"), "clerk"}, backup, m_world->clock).value();
        QCOMPARE(restored.inReview, size);
        const auto session =
            Session::open({other.filePath("data"), "clerk"}, m_world->environment).value();
        QCOMPARE(session->selectedStore().value()->operations.counts()->inReview, size);
    }

    void storeWithPackedRowsIsNotRemoved()
    {
        OutboxService outbox(*m_world->session, *m_world->store);
        for (const Operation &operation : operations()) {
            QVERIFY(outbox.withdraw(operation.key));
        }
        QVERIFY(failedWith(m_world->session->registry().archive(m_world->store->profile().id),
                           ErrorCode::Refused));
    }

    void rowThatCanNoLongerBeSavedIsShownAsBlocked()
    {
        QVERIFY(m_world->session->outbox().write([&](Sql &sql) -> Result<void> {
            table::insert(sql, Operation{m_world->intent(Action::Cancel, last().text())});
            return {};
        }));
        QVERIFY(journal().unpackAll());
        const Batch batch = batches().batch(m_batch).value();
        QCOMPARE((QList{batch.orders, batch.unsettled.waiting, batch.problemRows}),
                 (QList<qint64>{size - 1, size - 1, 1}));
        QVERIFY(
            batches().troubles(m_batch)->value(0).status.explanation.contains("record changed"));
    }

    void unreadablePageStopsTheOutbox()
    {
        QVERIFY(m_world->session->outbox().write([](Sql &sql) -> Result<void> {
            sql.run("UPDATE packed_pages SET rows = substr(rows, 1, 60)");
            return {};
        }));
        QVERIFY(failedWith(journal().unpackAll(), ErrorCode::DamagedFile));
    }
};

PORTAL_TEST(LargeBatchTest, QCoreApplication)
#include "LargeBatchTest.moc"
