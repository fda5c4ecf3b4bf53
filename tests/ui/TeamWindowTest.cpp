#include "core/base/Text.h"
#include "tests/support/Office.h"
#include "tests/support/TestMain.h"
#include "tests/support/WindowDriver.h"
#include "tests/support/WindowFixture.h"

#include <QJsonArray>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTest>

using namespace portal;
using namespace portal::test;

class TeamWindowTest : public WindowFixture
{
    Q_OBJECT

    Postgres m_postgres;

    SessionOptions optionsOf(const Cli &desk, const QString &login) const
    {
        return {desk.dataDir(),
                "clerk",
                {},
                {{apiKeyName, m_sandbox->apiKey()}},
                Postgres::passwordOf(login)};
    }

    /// As Pictures does, for what needs a database.
    static void keepPicture(QWidget *widget, const QString &name)
    {
        if (const QString folder = qEnvironmentVariable("PORTAL_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(300);
            widget->grab().save(folder + '/' + name
                                + (currentLanguage() == Language::English ? "" : "-de") + ".png");
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("en") << Language::English;
        QTest::newRow("de") << Language::German;
    }

    void init()
    {
        QFETCH_GLOBAL(Language, language);
        setLanguage(language);
    }

    void adminCreatesTheTeamAndAddsAMember()
    {
        startStore();
        m_postgres.startAfresh();
        WindowDriver boss(options());
        QVERIFY(boss.click("settingsPage"));
        QVERIFY(!boss.find("approvalsPage"));
        QVERIFY(boss.click("joinTeam"));
        boss.fill("teamAddress", m_postgres.url("boss"));
        boss.fill("teamPassword", "wrong");
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.shows("result", "refused the login or its password"));
        boss.fill("teamPassword", Postgres::passwordOf("boss"));
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.shows("result", "holds no team yet"));
        keepPicture(boss.dialog(), "team-create");
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.comeBack());
        QVERIFY(boss.shows("message", "Your password is not saved"));
        QVERIFY(boss.click("dismissMessage"));
        QVERIFY(boss.shows("teamFacts", "Admin"));
        QVERIFY(!boss.find("clerkName")->isEnabled());

        QVERIFY(boss.click("addMember"));
        boss.fill("memberName", "anna");
        boss.fill("memberPassword", Postgres::passwordOf("anna"));
        boss.fill("orderLimit", "lots");
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.shows("result", "is not an amount"));
        boss.fill("orderLimit", "100; JPY 15000");
        keepPicture(boss.dialog(), "team-member");
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.comeBack());
        QTRY_COMPARE(boss.cells("members", 2), (QStringList{"100; JPY 15000", Tr::tr("none")}));
        boss.find<QScrollArea>()->ensureWidgetVisible(boss.find("leaveTeam"));
        keepPicture(&boss.window(), "team-settings");

        const QTemporaryDir empty;
        WindowDriver anna({empty.path(), "clerk"});
        QVERIFY(anna.click("joinFirst"));
        anna.fill("teamAddress", m_postgres.url("anna"));
        anna.fill("teamPassword", Postgres::passwordOf("anna"));
        QVERIFY(anna.click("accept"));
        QVERIFY(anna.shows("result", "You would join as"));
        QVERIFY(anna.click("accept"));
        QVERIFY(anna.shows("sendingStatus", "There is no API key for"));
        QVERIFY(anna.find("newKey"));
    }

    void managerSeesARequestAndDecidesByKeyboard()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_sandbox->changeOrder(1002,
                               {{"customer_email", m_sandbox->order(1001)["customer_email"]}});
        Office office(m_postgres, *m_sandbox);
        const Cli &anna = office.hire("anna", {"--role", "clerk", "--limit", "1"});
        mustRun(office.boss(), {"refund", "1002", "--yes"});
        WindowDriver boss(optionsOf(office.boss(), "boss"));
        const QSignalSpy notifications(&boss.window(), &ui::MainWindow::notificationWanted);
        QVERIFY(boss.open("1001", "#1001"));

        mustRun(anna, {"refund", "1001", "--yes", "--no-send", "--reason", "Damaged", "--note",
                       "Photo in ticket 4711"});
        mustRun(anna, {"refund", "1003", "--yes", "--no-send", "--reason", "Recall"});
        QVERIFY(boss.shows("origin", "anna"));
        QTRY_VERIFY(!notifications.isEmpty());
        keepPicture(&boss.window(), "team-order");

        WindowDriver::press(Qt::CTRL | Qt::Key_5);
        QVERIFY(boss.shows("approvalFacts", "#1002"));
        QTRY_COMPARE(boss.rows("approvalList").size(), 2);
        keepPicture(&boss.window(), "approvals");
        QVERIFY(WindowDriver::focusComesTo("approvalList"));
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(boss.readQuestion());
        keepPicture(boss.dialog(), "team-approve");
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.comeBack());
        QVERIFY(boss.shows("approvalTitle", "#1003"));
        WindowDriver::press(Qt::Key_Delete);
        QVERIFY(boss.readQuestion());
        WindowDriver::type("Not recalled");
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.comeBack());
        QVERIFY(boss.shows("noApprovals", "Nothing waits"));

        mustRun(anna, {"send"});
        QCOMPARE(m_sandbox->payments().size(), 2);
        QVERIFY(boss.click("outboxPage"));
        QTRY_COMPARE(boss.rows("outboxList").value(0).status.label, Tr::tr("Placed"));
        QVERIFY(boss.rows("outboxList").first().subtitle.startsWith("anna"));
        keepPicture(&boss.window(), "team-outbox");
    }

    void footSaysWhenTheTeamCannotBeReachedAndAManagerTakesOver()
    {
        m_sandbox = std::make_unique<Sandbox>();
        Office office(m_postgres, *m_sandbox);
        mustRun(office.hire("anna"), {"refund", "1001", "--yes", "--no-send"});
        WindowDriver boss(optionsOf(office.boss(), "boss"));
        QVERIFY(boss.open("1001", "#1001"));
        QVERIFY(boss.shows("explanation", "has it in hand"));
        QVERIFY(!boss.find("withdraw"));

        m_postgres.kill();
        const bool isSaid = boss.shows("sendingStatus", "The team cannot be reached");
        keepPicture(&boss.window(), "team-offline");
        m_postgres.start();
        QVERIFY(isSaid);
        QVERIFY(boss.shows("sendingStatus", "Nothing waiting"));
        QVERIFY(boss.click("takeOver"));
        QVERIFY(boss.readQuestion());
        QVERIFY(boss.click("accept"));
        QVERIFY(boss.shows("operationStatus", "Placed"));
        QCOMPARE(m_sandbox->payments().size(), 1);
    }
};

PORTAL_TEST(TeamWindowTest, QApplication)
#include "TeamWindowTest.moc"
