#include "tests/medusa/LiveShop.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Orders from a storefront's carts, each checked against the payment provider's own record.
class LiveCartsTest : public QObject
{
    Q_OBJECT

    static CliResult refund(const Cli &desk, const QString &order, const QStringList &options = {})
    {
        return desk.json(QStringList{"refund", order, "--yes"} + options);
    }

    static CliResult resolve(const Cli &desk, const QString &order, const QStringList &decision)
    {
        return desk.json(
            QStringList{"resolve", "merchant-refund:" + order + ":1", "--note", "Checked"}
            + decision);
    }

    QStringList line(const QString &product, int quantity) const
    {
        return {"--line", m_shop.skuOf(product) + '=' + QString::number(quantity)};
    }

    LiveMedusa m_medusa;
    LiveShop m_shop{m_medusa};
    std::unique_ptr<Cli> m_session;
    std::unique_ptr<Cli> m_otherDesk;

private slots:
    void init()
    {
        for (std::unique_ptr<Cli> *desk : {&m_session, &m_otherDesk}) {
            *desk = std::make_unique<Cli>();
            m_medusa.connect(**desk, {}, false);
        }
    }

    void syncFindsTheParcelAndTheProvidersId()
    {
        const QString order = m_shop.checkOut({{"MUG", 1}});
        QCOMPARE(m_session->run({"sync"}).exitCode, 0);
        m_shop.ship(order);
        QCOMPARE(m_session->run({"sync"}).exitCode, 0);
        const CliResult found = m_session->json({"find", "SP" + order.right(10)});
        QCOMPARE(found["id"], order);
        QCOMPARE(found["fulfilment"], "shipped");
        QCOMPARE(found["tracking"][0]["url"], "https://post.example.test/" + order.right(10));
        QCOMPARE(found["shipping_address"]["postcode"], "ZZ1 9QX");
        const QString reference = found["payments"][0]["provider_payment_id"].toString();
        QCOMPARE(m_session->json({"find", reference})["id"], order);
        QVERIFY(m_session->json({"show", order})["admin_url"].toString().endsWith("/app/orders/"
                                                                                  + order));
    }

    void itemAndShippingAreOneRefundWithTheirTaxInTheBooks()
    {
        const QString order = m_shop.checkOut({{"MUG", 2}, {"POT", 1}}, true);
        QCOMPARE(refund(*m_session, order, line("MUG", 1) << "--shipping").exitCode, 0);
        QCOMPARE(refund(*m_otherDesk, order, {"--shipping", "--seq", "2"}).exitCode, 3);
        QCOMPARE(refund(*m_session, order,
                        line("MUG", 1) << "--amount"
                                       << "2"
                                       << "--seq"
                                       << "2")
                     .exitCode,
                 0);
        // A mug is 9.00 after its discount, and the shipping 4.90, each before 19% tax.
        QCOMPARE(m_shop.paidByProvider(order), (QStringList{"16.54", "12.71"}));

        const Documents files;
        QCOMPARE(m_session->run({"export", files.path("trail.csv")}).exitCode, 0);
        const QList<QHash<QString, QString>> rows = files.records("trail.csv");
        QCOMPARE((QStringList{rows[0]["tax"], rows[0]["shipping"], rows[1]["tax"]}),
                 (QStringList{"2.64", "4.90", ""}));
        QCOMPARE(rows[0]["customer_email"], "shopper@example.com");
        QCOMPARE(m_session->json({"find", rows[0]["provider_refund_id"]})["id"], order);
    }

    void fileOfItemsPaysEachOnceFromAnyDesk()
    {
        const QString first = m_shop.checkOut({{"MUG", 2}, {"POT", 1}}, true);
        const QString second = m_shop.checkOut({{"MUG", 1}, {"TEA", 1}});
        const Documents files;
        const QString file =
            files.put("recall.csv", QString("Order,SKU,Quantity\n%1,%3,2\n%2,%3,1\n")
                                        .arg(first, second, m_shop.skuOf("MUG"))
                                        .toUtf8());
        for (const Cli *desk : {m_session.get(), m_session.get(), m_otherDesk.get()}) {
            QCOMPARE(desk->run({"sync"}).exitCode, 0);
            QCOMPARE(desk->run({"import", file, "--action", "refund", "--yes"}).exitCode, 0);
        }
        QCOMPARE(m_shop.paidByProvider(first) + m_shop.paidByProvider(second),
                 (QStringList{"21.42", "11.9"}));
    }

    void shippingThatAReturnAddsIsNotRefunded()
    {
        const QString order = m_shop.checkOut({{"MUG", 2}});
        m_shop.ship(order);
        m_shop.takeBack(order, "MUG", 1, true);
        QCOMPARE(refund(*m_session, order, {"--shipping"}).exitCode, 0);
        QCOMPARE(m_shop.paidByProvider(order), QStringList{"5.83"});
    }

    void returnedItemIsOwedUntilItIsRefunded()
    {
        const QString order = m_shop.checkOut({{"MUG", 2}});
        m_shop.ship(order);
        m_shop.takeBack(order, "MUG", 1);
        QCOMPARE(m_session->run({"sync"}).exitCode, 0);
        QCOMPARE(m_session->json({"find", order, "--status", "owed"})["owed_minor"], 1190);
        QVERIFY(m_session->run({"show", order}).output.contains("1 returned"));
        QCOMPARE(refund(*m_session, order, {"--shipping"}).exitCode, 0);
        QCOMPARE(m_session->json({"show", order})["owed_minor"], 1190);
        QCOMPARE(refund(*m_session, order,
                        line("MUG", 1) << "--seq"
                                       << "2")
                     .exitCode,
                 0);
        QCOMPARE(m_session->json({"find", order, "--status", "owed"}).objects().size(), 0);
    }

    void recallDoesNotPayAgainForAUnitThatAnAmountMayHaveCovered()
    {
        const QString order = m_shop.checkOut({{"MUG", 2}, {"POT", 1}});
        QCOMPARE(refund(*m_session, order, {"--amount", "11.90", "--reason", "Returned"}).exitCode,
                 0);
        const QByteArray file =
            QString("Order,SKU,Quantity\n%1,%2,all\n").arg(order, m_shop.skuOf("MUG")).toUtf8();
        QCOMPARE(m_session
                     ->run({"import", "-", "--action", "refund", "--seq", "2", "--reason", "Recall",
                            "--yes"},
                           file)
                     .exitCode,
                 3);
        QCOMPARE(m_shop.paidByProvider(order), QStringList{"11.9"});
    }

    void replacementOrReturnLeavesAWholeRefundsFiguresAlone()
    {
        const QString replaced = m_shop.checkOut({{"MUG", 2}});
        const QString returned = m_shop.checkOut({{"MUG", 2}});
        for (const QString &order : {replaced, returned}) {
            m_shop.ship(order);
        }
        m_shop.replace(replaced, "MUG");
        for (const QString &order : {replaced, returned}) {
            QCOMPARE(refund(*m_session, order).exitCode, 0);
        }
        m_shop.takeBack(returned, "MUG", 1);
        QCOMPARE(m_session->run({"show", returned}).exitCode, 0);
        const Documents files;
        QCOMPARE(m_session->run({"export", files.path("trail.csv")}).exitCode, 0);
        QStringList rows;
        for (const QHash<QString, QString> &row : files.records("trail.csv")) {
            rows << row["items"] + ", " + row["tax"] + ", " + row["shipping"];
        }
        QCOMPARE(rows, QStringList(2, "2 × Sample MUG, 4.73, 4.90"));
    }

    void returnedMugIsRefundedAtWhatItCostOnce()
    {
        const QString order = m_shop.checkOut({{"MUG", 3}});
        m_shop.ship(order);
        m_shop.takeBack(order, "MUG", 1);
        QCOMPARE(refund(*m_session, order, line("MUG", 1)).standing(), "succeeded placed");
        QCOMPARE(refund(*m_otherDesk, order, line("MUG", 1)).standing(), "succeeded replayed");
        QCOMPARE(refund(*m_otherDesk, order,
                        line("MUG", 3) << "--seq"
                                       << "2")
                     .exitCode,
                 3);
        QCOMPARE(m_shop.paidByProvider(order), {"11.9"});
    }

    void linesWithFractionsOfACentComeToWhatWasPaid()
    {
        const QString order = m_shop.checkOut({{"MUG", 1}, {"TEA", 3}, {"POT", 1}}, true);
        // 44.50 less 10%, with 19% tax, is 47.6595. Shipping is 5.831 more.
        QCOMPARE(
            refund(*m_session, order, line("MUG", 1) + line("TEA", 3) + line("POT", 1)).exitCode,
            0);
        QCOMPARE(refund(*m_session, order).exitCode, 0);
        QCOMPARE(m_shop.paidByProvider(order), QStringList({"47.66", "5.83"}));
        QCOMPARE(m_session->json({"show", order})["stage"].toString(), "refunded");
    }

    void paymentThatIsRoundedUpIsRefundedWhole()
    {
        const QString order = m_shop.checkOut({{"TEA", 1}});
        QCOMPARE(refund(*m_session, order).standing(), "succeeded placed");
        QCOMPARE(m_shop.paidByProvider(order), {"9.82"});
    }

    void openEditIsRefusedAndItsItemIsNotOffered()
    {
        const QString order = m_shop.checkOut({{"MUG", 3}});
        QCOMPARE(m_otherDesk->run({"show", order}).exitCode, 0);
        QCOMPARE(refund(*m_otherDesk, order, {"--amount", "5", "--no-send"}).exitCode, 0);
        m_shop.beginEdit(order, "TEA");
        QCOMPARE(m_otherDesk->json({"send"})["error_code"].toString(), "order_being_edited");
        QCOMPARE(m_session->run({"cancel", order, "--yes"}).exitCode, 3);
        m_shop.confirmEdit(order);
        QCOMPARE(refund(*m_session, order, line("TEA", 1)).exitCode, 3);
        QCOMPARE(refund(*m_session, order, line("MUG", 1)).exitCode, 0);
        QCOMPARE(m_shop.paidByProvider(order), {"11.9"});
    }

    void replacementIsNotOffered()
    {
        const QString order = m_shop.checkOut({{"MUG", 1}, {"POT", 1}});
        m_shop.ship(order);
        m_shop.replace(order, "MUG");
        QCOMPARE(refund(*m_session, order, line("MUG", 2)).exitCode, 3);
        QCOMPARE(refund(*m_session, order, line("MUG", 1)).exitCode, 0);
        QCOMPARE(m_shop.paidByProvider(order), {"11.9"});
    }

    void refundThatFailsLateIsNeverShownAsPaid()
    {
        const QString order = m_shop.checkOut({{"MUG", 3}});
        m_shop.misbehave(order, "stall");
        m_shop.misbehave(order, "fail");
        const QStringList ten{"--amount", "10", "--timeout", "3"};
        for (const Cli *desk : {m_session.get(), m_otherDesk.get()}) {
            QCOMPARE(refund(*desk, order, ten).exitCode, 4);
            QVERIFY(m_shop.isStalling(order));
            QCOMPARE(desk->run({"send", "--timeout", "1"}).exitCode, 4);
            QCOMPARE(desk->json({"show", order})["refunded_minor"], 0);
        }
        m_shop.endStall(order);
        QTRY_COMPARE(m_medusa.refundRows(order), QStringList());
        const CliResult dropped = m_session->run({"send"});
        QVERIFY2(dropped.output.contains("payment provider (pp_sample_bank)"),
                 qPrintable(dropped.output));
        QCOMPARE(m_otherDesk->run({"send", "--timeout", "1"}).exitCode, 4);
        QCOMPARE(resolve(*m_session, order, {"send"}).exitCode, 2);
        QCOMPARE(m_shop.paidByProvider(order), QStringList());

        QCOMPARE(resolve(*m_session, order, {"send", "--yes"}).standing(), "succeeded placed");
        QCOMPARE(m_otherDesk->json({"send"}).standing(), "succeeded replayed");
        QCOMPARE(m_shop.paidByProvider(order), {"10"});
        QVERIFY(!m_medusa.isClaimed(order));
    }

    void refundThatAnotherHasBookedEarlyIsPendingAndThenFailed()
    {
        const QString order = m_shop.checkOut({{"MUG", 3}});
        m_shop.misbehave(order, "stall");
        m_shop.misbehave(order, "fail");
        QCOMPARE(refund(*m_session, order, {"--amount", "10", "--timeout", "3"}).exitCode, 4);
        m_medusa.refund(order, "1", "By phone");
        QCOMPARE(m_session->run({"send", "--timeout", "1"}).exitCode, 4);
        QCOMPARE(refund(*m_otherDesk, order, {"--amount", "10"})["payout"].toString(), "pending");
        m_shop.endStall(order);
        QTRY_COMPARE(m_medusa.refundRows(order), QStringList("1 By phone"));
        const CliResult watched = m_otherDesk->json({"send"});
        QCOMPARE(watched["payout"].toString(), "failed");
        QCOMPARE(watched.exitCode, 5);
    }

    void refundThatOnlyTheProviderKnowsIsNotRepeated()
    {
        const QString order = m_shop.checkOut({{"MUG", 3}});
        m_shop.misbehave(order, "lose");
        for (const Cli *desk : {m_session.get(), m_otherDesk.get()}) {
            QCOMPARE(refund(*desk, order, {"--amount", "10", "--timeout", "3"}).exitCode, 4);
        }
        QCOMPARE(resolve(*m_session, order, {"done"}).exitCode, 0);
        QCOMPARE(m_otherDesk->json({"send"})["error_code"].toString(), "marked_done_elsewhere");
        QCOMPARE(m_shop.paidByProvider(order), {"10"});
        QVERIFY(!m_medusa.isClaimed(order));
    }

    void cancellationThatPaysNothingEndsWithFiveAndCanBeRefunded()
    {
        const QString order = m_shop.checkOut({{"MUG", 3}});
        m_shop.misbehave(order, "fail");
        for (const Cli *desk : {m_session.get(), m_otherDesk.get(), m_session.get()}) {
            const CliResult cancelled = desk->json({"cancel", order, "--yes"});
            QCOMPARE(cancelled["payout"].toString(), "failed");
            QCOMPARE(cancelled.exitCode, 5);
        }
        QCOMPARE(refund(*m_session, order)["payout"].toString(), "paid");
        QCOMPARE(m_shop.paidByProvider(order), {"41.53"});
        QVERIFY(!m_session->json({"reconcile"}).output.contains(order));
    }

    void archivedCancellationIsStillCancelled()
    {
        const QString order = m_shop.checkOut({{"MUG", 1}});
        QCOMPARE(m_session->json({"cancel", order, "--yes"})["payout"].toString(), "paid");
        m_medusa.post("orders/" + order + "/archive");
        QCOMPARE(m_otherDesk->json({"show", order})["stage"].toString(), "cancelled");
    }

    void customersNumberFindsTheOrderUnlessItFitsTwo()
    {
        const QString order = m_shop.checkOut({{"MUG", 1}});
        const QString other = m_shop.checkOut({{"MUG", 1}});
        const auto giveNumber = [&](const QString &number) {
            std::ignore = m_medusa.select(R"(UPDATE "order" SET custom_display_id = ')" + number
                                              + "' WHERE id = :'order'",
                                          order);
            return m_session->run({"show", order}).exitCode == 0
                   && m_session->run({"show", other}).exitCode == 0;
        };
        QVERIFY(giveNumber(m_medusa.numberOf(other)));
        QCOMPARE(refund(*m_session, m_medusa.numberOf(other)).exitCode, 3);
        const QString number = "WEB-" + m_medusa.numberOf(order);
        QVERIFY(giveNumber(number));
        QCOMPARE(m_session->json({"find", number})["id"].toString(), order);
        QCOMPARE(refund(*m_session, number)["order_id"].toString(), order);
        QCOMPARE(m_shop.paidByProvider(other), QStringList());
    }

    void reconcilingFindsARefundThatDidNotDateItsOrder()
    {
        const QString order = m_shop.checkOut({{"MUG", 3}});
        m_shop.ship(order);
        m_shop.takeBack(order, "MUG", 2);
        QCOMPARE(refund(*m_session, order, line("MUG", 1)).exitCode, 0);
        std::ignore = m_medusa.select(
            R"(UPDATE "order" SET updated_at = updated_at - interval '1 hour' WHERE id = :'order')",
            order);
        Cli desk;
        m_medusa.connect(desk);
        m_medusa.refund(order, "11.9", "merchant-refund:" + order + ":1");
        const CliResult found = desk.json({"reconcile"});
        QVERIFY(std::ranges::any_of(found.objects(), [&](const QJsonObject &each) {
            return each["order_id"] == order && each["difference"] == "paid_twice";
        }));
        QCOMPARE(found.exitCode, 5);
    }
};

PORTAL_TEST(LiveCartsTest, QCoreApplication)
#include "LiveCartsTest.moc"
