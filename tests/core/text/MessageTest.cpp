#include "core/text/MessageText.h"
#include "core/text/TimeText.h"
#include "tests/support/Files.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QMetaEnum>
#include <QTranslator>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// Stands in for another language.
class Shouting final : public QTranslator
{
public:
    QString translate(const char * /*context*/, const char *source, const char * /*comment*/,
                      int /*count*/) const override
    {
        return QString::fromUtf8(source).toUpper();
    }
    bool isEmpty() const override { return false; }
};

class MessageTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindOfArgumentSurvivesStoring()
    {
        const Instant time = fromEpochMs(1'900'000'000'123);
        const Message message =
            Message(MessageId::AmountRefundedOn, Money{9'007'199'254'740'993, "JPY"}, time)
            + Message(MessageId::OrderBusy, Action::Cancel) + Message(MessageId::ServerError, 503)
            + Message::verbatim("[\"Sending\"] \"山田\"\n");
        const Message stored = Message::fromJson(message.toJson());
        QCOMPARE(stored, message);
        QCOMPARE(toText(stored), toText(message));
        QVERIFY(toText(stored).contains("¥9,007,199,254,740,993 was refunded on this order on "
                                        + fullTimeText(time)));
    }

    void personsTextIsNeverTakenForAPlaceholder()
    {
        QCOMPARE(toText(Message(MessageId::MarkedDoneBy, "%2 %n", "100%1")),
                 "Marked done by %2 %n: 100%1");
    }

    void numberChoosesThePlural()
    {
        QCOMPARE(toText(Message(MessageId::TooOld, 1)), "It has been unsettled for 1 day.");
        QCOMPARE(toText(Message(MessageId::TooOld, 7)), "It has been unsettled for 7 days.");
    }

    void idOfALaterVersionStillShowsItsArguments()
    {
        QCOMPARE(toText(Message::fromJson(R"(["NotYetKnown","ord_1"])")),
                 R"(["NotYetKnown","ord_1"])");
    }

    /// Outboxes hold these names. Add each new id to the list, and never take one out.
    void storedIdsKeepTheirNames()
    {
        const QMetaEnum ids = QMetaEnum::fromType<MessageId>();
        QByteArrayList present;
        for (int index = 0; index < ids.keyCount(); ++index) {
            present << ids.key(index);
        }
        std::ranges::sort(present);
        QCOMPARE(present,
                 contentsOf(QFINDTESTDATA("../../fixtures/message-ids.txt")).trimmed().split('\n'));
    }

    void whatWasStoredIsWordedInTheReadersLanguage()
    {
        VirtualDesk world;
        world.answerWrites([](const HttpRequest &) {
            return answer(402, R"({"error": {"code": "payment_declined"}})");
        });
        world.saveRefund("o1");
        const auto dispatcher = world.startSending();
        world.clock.advance(1s);

        Shouting language;
        QCoreApplication::installTranslator(&language);
        const Operation refused = world.stored("o1");
        QVERIFY(toText(refused.problem.message).startsWith("THE STORE DECLINED THE PAYMENT"));
        QCOMPARE(toText(world.store->operations.history(refused)->at(1).message),
                 "SENDING TO THE STORE.");
    }
};

PORTAL_TEST(MessageTest, QCoreApplication)
#include "MessageTest.moc"
