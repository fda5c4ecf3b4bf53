#include "tests/support/Cli.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Sheets.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Order exports of many shops, on a store that offers no order reads.
class OrderExportsTest : public QObject
{
    Q_OBJECT

    CliResult import(const QByteArray &text, const QStringList &options = {}) const
    {
        return m_cli->json(
            QStringList{"orders", "import", m_files.put("orders.csv", text), "--currency", "USD"}
            + options);
    }

    QString verdictsOf(const QByteArray &orders) const
    {
        QStringList verdicts;
        for (const QJsonObject &row : m_cli
                                          ->run({"import", "-", "--action", "refund", "--json"},
                                                QByteArray(orders).replace(' ', '\n'))
                                          .objects()) {
            verdicts << row["verdict"].toString();
        }
        return verdicts.join(' ');
    }

    Documents m_files;
    Sandbox m_sandbox{{"--no-reads"}};
    std::unique_ptr<Cli> m_cli;

private slots:
    void init() { m_cli = std::make_unique<Cli>(m_sandbox); }

    void unknownStatusIsAskedAboutOnce()
    {
        const QByteArray file =
            "Id,Stato\no_1,Consegnato\no_2,Rimborsato\no_3,Annullato\no_4,In contestazione\n";
        const CliResult asked = import(file, {"--status", "consegnato=open"});
        QCOMPARE(asked.exitCode, 2);
        QVERIFY(asked.messages.contains("\"Rimborsato\", \"Annullato\", \"In contestazione\""));
        QVERIFY(m_cli->json({"find"}).objects().isEmpty());

        QCOMPARE(import(file, {"--status=consegnato=open", "--status=Rimborsato=refunded",
                               "--status=Annullato=cancelled", "--status=In contestazione=unknown"})
                     .exitCode,
                 0);
        QCOMPARE(verdictsOf("o_1 o_2 o_3 o_4"), "ready done blocked blocked");
        QVERIFY(import(file).messages.contains("each means: \"In contestazione\"."));
    }

    void exportInAShippedLanguageNeedsNoAnswer_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char *name, const QByteArray &heading,
                            const QByteArrayList &statuses) {
            QByteArray file = heading + '\n';
            for (int order = 1; order <= statuses.size(); ++order) {
                const QByteArray number = QByteArray::number(order);
                file += "o_" + number + ";100" + number + ';' + statuses[order - 1]
                        + ";31.01.2024;EUR;29,90;Ana Díaz;ana@example.test\n";
            }
            QTest::newRow(name) << file;
        };
        row("de",
            "Bestell-ID;Bestellnummer;Bestellstatus;Bestelldatum;Währung;Gesamtbetrag;Kunde;E-Mail-"
            "Adresse",
            {"Abgeschlossen", "Rückerstattet", "Storniert", "Zahlung ausstehend",
             "Teilweise erstattet"});
        row("fr",
            "ID de commande;N° de commande;État;Date de commande;Devise;Total TTC;Client;Adresse "
            "e-mail",
            {"Terminée", "Remboursée", "ANNULÉE", "En attente de paiement",
             "Partiellement remboursée"});
        row("es",
            "ID del pedido;Número de pedido;Estado del pedido;Fecha del pedido;Moneda;Total del "
            "pedido;Cliente;Correo electrónico",
            {"Completado", "Reembolsado", "Cancelado", "Pendiente de pago",
             "Parcialmente reembolsado"});
    }
    void exportInAShippedLanguageNeedsNoAnswer()
    {
        QFETCH(const QByteArray, file);
        const CliResult imported = import(file);
        QVERIFY2(imported.exitCode == 0, qPrintable(imported.messages));
        QCOMPARE(verdictsOf("o_1 o_2 o_3 o_4 o_5"), "ready done blocked blocked blocked");
        const CliResult order = m_cli->json({"find", "1001"});
        QCOMPARE(
            (QStringList{order["customer_name"].toString(), order["customer_email"].toString(),
                         order["currency"].toString(), order["created_at"].toString().left(6)}),
            (QStringList{"Ana Díaz", "ana@example.test", "EUR", "2024-0"}));
        QCOMPARE(order["total_minor"].toInt(), 2990);
    }

    void personsWordOutranksATranslatedStatus()
    {
        // In much of Latin America, "cancelado" means paid.
        const QByteArray file = "Id;Estado\no_1;Cancelado\no_2;Completado\n";
        QCOMPARE(import(file, {"--status=Cancelado=open", "--status=Completado=unknown"}).exitCode,
                 0);
        QCOMPARE(verdictsOf("o_1 o_2"), "ready blocked");
        QCOMPARE(import(file).exitCode, 0);
        QCOMPARE(verdictsOf("o_1 o_2"), "ready ready");
        QCOMPARE(m_cli->run({"store", "edit", "--status=Completado=unpaid"}).exitCode, 0);
        QCOMPARE(verdictsOf("o_1 o_2"), "ready blocked");
    }

    void statusUnderAnUnknownHeadingIsAskedFor()
    {
        const QByteArray file = "Id,Tila\no_1,Valmis\no_2,Peruttu\n";
        QVERIFY(import(file).messages.contains("It may be B: Tila"));
        QVERIFY(import(file, {"--map=status=B"}).messages.contains("\"Valmis\", \"Peruttu\""));
    }

    void signOfAPaymentBackBlocksItsOrder_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("answer");
        const auto row = [](const QByteArray &heading, const char *harmless, const char *telling,
                            const char *answer = "") {
            QTest::addRow("%s %s", heading.constData(), telling)
                << "Id;" + heading + "\no_1;" + harmless + "\no_2;" + telling + '\n'
                << QString(answer);
        };
        row("Order Refund Amount", "0", "20.00");
        row("Amount refunded", "0.00", "-20.00");
        row("Refunded At", "", "2029-01-02");
        row("Disputed Amount;Dispute Status", ";", "70.00;lost");
        row("Financial Status", "paid", "pending");
        row("Outstanding Balance", "0.00", "55.00");
        row("Type", "Order", "Refund");
        row("Amount", "18.00", "-18.00");
        row("Fulfillment Status", "partial", "cancelled");
        row("Status name", "Paid", "Cancelled");
        row("Payment status", "Succeeded", "Processing");
        row("Paid", "yes", "no");
        row("Cancelled at", "0000-00-00", "yes");
        row("Status;Zahlungsstatus", "paid;", "paid;Fehlgeschlagen");
        row("Zahlungsstatus", "Bezahlt", "In Bearbeitung", "In Bearbeitung=unpaid");
        row("Estado del pago", "Pagado", "Pendiente de pago");
        row("Status", "Abgeschlossen", "Offen", "Offen=unpaid");
        row("Status;State", "paid;Ohio", "paid;Order was cancelled by the customer",
            "Order was cancelled by the customer=cancelled");
        row("Status", "-", "❌", "❌=cancelled");
        row("Status", "paid", "Never refunded", "Never refunded=unknown");
        row("Total", "20", "11.8881");
        row("Status", "paid", "Refund issued", "Refund issued=partly_refunded");
        row("Status", "paid", "Cancelled by customer", "Cancelled by customer=cancelled");
        row("Refund Status", "none", "Completed", "Refund Status=partly_refunded");
        row("Erstatteter Betrag", "0,00", "5,00");
        for (const QByteArray &heading :
             QByteArrayList{"Rückzahlung", "Rückbuchung", "Widerruf", "Avoir", "Contestation",
                            "Abono", "Contracargo", "Repayment"}) {
            row(heading, "", "5,00", QByteArray(heading + "=partly_refunded"));
        }
        row("Importo rimborsato", "0,00", "5,00", "Importo rimborsato=partly_refunded");
        row("Status;Vorgang", "paid;Verkauf", "paid;Storniert");
    }

    void signOfAPaymentBackBlocksItsOrder()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, answer);
        const CliResult first = import(file);
        QVERIFY2(first.exitCode == (answer.isEmpty() ? 0 : 2), qPrintable(first.messages));
        if (!answer.isEmpty()) {
            QVERIFY(first.messages.contains(answer.section('=', 0, 0)));
            QCOMPARE(import(file, {"--status", answer}).exitCode, 0);
        }
        QCOMPARE(verdictsOf("o_1 o_2"), "ready blocked");
        const qsizetype writes = m_sandbox.writes().size();
        QVERIFY(m_cli->run({"refund", "o_2", "--yes"}).exitCode != 0);
        QCOMPARE(m_sandbox.writes().size(), writes);
    }

    void otherColumnsAreListedAndCanBeIgnored()
    {
        const QByteArray file = "Id,Colour,Refundable,Product,Note\no_1,red,9.00,Noise "
                                "cancelling,wants refund\n--,grey,,,\n";
        QCOMPARE(import(file).exitCode, 2);
        const CliResult imported = import(file, {"--ignore-column", "Refundable", "--map=status="});
        QVERIFY(imported["orders"] == 1 && imported["skipped"] == 1);
        QVERIFY(imported.messages.contains("match no field: Colour, Note.")
                && imported.messages.contains("No column is taken for the date"));
        QCOMPARE(verdictsOf("o_1"), "ready");
    }

    void skippedOrderIsBlockedUntilAnExportHasItWhole()
    {
        const QByteArray heading = "Id,Number,Total\n";
        const QByteArray whole = heading + "o_1,1,5\no_2,2,5\no_3,3,5\n";
        QCOMPARE(import(whole)["orders"], 3);
        QCOMPARE(import(heading + "o_1,1,5\no_2,2,five\n7.4E+12,3,5\n")["skipped"], 2);
        QCOMPARE(verdictsOf("1 2 3"), "ready blocked blocked");
        QCOMPARE(import(whole).exitCode, 0);
        QCOMPARE(verdictsOf("1 2 3"), "ready ready ready");
    }

    void rowWithNoIdCountsForTheOrderWithItsNumber()
    {
        QCOMPARE(import("Id,Number,Status\no_1,#1,paid\n,1,refunded\n")["skipped"], 0);
        QCOMPARE(verdictsOf("1"), "done");
    }

    void amountsOfLinesAreNotTakenForTheTotal()
    {
        const CliResult imported =
            import("Id,SKU,Amount\no_1,A,400\no_1,B,900\no_2,A,400\no_2,B,400\no_3,C,150\n");
        QVERIFY(imported.messages.contains("The total of 2 orders is left unknown"));
        for (const QJsonObject &order : m_cli->json({"find"}).objects()) {
            QCOMPARE(order["total_minor"].toInt(-1), order["id"] == "o_3" ? 15'000 : -1);
        }
    }

    void datesAreReadInTheirZoneOrSaidToBeDropped()
    {
        SKIP_ON_WINDOWS("One program cannot be given a time zone of its own.");
        m_cli->environment.insert("TZ", "America/New_York");
        const auto dateFrom = [&](const QByteArray &heading, const QByteArray &cell) {
            std::ignore = import("Id;" + heading + "\no_1;" + cell + '\n');
            return m_cli->json({"find"})["created_at"].toString();
        };
        QCOMPARE(dateFrom("Sale Date", "11/23/2024"), "2024-11-23T05:00:00.000Z");
        QCOMPARE(dateFrom("Created (UTC)", "2024-07-01 02:30"), "2024-07-01T02:30:00.000Z");
        QCOMPARE(dateFrom("date_created_gmt", "2024-07-02 02:30"), "2024-07-02T02:30:00.000Z");
        QCOMPARE(dateFrom("Date (UTC+02:00)", "2024-07-03 02:30"), "2024-07-03T00:30:00.000Z");
        QVERIFY(import("Id,Date\no_2,17 févr. 2024\n")
                    .messages.contains("The date of 1 order cannot be read"));
        QCOMPARE(verdictsOf("o_2"), "ready");
    }

    void customerIsFoundByNamePhoneAndNumber()
    {
        QCOMPARE(
            import(
                "Id,Order,Phone,Billing Phone,First Name (Billing),Last Name (Billing),SKU,Name\n"
                "o_1,#EU-1041,,+1 202 555 0111,Ren\xe9"
                "e,Sample,A,Teapot\no_2,#EU-1042,202 555 0122,,Sam,Sample,B,Mug\n",
                {"--encoding", "windows-1252"})
                .exitCode,
            0);
        const CliResult found = m_cli->json({"find", "5550111"});
        QCOMPARE(found["customer_name"], "Renée Sample");
        QCOMPARE(found["items"][0]["name"], "Teapot");
        QCOMPARE(verdictsOf("#EU-1041 eu-1042"), "ready ready");
        QCOMPARE(m_cli->json({"refund", "#EU-1041", "--yes", "--no-send"})["key"],
                 "merchant-refund:o_1");
        QCOMPARE(m_cli->json({"cancel", "EU-1042", "--yes", "--no-send"})["order_id"], "o_2");
    }
};

PORTAL_TEST(OrderExportsTest, QCoreApplication)
#include "OrderExportsTest.moc"
