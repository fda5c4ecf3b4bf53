#include "core/text/TypedConfirmation.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

class TypedConfirmationTest : public QObject
{
    Q_OBJECT

    static std::optional<TypedConfirmation> typedConfirmation(const std::optional<Money> &amount,
                                                              const QString &limit)
    {
        Intent intent = intentOf(Action::Refund, "order-ab12");
        intent.expectation.amount = amount;
        return typedConfirmationFor(intent, limit);
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void onlyWhatIsAboveTheLimitOfItsCurrencyIsChallenged()
    {
        const QString limit = "500; JPY 75000";
        QVERIFY(!typedConfirmation(dollars(50'000), limit));
        QVERIFY(typedConfirmation(dollars(50'001), limit));
        QVERIFY(!typedConfirmation(Money{75'000, "JPY"}, limit));
        QVERIFY(typedConfirmation(Money{75'001, "JPY"}, limit));
        QVERIFY(!typedConfirmation(Money{500'000, "KWD"}, limit));
        QVERIFY(typedConfirmation(Money{500'001, "KWD"}, limit));
        QVERIFY(!typedConfirmation(dollars(9'999'999), {}));
        QVERIFY(!typedConfirmation(dollars(9'999'999), "EUR 5"));
        QVERIFY(!typedConfirmation(dollars(0), "0"));
        QVERIFY(typedConfirmation(dollars(1), "unreadable"));
    }

    void amountIsTakenHoweverPeopleWriteIt_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("isMet");
        for (const char *typed :
             {"1234.50", "1,234.50", "1.234,50", "1234,5", " $1,234.50 ", "1 234,50 €",
              "USD 1234.50", "US$1234.50", "1'234.50", "１２３４．５０"}) {
            QTest::newRow(typed) << QString(typed) << true;
        }
        for (const char *typed : {"", "123450", "1234", "1234.05", "12,34.50", "1234.500",
                                  "-1234.50", "1234.50 yes please", "99999999999999999999999"}) {
            QTest::addRow("not \"%s\"", typed) << QString(typed) << false;
        }
    }
    void amountIsTakenHoweverPeopleWriteIt()
    {
        QFETCH(QString, typed);
        QTEST(typedConfirmation(dollars(123'450), "0")->isMetBy(typed), "isMet");
    }

    void amountIsTakenAsEveryLocaleShowsIt()
    {
        for (const QLocale &locale : QLocale::matchingLocales(
                 QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            QLocale::setDefault(locale);
            for (const Money &amount : {dollars(12'345'678), Money{1'250, "KWD"},
                                        Money{1'250, "JPY"}, Money{999, "EUR"}}) {
                const QString shown = toText(amount, locale);
                QVERIFY2(typedConfirmation(amount, "0")->isMetBy(shown),
                         qPrintable(locale.name() + ' ' + shown));
            }
        }
    }

    void unknownAmountAsksForTheEndOfTheId()
    {
        QVERIFY(!typedConfirmation({}, {}));
        for (const std::optional<Money> &amount : {std::optional<Money>(), {Money{5, "ZZZ"}}}) {
            QVERIFY(typedConfirmation(amount, "500")->isMetBy(" AB12"));
            QVERIFY(!typedConfirmation(amount, "500")->isMetBy(""));
        }
    }

    void limitHasOneSpellingOrAClearError()
    {
        QCOMPARE(parseConfirmLimit(" 75.000 jpy;$1,000.5; ").value(), "1000.50; JPY 75000");
        QCOMPARE(parseConfirmLimit(" ").value(), "");
        QCOMPARE(parseConfirmLimit("KWD 1,50; BHD 1500").value(), "BHD 1500; KWD 1.50");
        for (const char *unclear : {"KWD 1,500", "19.180 kwd"}) {
            QVERIFY2(parseConfirmLimit(unclear).error().message.contains("two ways"), unclear);
        }
        for (const char *wrong : {"lots", "5k", "-5", "ABC 5", "5; 6", "500, JPY 75000"}) {
            QVERIFY2(failedWith(parseConfirmLimit(wrong), ErrorCode::InvalidInput), wrong);
        }
    }
};

PORTAL_TEST(TypedConfirmationTest, QCoreApplication)
#include "TypedConfirmationTest.moc"
