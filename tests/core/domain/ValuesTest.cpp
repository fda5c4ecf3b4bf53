#include "core/domain/operation/Schedule.h"
#include "core/text/TypedInput.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class ValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void systemsOwnFormatAddsNoDigits()
    {
        QCOMPARE(toText(Money{16480, "GBP"}, QLocale::system()).remove(QRegularExpression("\\D")),
                 "16480");
    }

    void moneyKeepsItsCurrencysDigits_data()
    {
        QTest::addColumn<qint64>("minor");
        QTest::addColumn<QString>("currency");
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("text");
        const auto row = [](qint64 minor, const char *currency, const char *locale,
                            const QString &text) {
            QTest::newRow(qPrintable(text)) << minor << currency << locale << text;
        };
        row(2990, "USD", "en_US", "$29.90");
        row(5, "USD", "C", "$0.05");
        row(-5, "USD", "en_US", "-$0.05");
        row(2990, "JPY", "en_US", "¥2,990");
        row(2990, "KWD", "en_US", "KWD 2.990");
        row(2990, "IQD", "en_US", "IQD 2.990");
        row(123456, "EUR", "de_DE", "1.234,56\u00a0€");
        row(2990, "USD", "en_CA", "USD 29.90");
        row(9007199254740993, "USD", "en_US", "$90,071,992,547,409.93");
        row(2990, "ZZZ", "en_US", "2,990 ZZZ minor units");
        row(2990, "", "en_US", "2,990 minor units");
    }
    void moneyKeepsItsCurrencysDigits()
    {
        QFETCH(qint64, minor);
        QFETCH(QString, currency);
        QFETCH(QString, locale);
        QTEST(toText(Money{minor, currency}, QLocale(locale)), "text");
    }

    void typedIdIsCheckedAndHasOneSpelling()
    {
        QCOMPARE(typedOrderId(" D5B7623E-A91D-5F16-829F-0C46C67376B4\n", {})->text(),
                 "d5b7623e-a91d-5f16-829f-0c46c67376b4");
        QCOMPARE(typedOrderId("Ord_9", {})->text(), "Ord_9");
        QVERIFY(typedOrderId(QString(128, 'a'), {}));
        for (const char *bad : {"", "1001", "a b", "a/b", "..", "a?b", "é", "a\nb"}) {
            QVERIFY2(failedWith(typedOrderId(bad, {}), ErrorCode::InvalidInput), bad);
        }
        QVERIFY(!OrderId::fromStore(".."));
    }

    void numberIsReadAsPeopleTypeIt()
    {
        for (const char *typed : {"1001", "#1001", "Order #1001 ", " order 1001", "# 1001"}) {
            QCOMPARE(typedOrderNumber(typed).value_or("none"), "1001");
        }
        QVERIFY(!typedOrderNumber("order1001"));
        QVERIFY(!typedOrderNumber("10.01"));
    }

    // Stored outboxes hold these, so they can never change.
    void keysAndFingerprintsAreFixed()
    {
        QCOMPARE(keyFor(Action::Refund, idOf("o1")), "merchant-refund:o1");
        QCOMPARE(keyFor(Action::Cancel, idOf("o1")), "merchant-cancel:o1:refund");
        QCOMPARE(intentOf(Action::Refund, "o1").fingerprint,
                 "ca9f0e41b930d99b94e9508238b2bbf27accd7d09d3df5320b5e383547f5b9c0");
    }

    void fingerprintFollowsTheInputAndNotItsOrder()
    {
        const auto print = [](const QJsonObject &input) {
            return intentOf(Action::Refund, "o1", {}, input).fingerprint;
        };
        QCOMPARE(print({{"a", 1}, {"b", 2}}), print({{"b", 2}, {"a", 1}}));
        QVERIFY(print({{"a", 1}}) != print({{"a", 2}}));
    }

    void backOffDoublesFromHalfASecondToFiveMinutes()
    {
        QCOMPARE(schedule::backOff(1, 0.5), Duration(500ms));
        QCOMPARE(schedule::backOff(4, 0.5), Duration(4s));
        QCOMPARE(schedule::backOff(1, 0.0), Duration(400ms));
        QCOMPARE(schedule::backOff(1'000'000, 0.99), Duration(5min));
        QCOMPARE(schedule::backOff(1'000'000, 0.0), Duration(4min));
    }

    void millionsAreGroupedWhereThousandsAreNot()
    {
        QCOMPARE(toText({277'342'178, "CHF"}, QLocale("es_ES")), "CHF 2.773.421,78");
        QCOMPARE(toText({277'342, "CHF"}, QLocale("es_ES")), "CHF 2773,42");
    }

    void timeWithoutAZoneIsUtc()
    {
        QCOMPARE(fromIsoText("2030-01-01T12:00:00"), fromIsoText("2030-01-01T13:00:00+01:00"));
        QCOMPARE(toIsoText(*fromIsoText("2030-01-01T12:00:00.123456Z")),
                 "2030-01-01T12:00:00.123Z");
        QVERIFY(!fromIsoText("yesterday"));
    }
};

PORTAL_TEST(ValuesTest, QCoreApplication)
#include "ValuesTest.moc"
