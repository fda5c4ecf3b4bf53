#include "core/services/orders/OrderService.h"
#include "tests/support/BatchDesk.h"
#include "tests/support/MedusaModel.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// Batches of amounts on orders that have had a refund, judged by the provider's ledger.
class FurtherRefundTest : public QObject
{
    Q_OBJECT

    struct File
    {
        QString name;
        QByteArray rows;
        QString reason;
        int sequence = 1;
    };

    BatchImportService ask() const { return {*m_world->session, *m_world->store}; }

    BatchPreview preview(const File &file)
    {
        for (const char *order : {"order_1", "order_2"}) {
            bool isRead = false;
            OrderService(*m_world->session, *m_world->store)
                .refresh(idOf(order), this, [&](const Result<void> &) { isRead = true; });
            std::ignore = QTest::qWaitFor([&] {
                m_world->clock.advance(5ms);
                return isRead;
            });
        }
        return ask()
            .preview({Action::Refund,
                      {.text = file.rows, .textName = file.name},
                      {},
                      file.sequence,
                      file.reason})
            .value();
    }

    /// Returns all that has been paid so far.
    qint64 pay(const File &file)
    {
        std::ignore = saveWithYes(ask(), preview(file), file.reason).value();
        const auto sending = m_world->startSending();
        m_world->clock.advance(10s);
        qint64 cents = 0;
        for (const MedusaModel::Payout &payout : m_medusa->ledger()) {
            cents += payout.cents;
        }
        return cents;
    }

    const QByteArray m_both = "Order,Amount\norder_1,5\norder_2,5\n";
    std::unique_ptr<VirtualDesk> m_world;
    std::unique_ptr<MedusaModel> m_medusa;

private slots:
    void init()
    {
        m_world = std::make_unique<VirtualDesk>("medusa");
        m_medusa = std::make_unique<MedusaModel>(m_world->clock);
        m_medusa->addOrder("order_1", 10'000);
        m_medusa->addOrder("order_2", 10'000);
        m_world->network.serve = [this](const HttpRequest &request,
                                        const Transport::Handler &reply) {
            m_medusa->serve(request, 1, reply);
        };
    }

    void cleanup()
    {
        m_medusa.reset();
        m_world.reset();
    }

    void recallGoesOnAsAFurtherRefundAndPaysEachOrderOnce()
    {
        QCOMPARE(pay({"goodwill.csv", "Order,Amount\norder_2,9\n"}), 900);
        File recall{"recall.csv", m_both};
        QCOMPARE(outcomeOf(preview(recall)), "500 blocked");
        QCOMPARE(preview(recall).furtherSequence, 2);
        QCOMPARE(pay(recall), 1400);

        recall.sequence = 2;
        QCOMPARE(outcomeOf(preview(recall)), "done 500");
        QCOMPARE(pay(recall), 1900);
        for (const int sequence : {1, 2, 3}) {
            const File again{recall.name, m_both, "Recall", sequence};
            QCOMPARE(outcomeOf(preview(again)), "done done");
            QVERIFY(!preview(again).furtherSequence);
            QCOMPARE(pay({"recall (copy).csv", m_both, {}, sequence}), 1900);
            QCOMPARE(pay({"corrected.csv", "Recall\n" + m_both, "Recall", sequence}), 1900);
        }
    }

    void sameAmountForAnotherReasonIsNotDone()
    {
        QCOMPARE(pay({"late.csv", m_both, "Not delivered"}), 1000);
        const BatchPreview same = preview({"other.csv", m_both, "not delivered"});
        QCOMPARE(outcomeOf(same), "done done");
        QVERIFY2(same.rows[0].message.contains(
                     QRegularExpression("paid back on .*20.*batch 1 from \"late.csv\"")),
                 qPrintable(same.rows[0].message));
        QCOMPARE(outcomeOf(preview({"late.csv", "May\n" + m_both, "Not delivered", 2})),
                 "blocked blocked");

        QCOMPARE(outcomeOf(preview({"recall.csv", m_both, "Recall"})), "blocked blocked");
        QCOMPARE(preview({"recall.csv", m_both, "Recall"}).furtherSequence, 2);
        QCOMPARE(pay({"recall.csv", m_both, "Recall", 2}), 2000);
        QCOMPARE(pay({"recall.csv", m_both, "Recall", 2}), 2000);
    }

    void reasonThatComesAfterThePreviewCannotChangeItsVerdicts()
    {
        pay({"late.csv", "Order,Amount\norder_1,5\n", "Not delivered"});
        QVERIFY(failedWith(saveWithYes(ask(), preview({"recall.csv", m_both}), "Recall"),
                           ErrorCode::Overtaken));
    }

    void fileThatIsStillWaitingIsNotSavedUnderAnotherNumber()
    {
        QVERIFY(saveWithYes(ask(), preview({"recall.csv", m_both})));
        QCOMPARE(outcomeOf(preview({"recall.csv", m_both, {}, 2})), "blocked blocked");
    }

    void refundOfTheSameAmountThatOnlyTheStoreKnowsStaysInDoubt()
    {
        m_medusa->refundByHand("order_1", 500);
        m_world->clock.advance(1min);
        QCOMPARE(outcomeOf(preview({"recall.csv", m_both, "Recall", 2})), "blocked 500");
    }

    void wholeOrderSaysWhichBatchPaidItAndHasNoNumber()
    {
        const QByteArray list = "Order\norder_1\n";
        QCOMPARE(pay({"fraud.csv", list, "Suspected fraud"}), 10'000);
        QVERIFY(preview({"again.csv", list}).rows[0].message.contains("fraud.csv"));
        QCOMPARE(outcomeOf(preview({"again.csv", list})), "done");
        QCOMPARE(outcomeOf(preview({"recall.csv", list, "Recall"})), "blocked");
        QVERIFY(failedWith(ask().preview({Action::Refund, {.text = list}, {}, 2}),
                           ErrorCode::InvalidInput));
    }
};

PORTAL_TEST(FurtherRefundTest, QCoreApplication)
#include "FurtherRefundTest.moc"
