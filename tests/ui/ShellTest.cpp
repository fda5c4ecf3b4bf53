#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"

#include <QAccessible>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSplitter>
#include <QTranslator>

using namespace portal;
using namespace portal::test;

namespace {

/// Marks whatever has gone through tr().
class MarkingTranslator final : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char * /*comment*/,
                      int /*count*/) const override
    {
        const bool isQts = context[0] == 'Q' && QChar(context[1]).isUpper();
        return isQts ? QString() : "«" + QString::fromUtf8(source) + "»";
    }
};

} // namespace

class ShellTest : public WindowFixture
{
    Q_OBJECT

    /// Calls `look` on each page and dialog of a desk that has work in every state.
    void tour(const std::function<void(QWidget &)> &look)
    {
        startStore();
        QCOMPARE(m_cli->run({"store", "edit", "--confirm-above", "0"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1001", "--yes"}).exitCode, 0);
        m_sandbox->arm({{"kind", "reply"}, {"status", 403}, {"body", "Blocked"}});
        QCOMPARE(m_cli->run({"refund", "1002", "--yes"}).exitCode, 4);
        WindowDriver ui(options());
        const auto lookAtDialog = [&] {
            QTRY_VERIFY(ui.dialog());
            look(*ui.dialog());
            QVERIFY(ui.closeDialog());
        };
        QVERIFY(ui.open("1003", "#1003"));
        look(ui.window());
        for (const char *button : {"refund", "outboxPage", "send", "showEvidence", "settingsPage",
                                   "replaceKey", "editStore", "removeStore", "connectAnother"}) {
            QVERIFY2(ui.click(button), button);
            if (QString(button).endsWith("Page")) {
                QVERIFY(QString(button) == "settingsPage" || ui.shows("orderTitle", "#1002"));
                look(ui.window());
            } else {
                lookAtDialog();
            }
        }
        QCOMPARE(m_cli->run({"import", "-", "--action", "refund", "--yes"}, "1011\n9").exitCode, 3);
        QVERIFY(ui.click("batchesPage") && ui.shows("batchAmounts", "Settled"));
        look(ui.window());
        QVERIFY(ui.click("batchFromPaste"));
        lookAtDialog();
        QVERIFY(ui.click("reportsPage") && ui.shows("reportNotes", "time zone"));
        look(ui.window());
        QVERIFY(ui.click("reconcileView") && ui.shows("reconcileResult", "differences"));
        look(ui.window());
        for (const char *entry : {"Keyboard shortcuts", "Show the log", "About", "Quit"}) {
            QVERIFY2(ui.choose(entry), entry);
            lookAtDialog();
        }
    }

    static QString tabOrderFrom(const QString &first)
    {
        QStringList names{first};
        for (WindowDriver::press(Qt::Key_Tab);
             QApplication::focusWidget()->objectName() != first && names.size() < 50;
             WindowDriver::press(Qt::Key_Tab)) {
            names << QApplication::focusWidget()->objectName();
        }
        return names.join(' ');
    }

private slots:
    void everyControlHasAnAccessibleName()
    {
        int controls = 0;
        tour([&](QWidget &window) {
            for (QWidget *widget : window.findChildren<QWidget *>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
                    const QString name =
                        QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    // On X11, Qt names a combo box by its choice.
                    QVERIFY2(!name.isEmpty()
                                 && (!qobject_cast<QComboBox *>(widget)
                                     || !widget->accessibleName().isEmpty()),
                             qPrintable(widget->objectName()));
                    ++controls;
                }
            }
        });
        QVERIFY(controls > 60);
    }

    void everyWordThatIsNotDataIsTranslatable()
    {
        MarkingTranslator translator;
        QApplication::installTranslator(&translator);
        QStringList plain;
        tour([&](QWidget &window) {
            for (const QWidget *widget : window.findChildren<QWidget *>()) {
                for (const char *property : {"placeholderText", "accessibleName", "title"}) {
                    plain << widget->property(property).toString();
                }
                if (qobject_cast<const QAbstractButton *>(widget)
                    || qobject_cast<const QLabel *>(widget)) {
                    plain << widget->property("text").toString();
                }
            }
        });
        const QJsonObject first = m_sandbox->order(1003);
        const QJsonObject second = m_sandbox->order(1002);
        // Data, and history lines that the command line wrote with no translator.
        const QRegularExpression accountedFor(
            R"(«|\A[^a-z]*\z| × |@|://|\A/|\Ashop\z|\AAuthorization\z|\A(Ctrl|Shift)\+|\A(Enter|Esc|Down|Home)\z)"
            R"(|\A(Sending to the store|HTTP 403 came)|\AStandard\z|\Ach_|\n.*Sample)");
        plain.removeIf([&](const QString &text) {
            return accountedFor.match(text).hasMatch() || text == first["customer_name"].toString()
                   || text == second["customer_name"].toString();
        });
        plain.removeDuplicates();
        QCOMPARE(plain.join(" | "), "");
    }

    void goingBackFromQuittingLeavesTheKeyboardWhereItWas()
    {
        startStore();
        QCOMPARE(m_cli->run({"pause"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1001", "--yes", "--no-send"}).exitCode, 0);
        WindowDriver ui(options());
        QVERIFY(ui.open("1002", "#1002") && ui.choose("Quit") && ui.readQuestion());
        QVERIFY(ui.closeDialog() && WindowDriver::focusComesTo("search"));
    }

    void tabGoesInReadingOrder()
    {
        startStore();
        QCOMPARE(m_cli->run({"refund", "1009", "--yes"}).exitCode, 3);
        WindowDriver ui(options());
        QVERIFY(ui.click("dismissAlerts") && ui.open("1009", "#1009"));
        QTRY_VERIFY(!ui.find("alert"));
        WindowDriver::press(Qt::CTRL | Qt::Key_F);
        QCOMPARE(tabOrderFrom("search"), "search all dateFilter skuFilter orderList refund cancel "
                                         "return copyCustomerStatus cancelInstead "
                                         "showEvidence copyParcelStatus newNote openInStore "
                                         "eraseCustomer sync storeChoice ordersPage");
        WindowDriver::press(Qt::CTRL | Qt::Key_Comma);
        QCOMPARE(
            tabOrderFrom("clerkName"),
            "clerkName appearance language customersLanguage confirmAbove storeReasons replaceKey "
            "editStore removeStore "
            "connectAnother joinTeam backUpNow chooseBackupFolder restoreBackup sync storeChoice "
            "ordersPage");
        QVERIFY(ui.click("connectAnother") && ui.click("moreSettings"));
        QVERIFY(WindowDriver::focusComesTo("storeName"));
        QCOMPARE(tabOrderFrom("storeName"),
                 "storeName storeKind address apiKey readOnly moreSettings "
                 "auth_header tenant storefront-token readsOrders "
                 "testConnection back accept");
        QVERIFY(ui.closeDialog() && ui.click("ordersPage") && ui.click("cancel")
                && ui.readQuestion());
        QCOMPARE(tabOrderFrom("reason"), "reason note back accept");
    }

    void helpSheetListsEveryShortcutAndNoneIsUsedTwice()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(WindowDriver::focusComesTo("search"));
        WindowDriver::press(Qt::Key_F1);
        const QStringList sheet = WindowDriver::textOf(ui.dialog()).split('\n');
        for (const QAction *action : ui.window().findChildren<QAction *>()) {
            if (action->isVisible() && !action->shortcut().isEmpty()) {
                QCOMPARE(sheet.count(action->shortcut().toString(QKeySequence::NativeText)), 1);
            }
        }
        QVERIFY(sheet.contains("Ctrl+R"));
    }

    void closingWithNothingUnsentAsksNothing()
    {
        startStore();
        WindowDriver ui(options());
        QSignalSpy finished(&ui.window(), &ui::MainWindow::finished);
        ui.window().close();
        QVERIFY(finished.wait() && !ui.window().isVisible());
    }

    void closingRightAfterARefundOffersToSendItInTheBackground()
    {
        startStore();
        m_sandbox->setOnline(false);
        WindowDriver ui(options());
        const QSignalSpy finished(&ui.window(), &ui::MainWindow::finished);
        const QSignalSpy notifications(&ui.window(), &ui::MainWindow::notificationWanted);
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.click("accept"));
        ui.window().close();
        QTRY_VERIFY(WindowDriver::textOf(ui.dialog()).contains("1 waiting to send"));
        QVERIFY(ui.click("back") && ui.window().isVisible());

        ui.window().close();
        QVERIFY(ui.click("background") && !ui.window().isVisible());
        QCOMPARE(finished.size(), 0);
        m_sandbox->setOnline(true);
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, WindowDriver::patienceMs);
        QCOMPARE(m_sandbox->payments().size(), 1);
        QCOMPARE(notifications.last().first().value<Status>().tone, Tone::Good);
    }

    void windowThatIsBroughtBackStaysOpen()
    {
        startStore();
        WindowDriver ui(options());
        const QSignalSpy finished(&ui.window(), &ui::MainWindow::finished);
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.click("accept"));
        ui.window().close();
        QVERIFY(ui.click("background"));
        ui.window().bringForward();
        QVERIFY(ui.shows("operationStatus", "Placed"));
        QVERIFY(ui.shows("sendingStatus", "Nothing waiting"));
        QCOMPARE(finished.size(), 0);
    }

    void layoutAndAppearanceAreRemembered()
    {
        startStore();
        QList<int> sizes;
        {
            WindowDriver ui(options());
            QVERIFY(ui.shows("copyStatus", "updated"));
            ui.window().setDesktopScheme(theme::Scheme::Dark);
            QVERIFY(ui.window().grab().toImage().pixelColor(900, 600).lightness() < 60);
            ui.window().resize(1100, 650);
            QTRY_COMPARE(ui.window().width(), 1100);
            ui.find<QSplitter>()->setSizes({430, 500});
            sizes = ui.find<QSplitter>()->sizes();

            QVERIFY(ui.click("settingsPage"));
            QTest::keyClick(ui.find("appearance"), Qt::Key_Down);
            QCOMPARE(theme::currentScheme(), theme::Scheme::Light);
            QCOMPARE(ui.find("clerkName")->palette().text().color(), theme::color("text"));
            QSignalSpy finished(&ui.window(), &ui::MainWindow::finished);
            ui.fill("clerkName", "Sample Clerk");
            ui.window().close();
            QVERIFY(finished.wait());
        }
        theme::apply(theme::Scheme::Dark);
        WindowDriver ui(options());
        QVERIFY(ui.shows("copyStatus", "updated"));
        QCOMPARE(theme::currentScheme(), theme::Scheme::Light);
        QCOMPARE(ui.window().size(), QSize(1100, 650));
        QCOMPARE(ui.find<QSplitter>()->sizes(), sizes);
        QCOMPARE(m_cli->json({"refund", "1001", "--yes"})["asked_by"], "Sample Clerk");
    }

    void windowWithAllItsBarsFitsASmallScreen()
    {
        startStore();
        m_sandbox->arm({{"kind", "reply"}, {"status", 403}, {"body", "Blocked"}});
        QCOMPARE(m_cli->run({"refund", "1002", "--yes"}).exitCode, 4);
        WindowDriver ui(options());
        ui.window().showMessage({"Sample news", Tone::Attention, "Sample explanation"});
        emit ui.session().failed("Sample fault");
        QVERIFY(ui.shows("alert", "#1002") && ui.shows("failure", "Sample fault"));
        constexpr int screenLessTitleBar = 570;
        QCOMPARE_LE(ui.window().minimumSizeHint().height(), screenLessTitleBar);
    }

    void logOpensFromTheHelpMenu()
    {
        startStore();
        QCOMPARE(m_cli->run({"refund", "1001", "--yes"}).exitCode, 0);
        WindowDriver ui(options());
        QVERIFY(ui.choose("Show the log"));
        QTRY_VERIFY(ui.dialog());
        const QString log = ui.find<QPlainTextEdit>()->toPlainText();
        QVERIFY(log.contains("now succeeded, placed, attempt 1, HTTP 201"));
        QVERIFY(!log.contains(m_sandbox->apiKey()));
        QVERIFY(!log.contains(m_sandbox->order(1001)["customer_name"].toString()));
    }
};

PORTAL_TEST(ShellTest, QApplication)
#include "ShellTest.moc"
