#include "core/base/Money.h"
#include "core/base/Text.h"
#include "core/text/Reasons.h"
#include "core/text/TimeText.h"
#include "tests/support/Catalog.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>
#include <QTest>
#include <QThread>

using namespace portal;
using namespace portal::test;

/// packaging/lint checks that the catalogs have every text of the sources.
class TranslationsTest : public QObject
{
    Q_OBJECT

    /// Placeholders, what a person types, line breaks and a menu's letter.
    static QStringList fixedPartsOf(const QString &text)
    {
        static const QRegularExpression fixed(
            R"(%L?[n\d]|(?<![\w-])--[a-z][a-z-]*|MERCHANT_[A-Z_]+|merchant-portal(?:-cli)?|\n|&(?=\w))",
            QRegularExpression::UseUnicodePropertiesOption);
        QStringList parts;
        for (const QRegularExpressionMatch &match : fixed.globalMatch(text)) {
            parts << match.captured();
        }
        parts.sort();
        return parts;
    }

private slots:
    void everyTextIsTranslatedAndKeepsItsFixedParts()
    {
        for (const Language language : {Language::German, Language::French, Language::Spanish}) {
            QVERIFY(catalogOf(language).size() > 2000);
            for (const auto &[context, source, forms] : catalogOf(language)) {
                const QByteArray which = (nameOf(language) + ": " + source).toUtf8();
                QVERIFY2(!forms.isEmpty() && !forms.contains(QString()), which);
                for (const QString &form : forms) {
                    QVERIFY2(fixedPartsOf(form) == fixedPartsOf(source), which);
                }
            }
        }
    }

    /// A clerk must be able to tell these apart, whatever the language.
    void statusesAndReasonsStayDistinct()
    {
        for (const Language language : allValues<Language>()) {
            const InLanguage each(language);
            QStringList words;
            for (const char *status : {"Placed", "Replayed", "Confirmed", "Marked done", "Refused",
                                       "Taken back", "Cancelled", "Declined", "Payout pending",
                                       "Payout failed", "Paid twice", "Refunded"}) {
                words << Tr::tr(status);
            }
            for (const auto &[stored, text] : reasonsForPayingBack({})) {
                words << text;
                QCOMPARE(commonReasonFor(text.toUpper()), stored);
            }
            QVERIFY2(words.removeDuplicates() == 0, qPrintable(words.join(", ")));
        }
    }

    void otherLanguageHoldsForOneThreadAndForAWhile()
    {
        const Money amount{123450, "EUR"};
        {
            const InLanguage customers(Language::German);
            QCOMPARE(Tr::tr("Order"), "Bestellung");
            QCOMPARE(toText(amount), "1.234,50\u00a0€");
            QCOMPARE(fullDayText({2030, 3, 1}), "1. März 2030");
            QString elsewhere;
            const std::unique_ptr<QThread> other(
                QThread::create([&] { elsewhere = Tr::tr("Order"); }));
            other->start();
            other->wait();
            QCOMPARE(elsewhere, "Order");
        }
        QCOMPARE(Tr::tr("Order") + ' ' + toText(amount), "Order €1,234.50");
    }
};

PORTAL_TEST(TranslationsTest, QCoreApplication)
#include "TranslationsTest.moc"
