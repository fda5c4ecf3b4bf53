#include "core/services/batches/BatchImportService.h"
#include "core/services/batches/BatchService.h"
#include "core/services/outbox/OutboxService.h"
#include "core/services/stores/StoreService.h"
#include "core/text/BatchText.h"
#include "tests/support/Consents.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class BatchTest : public QObject
{
    Q_OBJECT

    static Order order(int number, const Money &charge = dollars(2990))
    {
        return {.id = idOf(QString("ord_%1").arg(number)),
                .number = QString::number(number),
                .status = "placed",
                .currency = charge.currency,
                .total = charge,
                .cardCharged = charge,
                .customerEmail = QString("c%1@example.test").arg(number)};
    }

    BatchImportService asking() const { return {*m_world->session, *m_world->store}; }
    BatchService batches() const { return {*m_world->session, *m_world->store}; }

    BatchPreview preview(const QByteArray &text, const QString &column = {},
                         Action action = Action::Refund) const
    {
        const ColumnAnswers answers =
            column.isEmpty() ? ColumnAnswers() : ColumnAnswers{{column, ColumnRole::Order}};
        return asking().preview({action, {.text = text}, answers}).value();
    }

    /// "1001 ready, 1001 duplicate", without the rows that ask for nothing.
    static QString verdictsOf(const BatchPreview &preview)
    {
        QStringList words;
        for (const PreviewRow &row : preview.rows) {
            if (row.verdict != Verdict::LeftOut) {
                words << (row.orderNumber + ' ' + nameOf(row.verdict)).trimmed();
            }
        }
        return preview.columns.questions().isEmpty() ? words.join(", ") : "which column?";
    }

    BatchId saveBatchOf(int count)
    {
        QList<OrderId> orders;
        for (int index = 0; index < count; ++index) {
            orders << idOf(QString("bulk_%1").arg(index));
        }
        return saveWithYes(asking(),
                           asking().preview(BatchRequest::ofOrders(Action::Refund, orders)).value(),
                           "Recall", {})
            .value();
    }

    std::unique_ptr<VirtualDesk> m_world;

private slots:
    void init()
    {
        m_world = std::make_unique<VirtualDesk>();
        QList<Order> orders{
            order(1001), order(1002), order(1003, {1234, "KWD"}), order(1004, {1200, "JPY"}),
            order(1005), order(1006), order(1007, dollars(0)),    order(1008)};
        orders[4].stage = OrderStage::Refunded;
        orders[5].refunded = dollars(500);
        orders[7].giftCard = dollars(100);
        orders[7].items = {{"Mug"}, {"Apron"}};
        m_world->putOrders(orders);
    }

    void fileGetsTheRightVerdicts_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("verdicts");
        const auto add = [](const char *name, const QByteArray &text, const QString &verdicts) {
            QTest::newRow(name) << text << verdicts;
        };
        const QString both = "1001 ready, 1002 ready";
        add("from chat", "#1001\n\n 1002 \nOrder #1001\nord_1002\n",
            both + ", 1001 duplicate, 1002 duplicate");
        add("after a greeting", "Could you refund these?\n- #1001\n- #1002", both);
        add("on one line", "#1001, #1002", both);
        add("title and totals", "Recall, March 2026\n\nOrder #,Note\n1001,a\n1002,b\nTotal,2\n",
            both);
        add("a title that is a heading's word",
            "Orders\nName;ORDER NO.\nAna;1001\nSam;1002\nTotal;2\n", both);
        add("an unlabelled sum", "order_id\tAmount\nord_1001\t29.90\nord_1002\t29.90\n\t59.80\n",
            both);
        add("fenced and ruled", "```csv\nOrder\n-----\n1001\n1002\n```\n", both);
        add("a title of orders over tickets",
            "Orders (March)\nId,Requester,Subject\n1001,Ana,Mug\n", "which column?");
        add("a title of two cells", "Orders,March\nId,Subject\n1001,Mug\n", "which column?");
        add("a line below the totals", "Customer,Order #\nAna,1001\nTotal,1002\nPrepared by Sam\n",
            "1001 ready, invalid");
        add("subtotals",
            "Customer,Order\nAna,1001\nSubtotal,1003\nSam,1002\nTotal EUR,1004\nGrand total,1008\n",
            both);
        add("a customer called Total", "Customer,Order\nAna,1008\nTotal Wine,1001\nSam,1002\n",
            "1008 ready, " + both);
        add("a remark on the first line", "1008 (urgent)\n1001\n1002\n", "invalid, " + both);
        add("a request on the first line", "Refund 1008 and these\n1001\n1002\n",
            "invalid, " + both);
        add("a list that wraps", "#1001, #1002\n#1008\n", both + ", 1008 ready");
        add("tickets beside orders", "#1003,#1001\n#1004,#1002\n", "which column?");
        add("one row of a sheet", "1001\t1002\n", "which column?");
        add("a help desk's numbers", "Support ticket ref\n1001\n", "which column?");
        add("two files in one", "Order\n1001\nOrder\n1002\n", both);
        add("empty first column", ",Order\n,1001\n,1002\n", both);
        add("a shop's export",
            "Name,Email,Financial Status,Total,Lineitem name,Refunded "
            "Amount,Id\n#1001,c1001@example.test,paid,29.90,Mug,0.00,51\n#1001,c1001@example.test,,"
            ",Apron,,\n#1002,,paid,99.00,Mug,7.00,52\n",
            "1001 ready, 1001 duplicate, 1002 ready");
        add("a help desk's export", "Id,Requester,Subject\n1001,Ana,Order\n", "which column?");
        add("with its order column", "Id,Requester,Order number\n1001,Ana,1002\n", "1002 ready");
        add("tickets alone", "Ticket\n1001\n", "which column?");
        add("no heading", "1001,25\n1002,30\n", "which column?");
        add("two order columns", "Order,Order no\n1001,1002\n", "which column?");
        add("mangled", "7.41099E+12\n1001\n10 01\nthanks\n",
            "invalid, 1001 ready, invalid, invalid");
        add("no order", "Order,Note\n,call back\n1001,\n", "invalid, 1001 ready");
        add("a split cell", "Order,Amount\n1001,29,90\n", "invalid");
        add("unknown", "9999\nord_9999\n", "not_found, ready");
        add("as the store has it", "1005\n1006\n1007\n", "1005 done, 1006 blocked, 1007 blocked");
        add("amounts", "Order;Refund amount\n1001;$29,90\n1003;1,234\n1004;1200\n",
            "1001 ready, 1003 ready, 1004 ready");
        add("blank, less and more", "Order,Amount\n1001,\n1002,10.00\n1004,120000\n1008,abc\n",
            "1001 invalid, 1002 blocked, 1004 blocked, 1008 invalid");
        add("the file's own mark", "Order;Amount\n1001;29,90\n1003;1.234\n",
            "1001 ready, 1003 blocked");
        add("the amount on one row", "Order,Amount\n1001,\n1001,29.90\n",
            "1001 duplicate, 1001 ready");
        for (const char *name :
             {"Partial refund", "Refund (USD)", "Refund amount USD", "Amount in USD"}) {
            add(name, QByteArray("Order,") + name + "\n1001,5.00\n1002,29.90\n",
                "1001 blocked, 1002 ready");
        }
        add("a tick beside the amount", "Order,Refund?,Amount\n1001,yes,29.90\n", "1001 ready");
        add("a date beside the heading", "Order,Refund amount,,2030-01-31\n1001,5.00\n",
            "1001 blocked");
        add("one of an order's rows disagrees",
            "Order,Email,Note\n1001,,Mug\n1001,other@example.test,Apron\n1002,,Mug\n",
            "1001 blocked, 1001 blocked, 1002 ready");
        add("cents", "Order,amount_cents\n1001,2990\n1002,29.90\n", "1001 ready, 1002 invalid");
        add("another currency's sign", "Order,Amount\n1001,€29.90\n", "1001 blocked");
        add("email", "Order,E-mail\n1001,C1001@Example.test\n1002,c1001@example.test\n",
            "1001 ready, 1002 blocked");
        add("currency", "Order,Currency\n1001,usd\n1002,EUR\n1004,¥\n",
            "1001 ready, 1002 blocked, 1004 ready");
    }
    void fileGetsTheRightVerdicts()
    {
        QFETCH(QByteArray, text);
        const BatchPreview shown = preview(text);
        QTEST(verdictsOf(shown), "verdicts");
        qint64 counted = 0;
        for (const Sum &sum : shown.totals) {
            counted += sum.count;
        }
        QCOMPARE(counted, shown.count(Verdict::Ready));
        QVERIFY(std::ranges::none_of(shown.rows, &QString::isEmpty, &PreviewRow::message));
        QVERIFY(m_world->store->operations.all({})->isEmpty() && batches().latest(1)->isEmpty());
    }

    void columnCanBeChosenByNameOrLetter()
    {
        const QByteArray tickets = "Id,Requester,Ref\n1001,Ana,1002\n";
        QCOMPARE(verdictsOf(preview(tickets, "ref")), "1002 ready");
        QCOMPARE(verdictsOf(preview(tickets, "C")), "1002 ready");
        QCOMPARE(verdictsOf(preview("#1003\t#1001\n#1004\t#1002\n", "B")),
                 "1001 ready, 1002 ready");
        QCOMPARE(verdictsOf(preview("Refund\n1001\n", "A")), "1001 ready");
        QVERIFY(asking()
                    .preview({Action::Refund, {.text = tickets}, {{"Order", ColumnRole::Order}}})
                    .error()
                    .message.contains("A: Id (1001)"));
    }

    void lineThatIsOnlyGuessedToBeAHeadingIsShown()
    {
        const BatchPreview shown = preview("Please refund 2008 and these\n1001\n");
        QCOMPARE(shown.rows.size(), 2);
        QVERIFY(shown.rows[0].verdict == Verdict::LeftOut && shown.rows[0].text.contains("2008"));
    }

    void ambiguousAmountIsNamed()
    {
        const BatchPreview shown = preview("Order;Amount\n1001;1.234\n1003;1,234\n");
        QCOMPARE(verdictsOf(shown), "1001 invalid, 1003 ready");
        QVERIFY(shown.rows[0].message.contains("ambiguous")
                && shown.rows[1].message.contains("ambiguous"));
    }

    void hiddenRowOfAWorkbookIsNotPaid()
    {
        const BatchPreview shown =
            asking()
                .preview({.source = {QFINDTESTDATA("../../fixtures/recall-openpyxl.xlsx")}})
                .value();
        QVERIFY(shown.rows[2].verdict == Verdict::Blocked
                && shown.rows[2].message.contains("hidden"));
    }

    void confirmationHasTotalsWarningsAndTheNumberToType()
    {
        const Confirmation question =
            confirmationFor(preview("1001\n1001\n1003\n1004\n1008\nord_9\n9\n"));
        QCOMPARE(question.question, "Refund 5 orders?");
        QCOMPARE(question.facts.last().text, "¥1,200; KWD 1.234; $59.80; 1 not known");
        QVERIFY(question.warnings.first().startsWith("Whole orders"));
        QVERIFY(question.warnings.contains("With several items: 1 order.")
                && question.warnings.join("").contains("gift card"));
        QVERIFY(question.typedConfirmation->isMetBy("5")
                && !question.typedConfirmation->isMetBy("7"));
    }

    void whatWasPreviewedIsSavedWhateverHasChangedSince()
    {
        const BatchPreview shown = preview("1001\n9999\n");
        m_world->putOrders({order(1001, dollars(9000)), order(9999)});
        QVERIFY(saveWithYes(asking(), shown, "Recall", "T-1"));
        const QList<Operation> saved = m_world->store->operations.all({}).value();
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved.first().expectation.amount, dollars(2990));
        QCOMPARE(saved.first().fingerprint,
                 m_world->intent(Action::Refund, "ord_1001").fingerprint);
    }

    void fileInAnotherLanguageIsReadAsItsEnglishTwin_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("english");
        const auto rows = [](const QString &shape, const QString &english,
                             const QStringList &others) {
            for (const QString &other : others) {
                QTest::newRow(qPrintable(shape.arg(other).simplified()))
                    << shape.arg(other) << shape.arg(english);
            }
        };
        rows("%1\n1001\n1002\n", "Order number",
             {"Bestellnummer", "N° de commande", "Número del pedido"});
        rows("%1\n1001\n1002\n", "Customer number",
             {"Kundennummer", "Rechnungsnummer", "Nummer", "Numéro de facture", "Numéro",
              "Nº de cliente", "Número"});
        for (const char *shape : {"%1\n1001\n1002\n", "Order\n1001\n%1\n1002\n"}) {
            rows(shape, "Do not refund",
                 {"Nicht erstatten", "Bereits erstattet", "Keine Rückerstattung",
                  "Ne pas rembourser", "Déjà remboursées", "No reembolsar", "Ya reembolsados"});
        }
        rows("Order;Note\n1001;\n1002;%1\n", "rejected",
             {"nicht erstatten", "abgelehnt", "ne pas rembourser", "Refusée", "rejeté",
              "no reembolsar", "denegado"});
        rows("Customer;Order\nA;1001\n%1;1002\n", "Count", {"Anzahl", "Somme", "Suma"});
        rows("Order;%1\n1001;29,90\n1002;5,00\n", "Refund amount",
             {"Erstattungsbetrag", "Montant à rembourser", "Importe del reembolso"});
    }
    void fileInAnotherLanguageIsReadAsItsEnglishTwin()
    {
        QFETCH(QString, file);
        QFETCH(QString, english);
        QCOMPARE(verdictsOf(preview(file.toUtf8())), verdictsOf(preview(english.toUtf8())));
    }

    void lineThatMakesAnExceptionBlocksTheRowsBelow()
    {
        for (const QByteArray &line : QByteArrayList{
                 "Rejected orders", "Refunded orders", "Shipping only", "Except",
                 "Abgelehnte Bestellungen", "Commandes refusées", "Pedidos rechazados"}) {
            QVERIFY2(verdictsOf(preview(line + "\nOrder\n1001\n")) == "blocked", line);
        }
        QCOMPARE(verdictsOf(preview("Order\n1001\nExcept\n1002\n")),
                 "1001 ready, invalid, blocked");
        QCOMPARE(verdictsOf(preview("Orders to be refunded\nOrder\n1001\n")), "1001 ready");
    }

    void batchIsSavedWholeOrNotAtAll()
    {
        const BatchPreview shown = preview("1001\n1002\n1003\n");
        m_world->saveRefund("ord_1003");
        QVERIFY(failedWith(saveWithYes(asking(), shown, {}, {}), ErrorCode::Overtaken));
        QCOMPARE(m_world->store->operations.all({})->size(), 1);

        const BatchPreview second = preview("1001\n");
        QVERIFY(StoreService(*m_world->session)
                    .edit(*m_world->store, {.address = "https://other.example"}));
        QVERIFY(failedWith(saveWithYes(asking(), second, {}, {}), ErrorCode::Overtaken));
        QVERIFY(batches().latest(1)->isEmpty());
    }

    void sameOrdersAgainPayNothing()
    {
        QVERIFY(saveWithYes(asking(), preview("1001\n1002\n"), {}, {}));
        QCOMPARE(verdictsOf(preview("1002\n")), "1002 duplicate");
        QCOMPARE(verdictsOf(preview("1002\n", {}, Action::Cancel)), "1002 blocked");
        const auto sending = m_world->startSending();
        m_world->clock.advance(5s);
        const BatchPreview again = preview("1002\n#1001\n1001\n");
        QCOMPARE(verdictsOf(again), "1002 done, 1001 done, 1001 done");
        QVERIFY(saveWithYes(asking(), again, {}, {}));
        m_world->clock.advance(5s);
        QCOMPARE(m_world->network.writeCount(), 2);
    }

    void batchOfWhatIsWaitingAlreadyIsNotDone()
    {
        QVERIFY(saveWithYes(asking(), preview("1001\n1002\n"), {}, {}));
        const BatchId again = saveWithYes(asking(), preview("1001\n1002\n"), {}, {}).value();
        const Status status = batchStatus(*batches().batch(again), {});
        QCOMPARE(status.label, "Nothing new");
        QCOMPARE(status.tone, Tone::Neutral);
    }

    void listIsNotDoneWhileSomeOfItIsPausedInAnEarlierBatch()
    {
        const BatchId first = saveWithYes(asking(), preview("1001\n"), {}, {}).value();
        QVERIFY(batches().setPaused(first, true));
        const BatchId longer =
            saveWithYes(asking(), preview("1001\n1001\n1002\n1002\n"), {}, {}).value();
        const BatchId other = saveWithYes(asking(), preview("1003\n1003\n"), {}, {}).value();
        const auto sending = m_world->startSending();
        m_world->clock.advance(10s);

        const Batch batch = batches().batch(longer).value();
        QCOMPARE(batchStatus(batch, {}).label, "New rows done");
        QCOMPARE(countsOf(batch),
                 (QList<LabelledText>{{"Gone through", "1"},
                                      {"Asked for before, so not in this batch", "1"}}));
        QCOMPARE(batchStatus(*batches().batch(other), {}).label, "Done");
    }

    void singleRefundGoesAheadOfABatch()
    {
        saveBatchOf(50);
        m_world->saveRefund("urgent");
        const auto sending = m_world->startSending();
        m_world->clock.advance(10s);
        QCOMPARE(m_world->network.writeCount(), 51);
        QVERIFY(m_world->network.requests.first().url.path().contains("urgent"));
    }

    void pauseBindsEveryProcessAndOnlyItsBatch()
    {
        const BatchId id = saveBatchOf(20);
        m_world->saveRefund("single");
        QCOMPARE(batches().setPaused(id, true)->unsettled.paused, 20);
        const auto other = m_world->openAgain();
        const auto sending = m_world->startSending(*other);
        m_world->clock.advance(10s);
        QCOMPARE(m_world->network.writeCount(), 1);
        QCOMPARE(batchStatus(*batches().batch(id), {}).label, "Paused");
        QVERIFY(batches().setPaused(id, false));
        m_world->clock.advance(10s);
        QCOMPARE(batchStatus(*batches().batch(id), {}).label, "Done");
    }

    void timeLeftFollowsThePace()
    {
        const BatchId id = saveBatchOf(600);
        m_world->network.latency = [](const HttpRequest &) { return 500ms; };
        const auto sending = m_world->startSending();
        m_world->clock.advance(10s);
        // Six at a time, each a read and a write.
        const Duration left = batches().batch(id)->timeLeft.value();
        QVERIFY2(left > 70s && left < 110s, QByteArray::number(left.count()));
    }

    void stopTakesBackOnlyWhatCannotHavePaid_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("takenBack");
        QTest::newRow("those in flight are placed") << 201 << 14;
        QTest::newRow("those in flight are in doubt") << 500 << 14;
        QTest::newRow("those in flight are turned away") << 429 << 20;
    }
    void stopTakesBackOnlyWhatCannotHavePaid()
    {
        QFETCH(int, status);
        QFETCH(int, takenBack);
        const BatchId id = saveBatchOf(20);
        int answered = 0;
        m_world->answerWrites(
            [&](const HttpRequest &) { return answer(++answered <= 6 ? status : 201); });
        m_world->network.latency = [](const HttpRequest &) { return 1s; };
        const auto sending = m_world->startSending();
        m_world->clock.advance(1500ms);
        QCOMPARE(batches().stop(id)->takenBack, 14);
        m_world->clock.advance(1min);
        const Batch stopped = batches().batch(id).value();
        QCOMPARE(stopped.takenBack, takenBack);
        QCOMPARE(answered, 6);
        // With no reads, only a person can tell what became of those in doubt.
        const int inReview = status == 500 ? 6 : 0;
        QCOMPARE(stopped.unsettled.inReview, inReview);
        QCOMPARE(batchStatus(stopped, {}).label, inReview > 0 ? "Needs you" : "Stopped");
        QCOMPARE(progressText(stopped), QString("%1 of 20 gone through; %2 taken back")
                                            .arg(20 - takenBack - inReview)
                                            .arg(takenBack));
    }

    void resultsAccountForEveryRowAndCountAPaymentInOneBatchOnly()
    {
        const Documents files;
        const BatchId first =
            saveWithYes(asking(), preview("Recall\nOrder\n1001\n1001\n=cmd()\n"), {}, {}).value();
        QVERIFY(batches().stop(first));
        const BatchId second = saveWithYes(asking(), preview("1001\n"), {}, {}).value();
        const auto sending = m_world->startSending();
        m_world->clock.advance(5s);
        const auto results = [&](BatchId id) {
            QStringList lines;
            std::ignore = batches().writeResults(id, {files.path("results.csv")}).value();
            for (const QHash<QString, QString> &row : files.records("results.csv")) {
                lines << QStringList{row["row"], row["as_written"], row["result"], row["amount"]}
                             .join(' ')
                             .trimmed();
            }
            return lines.join(", ");
        };
        QCOMPARE(results(first),
                 "1 Recall Left out, 3 1001 Asked for again, 4 1001 Duplicate, 5 '=cmd() Invalid");
        QCOMPARE(results(second), "1 1001 Placed 29.90");
    }
};

PORTAL_TEST(BatchTest, QCoreApplication)
#include "BatchTest.moc"
