#include "tests/support/BatchDesk.h"
#include "tests/support/Dice.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"
#include "tests/support/Workbooks.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Every column of a batch is used, checked, harmless, or asked about.
class ColumnRolesTest : public QObject
{
    Q_OBJECT

    static QByteArray fileWith(const QByteArray &heading, const QByteArray &first,
                               const QByteArray &second)
    {
        return "Order;" + heading + "\n1001;" + first + "\n1002;" + second + '\n';
    }

    static bool asksAbout(const Result<BatchPreview> &preview, const QString &words)
    {
        const QString outcome = outcomeOf(preview);
        if (outcome.startsWith("asks") && outcome.contains(words) && preview->rows.isEmpty()) {
            return true;
        }
        qWarning().noquote() << outcome;
        return false;
    }

    static qint64 paidBy(const Result<BatchPreview> &preview)
    {
        qint64 paid = 0;
        for (const PreviewRow &row : preview.value_or(BatchPreview()).rows) {
            paid += row.payout().amount.value_or(Money()).minor;
        }
        return paid;
    }

private slots:
    void columnThatMayInstructStopsTheFile_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("named");
        const auto rows = [](const QByteArrayList &headings, const char *first,
                             const char *second) {
            for (const QByteArray &heading : headings) {
                QTest::addRow("%s %s %s", heading.constData(), first, second)
                    << fileWith(heading, first, second)
                    << (heading.isEmpty() ? QString("Column B") : QString(heading));
            }
        };
        rows({"Erstattung", "Valor do estorno", "Refund due", "Goodwill total", "To be paid",
              "Owed to customer", "Refund no", "Customer", "Note", "Tax", "Refunded amount",
              "Refund %", "Refund (percent)", "返金額", ""},
             "5,00", "7,50");
        rows({"Value", "Credit", "Comment", "Reduce by", "Gutschrift Kunde", "Customer pays",
              "Refund no", "Qty", "Menge"},
             "5", "7");
        rows({"Kwota", "Adjustment", "Amount"}, "-5,00 zł", "(7,50)");
        rows({"Refund approved", "Refund?", "Yes/No", "Note", "Approved by", "Store pays",
              "Freigabe"},
             "yes", "no");
        rows({"Go/no", "Status", "Päätös"}, "kyllä", "ei");
        rows({"Paid no", "Flag", "Refund"}, "1", "0");
        rows({"Refund", "Skip", "Approved by"}, "x", "");
        rows({"Exclude", "Already refunded"}, "yes", "yes");
        rows({"Approved", "Refund due"}, "", "");
        rows({"Outcome"}, "Money Back", "Store Credit");
        rows({"Done", "Refund date", "Dispute ID"}, "2029-01-02", "");
        rows({"Amount"}, "To Be Confirmed", "(a formula that was never worked out)");
        rows({"Line no"}, "1", "2");
        rows({"Instruction"}, "send all of it back", "send only 5.00 of it back");
        rows({"SKU", "Item", "Product name", "Artikelnummer", "Item no"}, "Blue Mug", "Red Cup");
        QTest::newRow("two amounts") << fileWith("Amount;Refund amount", "100;5", "100;7")
                                     << "\"Amount\", \"Refund amount\"";
        QTest::newRow("a second figure") << fileWith("Amount;Fee", "100;5", "100;7") << "Fee";
        QTest::newRow("items beside a total")
            << fileWith("SKU;Total", "A;100", "B;100") << "list of items";
        QTest::newRow("not UTF-8") << fileWith("Amount", "5 \x80", "7 \x80") << "--encoding";
        QTest::newRow("a heading that is not UTF-8") << fileWith("Gr\xf6\xdf"
                                                                 "e",
                                                                 "a", "b")
                                                     << "--encoding";
        QTest::newRow("added to a shop's export")
            << QByteArray("Name,Financial Status,Total,Due\n#1001,paid,100,5\n") << "Due";
        const QByteArray many = QByteArray("1001;yes\n").repeated(500);
        QTest::newRow("a refusal far down") << "Order;Approved\n" + many + "1002;no\n"
                                            << "Approved";
        QTest::newRow("a column that starts far down")
            << "Order;Approved\n" + many + "1002;yes;5,00\n"
            << "Column C";
    }

    void columnThatMayInstructStopsTheFile()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, named);
        for (const char *kind : {"medusa", "flightdeck"}) {
            const BatchDesk world(kind);
            QVERIFY(asksAbout(world.preview(text), named));
            QVERIFY(asksAbout(world.ask().preview({Action::Cancel, {.text = text}}), named));
            QVERIFY(!saveWithYes(world.ask(), world.preview(text).value()));
        }
    }

    void harmlessColumnCostsNoQuestion()
    {
        const BatchDesk world;
        const QList<QByteArrayList> columns{{"Customer", "Ana", "Sam"},
                                            {"Kunde", "M\xfcller", "Roy"},
                                            {"Nom du client", "Ana", ""},
                                            {"Sachbearbeiter", "Ana Díaz", "Sam"},
                                            {"Reason for refund", "late", "2 were broken"},
                                            {"Bemerkung", "", "kaputt"},
                                            {"Refund status", "", ""},
                                            {"Ticket #", "77", "ZD-78"},
                                            {"invoiceId", "5", "6"},
                                            {"Rechnungsnummer", "R-1", "R-2"},
                                            {"Phone", "202 555 0111", "+44 20 7946 0000"},
                                            {"Order date", "45352", "45353"},
                                            {"Gekauft", "1.3.2029", "2029-03-02 10:00"},
                                            {"Delivery date", "Mar 1, 2029", ""},
                                            {"Country", "NO", "SE"},
                                            {"Address 1", "5 High St", "7"},
                                            {"Status", "paid", "Shipped"},
                                            {"Refund approved", "Yes", "ja"},
                                            {"Spare", "", ""},
                                            {"Total", "100,00 €", "100"},
                                            {"Total;Tax;Qty", "100;19,00;2", "100;19,00;1"}};
        for (const QByteArrayList &column : columns) {
            QCOMPARE(outcomeOf(world.preview(fileWith(column[0], column[1], column[2]))),
                     "10000 10000");
        }
    }

    void answersSayWhatIsPaid()
    {
        const BatchDesk world;
        const auto outcome = [&](const QByteArray &text, const ColumnAnswers &answers) {
            return outcomeOf(world.preview(text, answers));
        };
        QCOMPARE(outcome(fileWith("Estorno", "5,00 €", "7,50"), {{"estorno", ColumnRole::Amount}}),
                 "500 750");
        QCOMPARE(outcome(fileWith("Change", "-5.00", "(7.50)"), {{"B", ColumnRole::Amount}}),
                 "500 750");
        QCOMPARE(outcome(fileWith("Amount;Refund due", "100;5", "100;7"),
                         {{"Refund due", ColumnRole::Amount}}),
                 "500 700");
        QCOMPARE(outcome(fileWith("Amount (net);Amount (gross)", "4;5", "6;7"),
                         {{"amount (net)", ColumnRole::Amount}}),
                 "400 600");
        QCOMPARE(outcome(fileWith("Item", "Mug", "Cup"), {{"Item", ColumnRole::Ignored}}),
                 "10000 10000");
        QCOMPARE(outcome(fileWith("OK", "Yes", "no"), {{"OK", ColumnRole::Filter, {"yes"}}}),
                 "10000");
        QCOMPARE(outcome(fileWith("OK", "y", "ja"),
                         {{"OK", ColumnRole::Filter, {"y"}}, {"OK", ColumnRole::Filter, {"ja"}}}),
                 "10000 10000");
        QCOMPARE(outcome("Order,OK\n1001,yes\n1001,no\n", {{"OK", ColumnRole::Filter, {"yes"}}}),
                 "blocked");
        QCOMPARE(outcome(fileWith("Zwrot", "5,00 zł", "7"), {{"Zwrot", ColumnRole::Amount}}),
                 "invalid 700");

        const QByteArray ledger = fileWith("Type;Net", "Sale;100", "Refund;-7");
        QVERIFY(asksAbout(world.preview(ledger, {{"Net", ColumnRole::Amount}}),
                          "above and below zero"));
        QCOMPARE(outcome(ledger,
                         {{"Net", ColumnRole::Amount}, {"Type", ColumnRole::Filter, {"Refund"}}}),
                 "700");
        QVERIFY(asksAbout(world.preview(ledger, {{"Type", ColumnRole::Filter, {"Refunds"}}}),
                          "No row is left"));
        QVERIFY(
            asksAbout(world.preview(fileWith("Refund %", "5", "7"), {{"B", ColumnRole::Amount}}),
                      "percentages"));
        QVERIFY(outcome(ledger, {{"Net", ColumnRole::Amount}, {"C", ColumnRole::Ignored}})
                    .contains("two meanings"));

        // Where only whole orders can be refunded, a confirmed amount is checked.
        QCOMPARE(
            outcomeOf(BatchDesk("flightdeck")
                          .preview(fileWith("Due", "2.00", "100"), {{"Due", ColumnRole::Amount}})),
            "blocked 10000");
    }

    void totalThatIsNotTheOrdersBlocksItsRow()
    {
        for (const char *kind : {"medusa", "flightdeck"}) {
            QCOMPARE(outcomeOf(BatchDesk(kind).preview(
                         "Order,Total\n1001,5.00\n1002,100.00\n1003,$100\nunseen_1,5\n")),
                     "blocked 10000 blocked blocked");
        }
    }

    void twoNumbersOnALineAreAskedAboutWhereOneCouldBeAnAmount()
    {
        const BatchDesk world;
        QCOMPARE(outcomeOf(world.preview("1001,1003")), "10000 10000");
        QVERIFY(asksAbout(world.preview("1001;5,00"), "Which column"));
        world.putOrders({paidOrder({medusaPayment(5000, {}, "pay_1", "jpy")}, 2001)});
        QVERIFY(asksAbout(world.preview("2001,1003"), "Which column"));
        QVERIFY(asksAbout(world.preview("2001,1003", {{"A", ColumnRole::Order}}), "Column B"));
        QCOMPARE(outcomeOf(world.preview("2001,1003",
                                         {{"A", ColumnRole::Order}, {"B", ColumnRole::Amount}})),
                 "1003");
    }

    void workbookPaysOnlyWhatItShows()
    {
        const BatchDesk world;
        const Documents files;
        const auto preview = [&](const Parts &parts, const ColumnAnswers &answers) {
            return world.ask().preview(
                {Action::Refund, {writeZip(files.path("list.xlsx"), parts)}, answers});
        };
        const Parts shares = workbookOf(
            {textCell("Order") + textCell("Refund"), numberCell("1001") + numberCell("0.1", 1)});
        QVERIFY(asksAbout(preview(shares, {}), "percentages"));
        QVERIFY(asksAbout(preview(shares, {{"Refund", ColumnRole::Amount}}), "percentages"));

        const Parts hidden =
            workbookOf({textCell("Order") + textCell("Refund amount") + textCell("Amount"),
                        numberCell("1001") + numberCell("90") + numberCell("5")},
                       "<col min='2' max='2' hidden='1'/>");
        QVERIFY(asksAbout(preview(hidden, {}), "Refund amount"));
        QVERIFY(asksAbout(preview(hidden, {{"B", ColumnRole::Amount}}), "hidden"));
        QCOMPARE(outcomeOf(preview(hidden, {{"C", ColumnRole::Amount}})), "500");
    }

    void answersAreRememberedForTheSameHeadings()
    {
        const BatchDesk world;
        const QByteArray heading = "Ref;Erstattung;Freigabe;Filiale\n";
        const BatchPreview first =
            world
                .preview(heading + "1001;5,00;ja;Nord\n", {{"Ref", ColumnRole::Order},
                                                           {"B", ColumnRole::Amount},
                                                           {"Freigabe", ColumnRole::Filter, {"ja"}},
                                                           {"D", ColumnRole::Ignored}})
                .value();
        const QByteArray next = heading.toUpper() + "1002;7,50;ja;Süd\n1003;1,00;nein;Süd\n";
        QVERIFY(outcomeOf(world.preview(next)).startsWith("asks"));
        QVERIFY(saveWithYes(world.ask(), first));

        QCOMPARE(outcomeOf(world.preview(next)), "750");
        QCOMPARE(outcomeOf(world.preview(next, {{"Freigabe", ColumnRole::Filter, {"nein"}}})),
                 "100");
        QVERIFY(asksAbout(world.preview(heading + "1002;-7,50;ja;Süd\n"), "Erstattung"));
        QVERIFY(asksAbout(world.preview(heading + "1002;7,50;ja;2,00\n"), "Filiale"));
        QVERIFY(outcomeOf(world.preview("Ref;Erstattung\n1002;7,50\n")).startsWith("asks"));
    }

    void rememberedAnswerCoversOnlyWhatThePersonSaw()
    {
        const auto next = [](const QByteArray &first, const ColumnAnswer &answer,
                             const QByteArray &rows) {
            const BatchDesk world;
            std::ignore = saveWithYes(world.ask(), world.preview(first, {answer}).value()).value();
            return outcomeOf(world.preview(first.left(first.indexOf('\n') + 1) + rows)).left(5);
        };
        const ColumnAnswer amountInB{"B", ColumnRole::Amount};
        const ColumnAnswer ignoreC{"C", ColumnRole::Ignored};
        QCOMPARE(next("Order;Refund due;Amount\n1001;5;100\n", amountInB, "1002;7;100\n"), "700");
        QCOMPARE(next("Order;Amount;Refund\n1001;100;\n", ignoreC, "1002;100;5\n"), "asks:");
        QCOMPARE(next("Order;Due;Amount\n1001;5;\n", amountInB, "1002;100;7\n"), "asks:");
        QCOMPARE(next("Order;Note;Action\n1001;;Pay\n1003;;Pay\n", ignoreC, "1002;;Replace\n"),
                 "asks:");
        QCOMPARE(next("Order;Note;Refund due\n1001;;100\n", ignoreC, "1002;;5\n"), "asks:");
        QCOMPARE(next("Order;Note;SKU\n1001;;A\n", ignoreC, "1002;;B\n"), "asks:");
        QCOMPARE(next("Order;Note;Weight\n1001;;1.50\n", ignoreC, "1002;;2.25\n"), "10000");
        QCOMPARE(next("Order;Note;Total\n1001;;5\n", ignoreC, "1002;;5\n"), "block");
        QCOMPARE(next("Order;Amount;Reason\n1001;5;Recall\n", {"C", ColumnRole::Filter, {"Recall"}},
                      "1002;7;Recall\n1003;9;Question\n"),
                 "700");
    }

    void ignoringAnAmountIsNeverRemembered()
    {
        const BatchDesk world;
        QVERIFY(saveWithYes(
            world.ask(),
            world.preview("Order,Amount\n1001,5\n", {{"Amount", ColumnRole::Ignored}}).value()));
        QCOMPARE(outcomeOf(world.preview("Order,Amount\n1002,5\n")), "500");
        QVERIFY(asksAbout(world.preview("Order,Amount\n1002,-5\n"), "below zero"));
    }

    void addedColumnOfFiguresOrDecisionsNeverRaisesWhatIsPaid()
    {
        const QList<QByteArray> words{"Refund", "amount",   "no",       "ID",   "total", "due",
                                      "Betrag", "approved", "customer", "note", "date",  "item",
                                      "status", "of",       "(EUR)",    "%",    "金額",  "zwrot"};
        const QList<QList<QByteArray>> fillings{{"5.00", "7,50", "99.99"},
                                                {"1", "40", "100"},
                                                {"-5", "(2.50)"},
                                                {"5 €", "7 zł", "10%"},
                                                {"yes", "no"},
                                                {"x", ""},
                                                {"1", "0"},
                                                {"kyllä", "ei"}};
        const QList<QList<QByteArrayList>> goodFiles{
            {{"Order"}, {"1001"}, {"1002"}},
            {{"Order", "Amount"}, {"1001", "5.00"}, {"1002", "7.50"}},
            {{"Refund (EUR)", "Customer", "Order #"}, {"2", "Ana", "1001"}, {"3", "Sam", "1002"}},
            {{"Order", "Total"}, {"1001", "100"}, {"1002", "5"}}};
        const auto textOf = [](const QList<QByteArrayList> &rows) {
            QByteArray text;
            for (const QByteArrayList &row : rows) {
                text += row.join(';') + '\n';
            }
            return text;
        };
        const BatchDesk medusa;
        const BatchDesk flightdeck("flightdeck");
        for (quint32 seed = 1; seed <= 2000; ++seed) {
            Dice dice(seed);
            const BatchDesk &world = dice.chance(0.7) ? medusa : flightdeck;
            QList<QByteArrayList> rows = dice.oneOf(goodFiles);
            const qint64 before = paidBy(world.preview(textOf(rows)));

            // With a made-up last word, nothing in the heading can vouch for the column.
            const bool isUnknown = dice.chance(0.5);
            const QByteArray heading =
                dice.oneOf(words) + ' ' + (isUnknown ? "zork" : dice.oneOf(words));
            const QList<QByteArray> filling = dice.oneOf(fillings);
            const qsizetype place = dice.between(0, rows.first().size());
            rows[0].insert(place, heading);
            rows[1].insert(place, filling.first());
            rows[2].insert(place, dice.oneOf(filling.mid(1)));

            const Result<BatchPreview> preview = world.preview(textOf(rows));
            const QByteArray story = "seed " + QByteArray::number(seed) + '\n' + textOf(rows);
            QVERIFY2(paidBy(preview) <= before, story);
            // Whole numbers may be an id's, and words a comment's. Nothing else may be passed over.
            const bool isUnmistakable =
                QByteArrayList{"5.00", "-5", "yes", "x"}.contains(filling.first());
            const bool isIgnored =
                preview && preview->columns.all.value(place).role == ColumnRole::Ignored;
            QVERIFY2(!isIgnored || (!isUnmistakable && (!isUnknown || heading.startsWith("item"))),
                     story);
        }
    }
};

PORTAL_TEST(ColumnRolesTest, QCoreApplication)
#include "ColumnRolesTest.moc"
