#include "core/orders/search/SearchText.h"
#include "core/services/orders/OrderService.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QRandomGenerator>
#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class SearchTest : public QObject
{
    Q_OBJECT

    static Instant onDay(int day, QTime time = {12, 0})
    {
        return fromEpochMs(QDateTime(QDate(2030, 1, day), time).toMSecsSinceEpoch());
    }

    static Order order(int number, const QString &name, const QString &email, const QString &phone,
                       const Money &total)
    {
        return {.id = idOf(QString("0000%1-aaaa-4bbb-8ccc-dddddddddddd")
                               .arg(number % 10'000, 4, 10, QChar('0'))),
                .number = QString::number(number),
                .status = "placed",
                .currency = total.currency,
                .total = total,
                .customerName = name,
                .customerEmail = email,
                .customerPhone = phone,
                .createdAt = onDay(number % 100)};
    }

    static QList<Order> samples()
    {
        QList<Order> orders{
            order(1001, "Ana Díaz", "ana.diaz+shop@example.test", "+1 202 555 0142", dollars(4990)),
            order(1002, "Søren Kjær", "sk@mail.example", "+44 (0)20 7946 0115", {4990, "EUR"}),
            order(1003, "Søren Straße", "s_s-81@example.test", "(305) 555-0177", dollars(14990)),
            order(1004, "Sam O’Brien", "sam@example.test", {}, dollars(123450)),
            order(1005, "山田 花子", "hanako@example.test", {}, {18150, "JPY"}),
            order(1006, "Işıl Smith-Wójcik", {}, {}, {12500, "KWD"}),
            order(1007, "ヤマモト Łukasz", "my.order66@example.test", {}, dollars(500)),
            order(10018, "Олена Коваль", {}, {}, dollars(700)),
        };
        orders[3].cardLast4 = "4242";
        orders[1].stage = OrderStage::Refunded;
        return orders;
    }

    static QString found(const VirtualDesk &fixture, const OrderQuery &query)
    {
        const FoundOrders result = fixture.store->orders.find(query).value();
        return numbersOf(result) + (result.filterHidesMatches ? " +hidden" : "");
    }

    static QList<Order> deliveredSamples()
    {
        QList<Order> orders{order(2001, "Jürgen Größe", {}, {}, dollars(5000)),
                            order(2002, "Sample Buyer", {}, {}, dollars(5000)),
                            order(2003, "Sample Buyer", {}, {}, dollars(5000))};
        orders[0].items = {{"Steel kettle", "KET-3", 1}};
        orders[0].shipments = QList{Shipment{.trackingNumber = "1Z 999 AA1"}};
        orders[0].stage = OrderStage::PartlyRefunded;
        orders[1].items = {{"Kettle lid", "KET-30", 1}};
        orders[1].shippingAddress = {
            .name = "Robin Recipient", .company = "Acme Works", .postcode = "ZZ11 9QX"};
        orders[1].payments = QList{OrderPayment{"pay_01ABC",
                                                dollars(5000),
                                                {{.amount = dollars(100), .id = "ref_01XYZ"}},
                                                "stripe",
                                                "pi_3Nk77"}};
        orders[2].stage = OrderStage::Cancelled;
        orders[2].cardCharged = dollars(5000);
        orders[2].refunded = dollars(0);
        return orders;
    }

private slots:
    void findsByWhatWasBoughtAndWhereItWent_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("numbers");
        for (const char *text :
             {"juergen", "jurgen", "JÜRGEN groesse", "steel", "1z999aa1", "1Z 999 AA1"}) {
            QTest::newRow(text) << text << "2001";
        }
        for (const char *text :
             {"ket-30", "robin", "acme works", "zz11 9qx", "ZZ119QX", "pay_01ABC", "ref_01xyz",
              "pi_3Nk77", "kettle robin", "ZD-4711", "4711"}) {
            QTest::newRow(text) << text << "2002";
        }
        QTest::newRow("both") << "kettle"
                              << "2002 2001";
    }
    void findsByWhatWasBoughtAndWhereItWent()
    {
        QFETCH(QString, text);
        const VirtualDesk desk;
        const QList<Order> orders = deliveredSamples();
        desk.putOrders(orders);
        OrderService service(*desk.session, *desk.store);
        QVERIFY(service.addNote(orders[1].id, "See ticket ZD-4711."));
        QTEST(numbersOf(service.find({text}).value()), "numbers");
    }

    void filtersByGroupAndByWholeSku()
    {
        const VirtualDesk desk;
        desk.putOrders(deliveredSamples());
        QCOMPARE(found(desk, {"", {OrderGroup::Refunded}}).split(' ').last(), "2001");
        QCOMPARE(found(desk, {"", {OrderGroup::Open}}), "2002 2001");
        QCOMPARE(found(desk, {"", {OrderGroup::Owed}}), "2003");
        QCOMPARE(found(desk, {"", {.sku = "ket-3"}}), "2001");
        QCOMPARE(found(desk, {"robin", {.sku = "KET-3"}}), " +hidden");
        QVERIFY(desk.store->orders.find({"", {.sku = "KET-3"}})->mayMissItems);
    }

    void finds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("numbers");
        const auto rows = [](const char *numbers, const QStringList &texts) {
            for (const QString &text : texts) {
                QTest::newRow(qPrintable('[' + text + ']')) << text << numbers;
            }
        };
        rows("10018 1007 1006 1005 1004 1003 1002 1001", {"", "  ", "100", "#10", "1"});
        rows("1001 10018", {"1001", "#1001", "Order #1001 ", "order 1001", "# 1001"});
        rows("1002", {"00001002-AAAA-4BBB-8CCC-DDDDDDDDDDDD", "00001002-aa",
                      "merchant-refund:00001002-aaaa-4bbb-8ccc-dddddddddddd",
                      "Key: merchant-cancel:00001002-aaaa-4bbb-8ccc-dddddddddddd:refund"});
        rows("1001", {"diaz", "DÍAZ", "Di\u0301az, Ana", "di", "a", "iaz", "z+sho", "+shop@ex",
                      "<ana.diaz+shop@example.test>", "ana 1001", "ana order #1001"});
        rows("1003 1002", {"soren", "SØREN", "so"});
        rows("1002", {"kjaer", "sk@", "@mail", "soren 49.90", "49,90 søren"});
        rows("1003", {"strasse", "STRAßE", "s_s-8", "149.90", "149"});
        rows("1004", {"o'brien", "O’Brien", "obrien", "4242", "sam 4242", "1,234.50", "1.234,50",
                      "$1234.5", "1,234", "4242 1004"});
        rows("1005", {"山田", "花子", "山田花子", "山田 花子", "田", "田花", "18150", "¥18,150"});
        rows("1006", {"isil", "IŞIL", "wojcik", "wo", "smith-woj", "12.500", "12,5"});
        rows("1007", {"lukasz", "やまもと", "ﾔﾏ"});
        rows("10018", {"коваль", "ОЛЕНА"});
        rows("1002 1001", {"49.90", "49,90", "49.9", "$49.90", "49,90€"});
        rows("1001", {"2025550142", "+1 (202) 555-0142", "202.555.0142", "20 25 55 01 42",
                      "555 0142", "0012025550142", "ana 202 555 0142", "202 555 0142 49.90"});
        rows("1002", {"020 7946 0115", "+442079460115", "0044 20 7946 0115", "+44 (0)20 7946"});
        rows("1003", {"+1 305 555 0177", "3055550177"});
        rows("1001 10018", {"order number 1001", "Order no. 1001", "order number: #1001"});
        rows("1002", {"00001002-AA", "Order id: 00001002-aaaa-4bbb-8ccc-dddddddddddd",
                      "(see merchant-refund:00001002-aaaa-4bbb-8ccc-dddddddddddd)."});
        rows("1002 1001", {"49,90 €", "$ 49.90", "US$49.90", "49.90 eur"});
        rows("1004",
             {"1 234,50", "1\u202f234,50 €", "****4242", "•••• 4242", "sam card ending in 4242"});
        rows("1005", {"18150円", "JPY 18,150"});
        rows("1006", {"KWD 12.500"});
        rows("1001", {"(202) 555-0142 1001", "49.90 +1 202-555-0142", "tel:+12025550142",
                      "mailto:ana.diaz+shop@example.test"});
        rows("1007", {"my.order66@example.test"});
        rows("", {"bob 49.90", "302 555 0142", "ana kjaer", "9.90", "%", "_", "*", "\"", "^",
                  "^^open", "a*", "NOT ana", "ana OR soren", "NEAR(ana)", "tokens:ana",
                  "'; DROP TABLE orders; --", "(", "😀"});
    }
    void finds()
    {
        QFETCH(QString, text);
        const VirtualDesk fixture;
        fixture.putOrders(samples());
        QTEST(found(fixture, {text}), "numbers");
    }

    void phoneIsFoundHoweverMuchOfItsStartEitherSideHas()
    {
        const QString whole = "491111155501427";
        QList<Order> orders;
        QStringList numbers;
        for (int length = 7; length <= whole.size(); ++length) {
            orders << order(3000 + length, "Sample Buyer", {}, whole.right(length), dollars(100));
            numbers.prepend(orders.last().number);
        }
        const VirtualDesk desk;
        desk.putOrders(orders);
        for (int length = 7; length <= whole.size(); ++length) {
            QCOMPARE(found(desk, {'+' + whole.right(length)}), numbers.join(' '));
        }
        QCOMPARE(found(desk, {"+9" + whole.right(7)}), "3007");
    }

    void indexTellsRepeatsAndPunctuationApart()
    {
        const auto isCandidate = [](const QString &word, const QString &typed) {
            const QStringList tokens = indexTokensOf(' ' + word + ' ', {}).split(' ');
            return std::ranges::all_of(needleAnywhere(typed).tokens, [&](const QString &token) {
                return tokens.contains(token);
            });
        };
        QVERIFY(isCandidate("100000001", "0000000") && !isCandidate("1000001", "0000000"));
        QVERIFY(isCandidate("a@mail.example", "mail.ex")
                && !isCandidate("a@mail.example", "mail,ex"));
    }

    void everyPartOfAnEmailFindsIt_data()
    {
        QTest::addColumn<QString>("email");
        QTest::newRow("punctuation") << "s_s-81@example.test";
        QTest::newRow("repeats") << "ababab." + QString(22, '0') + "abab000@a.test";
    }
    void everyPartOfAnEmailFindsIt()
    {
        QFETCH(QString, email);
        const VirtualDesk fixture;
        QList<Order> orders = samples();
        orders[2].customerEmail = email;
        fixture.putOrders(orders);
        for (qsizetype start = 0; start + 3 <= email.size(); ++start) {
            for (qsizetype length = 3; start + length <= email.size(); ++length) {
                QVERIFY2(found(fixture, {email.mid(start, length)}).contains("1003"),
                         qPrintable(email.mid(start, length)));
            }
        }
    }

    void noTypedTextIsAnError()
    {
        const VirtualDesk fixture;
        fixture.putOrders(samples());
        const QString alphabet =
            QString("ab01 9.,+-()\"'*^:#$%_\\{}\u0301\u00a0\u200b山\t") + QChar(0) + QChar(0xd800);
        QRandomGenerator random(1);
        for (int round = 0; round < 3000; ++round) {
            QString text;
            for (int length = random.bounded(round % 100 == 0 ? 600 : 9); length > 0; --length) {
                text += alphabet[random.bounded(alphabet.size())];
            }
            const Result<FoundOrders> result =
                fixture.store->orders.find({text, {OrderGroup::Open}});
            QVERIFY2(result, qPrintable(text + ": " + errorOf(result).value_or(Error()).message));
        }
        QVERIFY(fixture.store->orders.find({QString("1 ").repeated(300)}));
        QVERIFY(
            failedWith(fixture.store->orders.find({QString(601, 'a')}), ErrorCode::InvalidInput));
    }

    void filtersSayWhenTheyHideAMatch()
    {
        const VirtualDesk fixture;
        QList<Order> orders = samples();
        orders[1].createdAt = onDay(2, {0, 0});
        orders[2].createdAt = onDay(3, {23, 59, 59});
        orders[3].createdAt = onDay(4, {0, 0});
        orders[6].createdAt.reset();
        fixture.putOrders(orders);
        const OrderFilter days{.firstDay = QDate(2030, 1, 2), .lastDay = QDate(2030, 1, 3)};

        QCOMPARE(found(fixture, {"", {OrderGroup::Refunded}}), "1002");
        QCOMPARE(found(fixture, {"soren", {OrderGroup::Open}}), "1003 +hidden");
        QCOMPARE(found(fixture, {"diaz", {OrderGroup::Open}}), "1001");
        QCOMPARE(found(fixture, {"", days}), "1003 1002");
        QCOMPARE(found(fixture, {"soren", days}), "1003 1002");
        for (const QString &text :
             {QString("sam"), QString("ana"), QString("lukasz"), orders[0].id.text()}) {
            QCOMPARE(found(fixture, {text, days}), " +hidden");
        }
    }

    void pagesBothWaysByCursor()
    {
        const VirtualDesk fixture;
        QList<Order> orders = samples();
        orders[4].number = "100";
        fixture.putOrders(orders);
        const QList<OrderHit> all = fixture.store->orders.find({"100"})->hits;
        QCOMPARE(numbersOf({all}), "100 10018 1007 1006 1004 1003 1002 1001");
        for (qsizetype index = 0; index < all.size(); ++index) {
            QCOMPARE(found(fixture, {.text = "100", .limit = 2, .after = all[index].cursor}),
                     numbersOf({all.mid(index + 1, 2)}));
            QCOMPARE(found(fixture, {.text = "100", .limit = 2, .before = all[index].cursor}),
                     numbersOf({all.first(index).mid(std::max<qsizetype>(0, index - 2))}));
        }
    }

    void changedOrderIsFoundOnlyAsItIsNow()
    {
        VirtualDesk fixture;
        const Instant noon = onDay(20);
        fixture.clock.jump(noon - fixture.clock.now());
        fixture.putOrders(samples() << Order{.id = idOf("o1"),
                                             .number = "7",
                                             .status = "placed",
                                             .currency = "USD",
                                             .total = dollars(5),
                                             .customerName = "Before",
                                             .updatedAt = noon,
                                             .items = {{"Mug", "M", 2}}});
        fixture.putOrders({{.id = idOf("o1"),
                            .status = "refunded",
                            .stage = OrderStage::Refunded,
                            .customerName = "After",
                            .createdAt = noon,
                            .updatedAt = noon + 1s}});
        fixture.putOrders({{.id = idOf("o1"), .status = "placed", .updatedAt = noon}});

        QCOMPARE(found(fixture, {"before"}), "");
        QCOMPARE(found(fixture, {"after", {OrderGroup::Open}}), " +hidden");
        QCOMPARE(found(fixture, {"", {OrderGroup::Refunded}}), "7 1002");
        QCOMPARE(fixture.store->orders.count().value(), 9);
        const Order order = fixture.store->orders.byId(idOf("o1")).value().value();
        QCOMPARE(order.total, dollars(5));
        QCOMPARE(order.items.value(0).quantity, 2);
        QVERIFY(!order.items.value(0).total);
    }

    void thousandsOfOrdersMayShareATimeOrHaveNone()
    {
        const VirtualDesk fixture;
        QList<Order> orders = samples();
        for (int index = 0; index < 6000; ++index) {
            orders.append({.id = idOf(QString("bulk%1").arg(index)),
                           .customerName = "Bulk",
                           .createdAt = index < 3000 ? std::optional(onDay(2)) : std::nullopt});
        }
        fixture.putOrders(orders);
        fixture.putOrders(orders);
        QCOMPARE(fixture.store->orders.count().value(), orders.size());
        QCOMPARE(fixture.store->orders.find({.text = "bulk", .limit = 10'000})->hits.size(), 6000);
    }

    void ambiguousNumberIsNeverGuessed()
    {
        const VirtualDesk fixture;
        fixture.putOrders({{.id = idOf("a"), .number = "7"},
                           {.id = idOf("b"), .number = "7"},
                           {.id = idOf("c"), .number = "8"},
                           {.id = idOf("8"), .number = "9"}});
        OrderService orders(*fixture.session, *fixture.store);
        QVERIFY(failedWith(orders.resolve("#7"), ErrorCode::Refused));
        QVERIFY(failedWith(orders.resolve("8"), ErrorCode::Refused));
        QCOMPARE(orders.resolve("#8")->text(), "c");
        QCOMPARE(orders.resolve("#9")->text(), "8");
    }
};

PORTAL_TEST(SearchTest, QCoreApplication)
#include "SearchTest.moc"
