#include "core/team/DatabaseAddress.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;

class DatabaseAddressTest : public QObject
{
    Q_OBJECT

private slots:
    void anotherComputerNeedsVerifiedTls_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("mode");
        QTest::newRow("loopback") << "postgresql://anna@127.0.0.1/portal"
                                  << "";
        QTest::newRow("localhost") << "postgres://anna@localhost/portal?sslmode=disable"
                                   << "disable";
        QTest::newRow("socket") << "host=/run/postgresql user=anna"
                                << "";
        QTest::newRow("remote") << " postgresql://anna@db.example.com/portal "
                                << "verify-full";
        QTest::newRow("standby") << "postgresql://anna@localhost,db.example.com/portal"
                                 << "verify-full";
        QTest::newRow("hostaddr") << "postgresql://anna@localhost/p?hostaddr=192.0.2.1"
                                  << "verify-full";
        QTest::newRow("look-alike") << "postgresql://anna@127.0.0.1.example.com/p"
                                    << "verify-full";
        QTest::newRow("weaker") << "postgresql://anna@db.example.com/p?sslmode=require"
                                << "refused";
        QTest::newRow("service") << "postgresql://anna@localhost/p?service=other"
                                 << "refused";
        QTest::newRow("no login") << "postgresql://db.example.com/portal"
                                  << "refused";
        QTest::newRow("no host") << "postgresql://anna@/portal"
                                 << "refused";
        QTest::newRow("nonsense") << "https://example.com"
                                  << "refused";
    }

    void anotherComputerNeedsVerifiedTls()
    {
        QFETCH(QString, typed);
        const Result<DatabaseAddress::Typed> parsed = DatabaseAddress::parse(typed);
        QTEST(parsed ? parsed->address.parameters().value("sslmode") : QString("refused"), "mode");
        if (parsed) {
            QCOMPARE(DatabaseAddress::parse(parsed->address.toUrl()).value().address.toJson(),
                     parsed->address.toJson());
        }
    }

    void passwordIsNeitherStoredNorQuoted()
    {
        const DatabaseAddress::Typed typed =
            DatabaseAddress::parse("postgresql://anna:s%40cret@localhost/portal").value();
        QCOMPARE(typed.password, "s@cret");
        QVERIFY(!(typed.address.toJson() + typed.address.toUrl()).contains("cret"));
        QVERIFY(!DatabaseAddress::parse("postgresql://anna:s%zzcret@localhost/p")
                     .error()
                     .message.contains("cret"));
    }
};

PORTAL_TEST(DatabaseAddressTest, QCoreApplication)
#include "DatabaseAddressTest.moc"
