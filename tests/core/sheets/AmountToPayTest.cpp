#include "core/sheets/AmountToPay.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;

class AmountToPayTest : public QObject
{
    Q_OBJECT

private slots:
    void typedAmountIsExactOrRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("currency");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("result");
        const auto rows = [](const char *currency, const QStringList &spellings,
                             const char *result) {
            for (const QString &typed : spellings) {
                QTest::addRow("%s %s", currency, qPrintable(typed)) << currency << typed << result;
            }
        };
        rows("USD", {"12.50", "12.5", "12,50", " $12.50 ", "12.50 usd", "12.5000"}, "1250");
        rows("USD", {".5", "$.50"}, "50");
        rows("EUR", {"1,250", "1.250", "12.505", "€1,250"}, "ambiguous");
        rows("PLN", {"5,00 zł"}, "500");
        rows("DKK", {"5,00 kr."}, "500");
        rows("EUR", {"5,00 zł"}, "is not");
        rows("USD", {"1250", "1,250.00", "1.250,00", "1 250"}, "125000");
        rows("JPY", {"1250", "1,250", "¥1250", "1250.0"}, "1250");
        rows("KWD", {"1.250", "1.25"}, "1250");
        rows("USD", {"0", "0.00", "-5", "$-5", "−5", "(5.00)", "5-"}, "more than zero");
        rows("USD", {"0.001", "12.5055"}, "too precise");
        rows("JPY", {"12.5"}, "no decimals");
        rows("KWD", {"1.2345"}, "3 decimals");
        rows("KWD", {"1,250"}, "ambiguous");
        rows("JPY", {"1.250"}, "ambiguous");
        rows("USD", {"€5", "5 EUR"}, "not in USD");
        rows("USD", {"five", "1e3", "5%", "1.2.3", "99999999999999999999"}, "is not");
        rows("USD", {"US$5", "$5 USD", "USD5", "５"}, "500");
        rows("CAD", {"$5", "C$5", "CA$ 5"}, "500");
        rows("SEK", {"1 250,50 kr", "1\u00a0250,50"}, "125050");
        rows("CHF", {"CHF 1'250.50"}, "125050");
        rows("USD", {"12 50", "5 10", "12'50", "1.25 0", "50c", "50¢", "1O", "5k", "CA$5"},
             "is not");
        rows("KWD", {"$5", "€5"}, "KWD");
        rows("USD", {" "}, "Give the amount");
    }

    void typedAmountIsExactOrRefusedWithItsCause()
    {
        QFETCH(const QString, currency);
        QFETCH(const QString, typed);
        QFETCH(const QString, result);
        const Result<Money> amount =
            typedAmountToPay(typed, {10'000'000, currency}, DecimalMark::Point);
        if (amount) {
            QCOMPARE(QString::number(amount->minor), result);
        } else {
            QVERIFY2(result.toInt() == 0 && amount.error().message.contains(result),
                     qPrintable(amount.error().message));
        }
    }

    void countOfMinorUnitsIsABareNumber()
    {
        const Money charged{500'000, "USD"};
        QCOMPARE(minorAmountToPay("1,250", charged).value().minor, 1250);
        for (const char *typed : {"$12", "12 USD", "12 50", "12.5", "0", "-5"}) {
            QVERIFY2(!minorAmountToPay(typed, charged), typed);
        }
    }

    void fileThatShowsNoDecimalMarkIsNotGuessed()
    {
        QVERIFY(!amountToPay("1.250", {500'000, "USD"}, {}));
        QVERIFY(!amountToPay("1.250", {5'000'000, "KWD"}, {}));
        QCOMPARE(amountToPay("1.250", {5'000, "KWD"}, {}).value().minor, 1250);
        QCOMPARE(amountToPay("1.250", {500'000, "USD"}, DecimalMark::Comma).value().minor, 125'000);
    }
};

PORTAL_TEST(AmountToPayTest, QCoreApplication)
#include "AmountToPayTest.moc"
