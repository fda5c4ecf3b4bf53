#include "core/session/LanguageSettings.h"
#include "tests/support/Cli.h"
#include "tests/support/Office.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

class LanguagesTest : public QObject
{
    Q_OBJECT

    static void speak(Cli &cli, const QString &language)
    {
        cli.environment.insert("LANGUAGE", language);
    }

    static QByteArray headingOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
    }

private slots:
    void followsTheSystemUnlessOneIsChosen()
    {
        Sandbox sandbox;
        Cli cli(sandbox);
        mustRun(cli, {"sync"});
        const auto showsOrderAs = [&](const QString &word) {
            return cli.run({"find", "1001"}).output.contains(word);
        };
        QVERIFY(showsOrderAs("CUSTOMER"));
        speak(cli, "ja:de_AT");
        QVERIFY(showsOrderAs("KUNDE"));
        QVERIFY(cli.run({"refund", "--help"}).output.contains("Optionen"));
        LanguageSettings(cli.dataDir()).choose(LanguageSettings::Reader::Clerk, Language::Spanish);
        QVERIFY(showsOrderAs("CLIENTE"));
    }

    void customersLanguageCanDiffer()
    {
        Sandbox sandbox;
        Cli cli(sandbox);
        mustRun(cli, {"sync"});
        mustRun(cli, {"refund", "1001", "--yes"});
        speak(cli, "de");
        LanguageSettings(cli.dataDir())
            .choose(LanguageSettings::Reader::Customer, Language::French);
        const QString shown = cli.run({"show", "1001"}).output;
        const QString forCustomer = shown.trimmed().section('\n', -2);
        QVERIFY2(shown.contains("Kunde")
                     && forCustomer.contains("remboursement", Qt::CaseInsensitive)
                     && forCustomer.contains("164,80"),
                 qPrintable(shown));
        QVERIFY(cli.json({"show", "1001"})["customer_status"].toString().startsWith("A refund of"));
        QVERIFY(cli.json({"show", "1001", "--customer-language", "es"})["customer_status"]
                    .toString()
                    .contains("reembolso"));
        QCOMPARE(cli.run({"show", "1001", "--customer-language", "xx"}).exitCode, 2);
    }

    void scriptsReadTheSameInEveryLanguage()
    {
        Sandbox sandbox;
        Cli cli(sandbox);
        const Documents files;
        mustRun(cli, {"sync"});
        const QString list = files.put("list.csv", "Order\n1001\n1009\n");
        QCOMPARE(cli.run({"import", list, "--action", "refund", "--yes"}).exitCode, 3);
        const auto whatScriptsRead = [&](const QString &language) {
            speak(cli, language);
            QStringList seen;
            for (const QStringList &command :
                 QList<QStringList>{{"outbox"},
                                    {"report"},
                                    {"show", "1001"},
                                    {"batch", "show", "1"},
                                    {"import", list, "--action", "refund"}}) {
                seen << cli.json(command).output;
            }
            seen << QString::number(cli.run({"cancel", "1001", "--yes"}).exitCode);
            for (const QStringList &command : QList<QStringList>{
                     {"export"}, {"batch", "result", "1"}, {"reconcile", "--output"}}) {
                const QString path = files.put(language + command.first() + ".csv", "");
                seen << QString::number(
                    cli.run(command + QStringList{path, "--overwrite"}).exitCode)
                     << headingOf(path);
            }
            return seen;
        };
        whatScriptsRead("en"); // Some of the commands bring the local copy up to date.
        const QStringList english = whatScriptsRead("en");
        QVERIFY(!english.contains(QString()));
        for (const char *language : {"de", "fr", "es"}) {
            QCOMPARE(whatScriptsRead(language), english);
        }
    }

    void teamInThreeLanguagesGetsOneReport()
    {
        Postgres postgres;
        Sandbox sandbox;
        Office office(postgres, sandbox);
        int order = 1001;
        for (const auto &[language, reason] :
             {std::pair("de", "Rückruf"), {"fr", "Rappel de produit"}, {"es", "Recall"}}) {
            Cli &desk = office.hire(QString("clerk_") + language);
            speak(desk, language);
            mustRun(desk, {"refund", QString::number(order++), "--yes", "--reason", reason});
        }
        const QString report = office.boss().json({"report", "--by", "reason"}).output;
        QVERIFY2(report.contains("\"Recall\"") && !report.contains("Rückruf")
                     && !report.contains("Rappel"),
                 qPrintable(report));
        for (const Cli &desk : office.desks()) {
            QCOMPARE(desk.json({"report", "--by", "reason"}).output, report);
        }
    }
};

PORTAL_TEST(LanguagesTest, QCoreApplication)
#include "LanguagesTest.moc"
