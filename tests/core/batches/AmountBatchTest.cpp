#include "core/services/batches/BatchImportService.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Batches on a store that refunds any amount.
class AmountBatchTest : public QObject
{
    Q_OBJECT

private slots:
    void eachRowIsReadyWithItsAmountOrNotPaid_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("verdicts");
        const auto row = [](const char *name, const char *text, const char *verdicts) {
            QTest::newRow(name) << text << verdicts;
        };
        row("clean", "Order,Amount\n1,12.50\n", "1250");
        row("as saved in Europe", "Goodwill\n\nORDER;AMOUNT\n#1;12,5\n\n", "1250");
        row("no amounts", "Order\n1\n2\n", "5000 4000");
        row("bad amounts", "Order,Amount\n1,0\n2,-1\n3,0.001\n4,\n",
            "invalid invalid invalid invalid");
        for (const char *heading :
             {"Amount (USD)", "Amount $", "amount_usd", "Refund (incl. tax)", "Amount [in US$]"}) {
            row(heading, qPrintable(QString("Order,%1\n1,5\n").arg(heading)), "500");
        }
        row("cents", "Order,Amount (USD cents)\n1,150\n", "150");
        row("another currency's code", "Order,AmountEUR\n1,5\n", "blocked");
        row("another currency's sign", "Order,Amount (€)\n1,5\n", "blocked");
        row("too much", "Order,Amount\n1,50.01\n", "blocked");
        row("split at a thousand", "Order,Amount\n1,1,050.00\n", "invalid");
        row("split into the note", "Order,Amount,Note\n1,12,50\n2,12,50 €\n", "invalid invalid");
        row("a figure in the note", "Order,Amount,Note\n1,12.00,50\n", "1200");
        row("a quantity beside it", "Order,Amount,Qty\n1,12,2\n", "1200");
        row("an export", "Order,Ticket,Day,Qty,Total\n1,77,2029-12-01,3,50.00\n", "5000");
        row("a repeated row", "Order,Amount\n1,5\n1,5\n", "500 duplicate");
        row("two items of one price", "Order,SKU,Amount\n1,A,5\n1,B,5\n", "blocked blocked");
        row("two of one item", "Order,SKU,Amount\n1,A,5\n1,A,5\n", "blocked blocked");
        row("an amount in the title", "Refund 5.00 each\nOrder\n1\n", "blocked");
        row("a date and a sum in the title", "Recall of 01.03.2029\nTotal: 50.00\nOrder\n1\n",
            "5000");
        row("a unit in the title", "Amounts in cents\nOrder,Amount\n1,50\n", "blocked");
        row("an amount between rows", "Order\n1\n5.00 each\n2\n", "5000 invalid blocked");
        row("a second section", "Order\n1\n\nNicht erstatten:\n2\n", "5000 invalid blocked");
        row("a second table", "Order,Amount\n1,5\nOrder,Refunded\n2,7\n", "500 blocked");
        row("two amounts for one order", "Order,Amount\n1,5\n1,6\n", "blocked blocked");
        row("the amount of an earlier refund", "Order,Amount\n2,10\n", "blocked");
        row("another desk's batch", "Order,Amount\n3,10\n", "done");
        row("its key with another amount", "Order,Amount\n3,11\n", "blocked");
        row("several payments", "Order,Amount\n4,5\n", "blocked");
    }

    void eachRowIsReadyWithItsAmountOrNotPaid()
    {
        QFETCH(const QString, text);
        const VirtualDesk world("medusa");
        world.putOrders(
            {paidOrder({medusaPayment(50)}, 1),
             paidOrder({medusaPayment(50, {medusaRefund(10, "By phone")})}, 2),
             paidOrder({medusaPayment(50, {medusaRefund(10, "merchant-refund:order_3:1")})}, 3),
             paidOrder({medusaPayment(30), medusaPayment(20, {}, "pay_2")}, 4)});
        BatchImportService ask(*world.session, *world.store);
        const BatchPreview preview = ask.preview({Action::Refund, {.text = text.toUtf8()}}).value();
        QStringList verdicts;
        for (const PreviewRow &row : preview.rows) {
            if (row.verdict == Verdict::Ready) {
                verdicts << QString::number(row.expectation.amount->minor);
            } else if (row.verdict != Verdict::LeftOut) {
                verdicts << nameOf(row.verdict);
            }
        }
        QTEST(verdicts.join(' '), "verdicts");
    }

    void repeatedRowsAreSaidNotToAddUp()
    {
        const VirtualDesk world("medusa");
        world.putOrders({paidOrder({medusaPayment(50)})});
        const auto warningsFor = [&](const QByteArray &text) {
            BatchImportService ask(*world.session, *world.store);
            return confirmationFor(ask.preview({Action::Refund, {.text = text}}).value())
                .warnings.join(' ');
        };
        QVERIFY(warningsFor("Order,Note,Amount\n1,A,5\n1,A,5\n").contains("not added up"));
        QVERIFY(!warningsFor("Order,SKU,Amount\n1,A,5\n").contains("not added up"));
    }
};

PORTAL_TEST(AmountBatchTest, QCoreApplication)
#include "AmountBatchTest.moc"
