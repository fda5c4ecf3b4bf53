#include "core/domain/operation/Inputs.h"
#include "core/services/stores/StoreService.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"
#include "tests/support/WindowDriver.h"

#include <QCheckBox>
#include <QScreen>

using namespace portal;
using namespace portal::test;

/// On a Medusa store whose key is missing, so that the window has only its local copy.
class RefundDialogTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] bool openDialog(const QString &number)
    {
        m_ui = std::make_unique<WindowDriver>(SessionOptions{m_world->folder.path(), "clerk"});
        return m_ui->open(number, number) && m_ui->click("refund") && m_ui->readQuestion();
    }

    Operation saved() const
    {
        const auto all = [this] { return m_world->store->operations.all({}).value(); };
        std::ignore = QTest::qWaitFor([&] { return !all().isEmpty(); }, WindowDriver::patienceMs);
        return all().value(0);
    }

    std::unique_ptr<VirtualDesk> m_world;
    std::unique_ptr<WindowDriver> m_ui;

private slots:
    void initTestCase() { theme::apply(theme::Scheme::Light); }

    void init()
    {
        m_world = std::make_unique<VirtualDesk>("medusa");
        m_world->putOrders(
            {paidOrder({medusaPayment(50, {medusaRefund(10, "merchant-refund:order_1:1")})}),
             paidOrder({medusaPayment(30), medusaPayment(20, {}, "pay_2")}, 2)});
    }

    void cleanup() { m_ui.reset(); }

    void itemShippingAndExtraAreOneRefund()
    {
        m_world->putOrders({taxedOrder({}, 3)});
        QVERIFY(openDialog("#3") && m_ui->click("refundItems"));
        WindowDriver::press(Qt::Key_Up);
        m_ui->find<QCheckBox>("shipping")->click();
        QCOMPARE(m_ui->find<QPushButton>("accept")->text(), "Refund $22.61");
        m_ui->fill("extra", "2");
        QVERIFY(m_ui->click("accept"));
        QCOMPARE(refundInputOf(saved()).amount, dollars(2461));
    }

    void recallRefundsOneItemOfEachMatch()
    {
        m_world->putOrders({taxedOrder({}, 3), taxedOrder({}, 4)});
        m_ui = std::make_unique<WindowDriver>(SessionOptions{m_world->folder.path(), "clerk"});
        QTRY_COMPARE(m_ui->rows("orderList").size(), 4);
        m_ui->fill("skuFilter", "MUG-02");
        QTRY_COMPARE(m_ui->rows("orderList").size(), 2);
        QVERIFY(m_ui->click("selectAll") && m_ui->choose("Refund…"));
        QTRY_COMPARE(m_ui->cells("previewRows", 3), (QStringList{"$11.90", "$11.90"}));
    }

    void badAmountIsExplainedAndCannotBeSent()
    {
        QVERIFY(openDialog("#1") && m_ui->click("refundAmount"));
        QVERIFY(!m_ui->find("return") && !m_ui->find("reorder"));
        for (const auto &[typed, cause] :
             QList<std::pair<QString, QString>>{{"0", "more than zero"},
                                                {"-1", "more than zero"},
                                                {"1.0055", "too precise"},
                                                {"1,250", "ambiguous"},
                                                {"40.01", "$40.00"}}) {
            m_ui->fill("amount", typed);
            WindowDriver::press(Qt::Key_Return);
            QVERIFY(m_ui->shows("refundProblem", cause) && m_ui->dialog());
        }
        m_ui->fill("amount", "10");
        QVERIFY(m_ui->shows("warnings", "a second time") && !m_ui->find("refundProblem"));
        m_ui->fill("amount", "12.5");
        QVERIFY(!m_ui->text("warnings").contains("a second time"));
        QCOMPARE(m_ui->find<QPushButton>("accept")->text(), "Refund $12.50");
        WindowDriver::press(Qt::Key_Return);
        QCOMPARE(saved().key, "merchant-refund:order_1:2");
        QCOMPARE(refundInputOf(saved()).amount, dollars(1250));
    }

    void amountTypedStraightAwayIsTakenAsOneAndReadOnceMore()
    {
        QVERIFY(openDialog("#1"));
        WindowDriver::type("12.50");
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(m_ui->shows("objection", "not confirmed yet"));
        WindowDriver::press(Qt::Key_Return);
        QCOMPARE(refundInputOf(saved()).amount, dollars(1250));
    }

    void minusTypedStraightAwayIsNotLost()
    {
        QVERIFY(openDialog("#2"));
        WindowDriver::type("-5");
        QVERIFY(m_ui->shows("refundProblem", "more than zero"));
    }

    void itemsAreRefundedFromTheChosenPayment()
    {
        QVERIFY(openDialog("#2") && m_ui->click("refundItems"));
        WindowDriver::press(Qt::Key_Up);
        m_ui->pick("payment", 1);
        QVERIFY(m_ui->click("accept"));
        QCOMPARE(refundInputOf(saved()).paymentId, "pay_2");
        QCOMPARE(refundInputOf(saved()).amount, dollars(1666));
    }

    void askingAgainKeepsTheAmountAndTheKey()
    {
        QVERIFY(openDialog("#1") && m_ui->click("refundAmount"));
        m_ui->fill("amount", "7");
        QVERIFY(m_ui->click("accept") && m_ui->click("withdraw"));
        QVERIFY(m_ui->click("askAgain") && m_ui->readQuestion());
        QCOMPARE(m_ui->find<QPushButton>("accept")->text(), "Refund $7.00");
        QVERIFY(m_ui->click("accept"));
        QTRY_COMPARE(saved().state, State::Queued);
        QCOMPARE(m_world->store->operations.all({}).value().size(), 1);
    }

    void dialogThatGrowsStaysOnTheScreen()
    {
        QVERIFY(openDialog("#1"));
        QWidget *dialog = m_ui->dialog();
        const int bottom = dialog->screen()->availableGeometry().bottom();
        dialog->move(0, bottom - dialog->frameGeometry().height());
        const int before = dialog->height();
        QVERIFY(m_ui->click("refundItems"));
        QTRY_VERIFY(dialog->height() > before);
        QTRY_COMPARE(dialog->frameGeometry().bottom(), bottom);
    }

    void limitFollowsTheTypedAmount()
    {
        QVERIFY(StoreService(*m_world->session).edit(*m_world->store, {.confirmAbove = "20"}));
        QVERIFY(openDialog("#1") && m_ui->find("challenge") && m_ui->click("refundAmount"));
        m_ui->fill("amount", "5");
        QVERIFY(!m_ui->find("challenge"));
        m_ui->fill("amount", "25");
        m_ui->fill("challenge", "25");
        m_ui->fill("amount", "26");
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(m_ui->shows("objection", "does not match"));
        m_ui->fill("challenge", "26");
        WindowDriver::press(Qt::Key_Return);
        QCOMPARE(refundInputOf(saved()).amount, dollars(2600));
    }
};

PORTAL_TEST(RefundDialogTest, QApplication)
#include "RefundDialogTest.moc"
