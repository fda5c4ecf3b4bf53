#include "core/backends/Backends.h"
#include "core/backends/HttpReplies.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"
#include "core/text/MessageText.h"
#include "core/text/TypedAmount.h"
#include "core/text/TypedConfirmation.h"
#include "core/text/TypedInput.h"
#include "tests/support/Dice.h"
#include "tests/support/Fakes.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Rules that must hold for any input. Each case has a seed of its own, which a failure names;
/// PORTAL_FIRST_SEED moves them all.
class PropertiesTest : public QObject
{
    Q_OBJECT

    const std::unique_ptr<Backend> m_backend =
        makeBackend({.kind = "flightdeck", .address = QUrl("https://shop.example")}).value();

    static void forAnySeed(const std::function<void(Dice &)> &check)
    {
        constexpr quint32 cases = 5000;
        const auto first = quint32(qEnvironmentVariableIntValue("PORTAL_FIRST_SEED"));
        for (quint32 seed = first; seed - first < cases; ++seed) {
            Dice dice(seed);
            check(dice);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("That was seed %1.").arg(seed)));
        }
    }

    /// Every length is as likely as any other.
    static qint64 anyNumber(Dice &dice, int mostDigits)
    {
        qint64 number = 0;
        for (qint64 left = dice.between(1, mostDigits); left > 0; --left) {
            number = number * 10 + (dice.chance(0.3) ? 0 : dice.between(0, 9));
        }
        return number;
    }

    static QString anyCurrency(Dice &dice)
    {
        return dice.oneOf<QString>({"USD", "EUR", "GBP", "JPY", "KWD", "CHF", "IQD", "CLF"});
    }

    static QString anyText(Dice &dice, const QString &alphabet, int longest)
    {
        QString text;
        for (qint64 left = dice.between(1, longest); left > 0; --left) {
            text += alphabet[dice.between(0, alphabet.size() - 1)];
        }
        return text;
    }

    static OrderId anyOrderId(Dice &dice)
    {
        return OrderId::fromStore(anyText(dice, "aAb1-_:/.%2F?#& +\\é注", 6))
            .value_or(idOf("other"));
    }

    static QByteArray anyBody(Dice &dice)
    {
        auto body = dice.oneOf<QByteArray>(
            {R"({"outcome":"placed","replayed":false,"refunded_cents":2990,"order":{"id":"o1","currency":"usd"}})",
             R"({"outcome":"already_placed","replayed":true,"order":{"id":"o2","status":"refunded"}})",
             R"({"error":{"code":"invalid_state","message":"No."}})",
             R"({"error":"no","outcome":"placed"})",
             R"({"order":{"id":"o1","total_cents":1e3},"items":[{"quantity":2},null]})", "{}", "[]",
             "null", "", "<html>Sign in</html>", QByteArray(3000, '[')});
        for (qint64 left = dice.oneOf<qint64>({0, 0, 1, 3}); left > 0 && !body.isEmpty(); --left) {
            const qint64 place = dice.between(0, body.size() - 1);
            if (dice.chance(0.3)) {
                body.truncate(place);
            } else {
                body[place] = char(dice.between(0, 255));
            }
        }
        return body;
    }

    static HttpResult anyResult(Dice &dice)
    {
        const int status =
            dice.chance(0.7)
                ? dice.oneOf<int>({200, 200, 201, 202, 204, 401, 404, 408, 409, 429, 500})
                : int(dice.between(100, 599));
        HttpResult result = answer(status, anyBody(dice));
        result.delivery = dice.chance(0.8)
                              ? Delivery::Answered
                              : dice.oneOf<Delivery>({Delivery::Lost, Delivery::NeverConnected});
        return result;
    }

private slots:
    void decimalTextIsTheMinorUnitsWithAPoint()
    {
        forAnySeed([](Dice &dice) {
            using Limits = std::numeric_limits<qint64>;
            const qint64 size = anyNumber(dice, 18);
            const Money money{dice.oneOf<qint64>({size, size, -size, Limits::max(), Limits::min()}),
                              anyCurrency(dice)};
            QString text = toDecimalText(money);
            QCOMPARE(text.section('.', 1).size(), *minorDigits(money.currency));
            QCOMPARE(text.remove('.').toLongLong(), money.minor);
        });
    }

    void amountAsShownCanBeTypedBackInAnyLocale()
    {
        const QList<QLocale> locales = QLocale::matchingLocales(
            QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory);
        forAnySeed([&](Dice &dice) {
            QLocale::setDefault(dice.oneOf(locales));
            const Money money{anyNumber(dice, 12), anyCurrency(dice)};
            const TypedConfirmation typedConfirmation{.amount = money};
            const QString shown = QLocale().name() + ": " + toText(money);
            QVERIFY2(typedConfirmation.isMetBy(toText(money)), qUtf8Printable(shown));
            QVERIFY2(typedConfirmation.isMetBy(toDecimalText(money)), qUtf8Printable(shown));
            QVERIFY2(!typedConfirmation.isMetBy(toText({money.minor + 1, money.currency})),
                     qUtf8Printable(shown));
        });
        QLocale::setDefault(QLocale::c());
    }

    void anyTypedTextIsAnAmountInRangeOrNone()
    {
        forAnySeed([](Dice &dice) {
            const QList<qint64> readings =
                readingsOfAmount(anyText(dice, "0199999.,' $-e", 24), int(dice.between(0, 4)));
            QVERIFY(readings.size() <= 2);
            QVERIFY(std::ranges::all_of(
                readings, [](qint64 each) { return each >= 0 && each < qint64(1e16); }));
        });
    }

    void paidAmountIsExactOrNotKnown()
    {
        forAnySeed([this](Dice &dice) {
            const qint64 cents = std::max<qint64>(1, anyNumber(dice, 18));
            const auto paid = [&](const QString &figure) {
                return m_backend->write(intentOf(Action::Refund, "o1"), {})
                    .read(answer(201, QString(R"({"refunded_cents":%1})").arg(figure).toUtf8()))
                    .paid;
            };
            QCOMPARE(paid(QString::number(cents)).value().minor, cents);
            QVERIFY(!paid(QString::number(cents % 1'000'000'000) + ".5"));
            QVERIFY(!paid(QString("\"%1\"").arg(cents)));
            QVERIFY(!paid(QString::number(cents + 1) + "00000000000000000000"));
        });
    }

    void keysAndRequestsAreEqualOnlyForOneActionOnOneOrder()
    {
        QHash<QString, QString> meanings;
        forAnySeed([&](Dice &dice) {
            const OrderId order = anyOrderId(dice);
            const auto action = dice.oneOf<Action>({Action::Refund, Action::Cancel});
            const Intent intent = intentFor(StoreId(dice.between(1, 3)), action, order);
            const QUrl url = m_backend->write(intent, {}).request.url;
            const QString meaning = nameOf(action) + ' ' + order.text();
            for (const QString &name :
                 {intent.key, intent.fingerprint, url.toString(QUrl::FullyEncoded)}) {
                QCOMPARE(meanings.value(name, meaning), meaning);
                meanings[name] = meaning;
            }
            QCOMPARE(intent.key, intentFor(StoreId(9), action, order).key);
            QCOMPARE(QUrl::fromPercentEncoding(url.toEncoded().split('/').value(6)), order.text());
        });
    }

    void oneOrderHasOneKeyHoweverItsUuidIsTyped()
    {
        forAnySeed([](Dice &dice) {
            QString typed = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
            for (QChar &character : typed) {
                character =
                    character == '-' ? character : anyText(dice, "0123456789abcdefABCDEF", 1)[0];
            }
            const auto action = dice.oneOf<Action>({Action::Refund, Action::Cancel});
            const QString key = keyFor(action, typedOrderId(' ' + typed + '\n', {}).value());
            QCOMPARE(key, keyFor(action, idOf(typed.toUpper())));
            QCOMPARE(orderIdInKey("See (" + key + ").").value().text(), typed.toLower());
        });
    }

    void fingerprintFollowsTheInputAndNotItsOrder()
    {
        forAnySeed([](Dice &dice) {
            const auto fingerprint = [](const QString &json) {
                return intentOf(Action::Refund, "o1", StoreId(1),
                                QJsonDocument::fromJson(json.toUtf8()).object())
                    .fingerprint;
            };
            const qint64 amount = anyNumber(dice, 18);
            const QString first = QString(R"("a%1":%2)").arg(anyText(dice, "abé", 4));
            const QString second = QString(R"("b":"%1")").arg(anyText(dice, "ab,:{", 4));
            const QString usual = fingerprint('{' + first.arg(amount) + ',' + second + '}');
            QCOMPARE(fingerprint("{ " + second + ", " + first.arg(amount) + " }"), usual);
            QVERIFY(fingerprint('{' + first.arg(amount + 1) + ',' + second + '}') != usual);
        });
    }

    void noReplyIsReadAsMoreThanItShows()
    {
        QSet<int> kindsSeen;
        forAnySeed([&](Dice &dice) {
            const HttpResult result = anyResult(dice);
            const Reply reply = m_backend->write(intentOf(Action::Refund, "o1"), {}).read(result);
            const QJsonDocument body = QJsonDocument::fromJson(result.body);
            const int status = result.delivery == Delivery::Answered ? result.status : 0;
            kindsSeen.insert(int(reply.kind));

            if (reply.kind == ReplyKind::Success) {
                QVERIFY(status / 100 == 2 && status != 202);
                QVERIFY(status == 204 || body.isObject());
                QVERIFY(!body.object().contains("error"));
                QVERIFY(reply.outcome != Outcome::Placed || body["replayed"] != true);
                QVERIFY(!reply.order || reply.order->id == idOf("o1"));
            } else {
                QVERIFY(!reply.paid && !reply.problem.code.isEmpty()
                        && !toText(reply.problem.message).isEmpty());
            }
            QVERIFY(reply.kind != ReplyKind::Refused
                    || (status / 100 == 4 && body["error"]["code"].isString()));
        });
        // All but a half-done cancellation, and the two about a key that is used up.
        QCOMPARE(kindsSeen.size(), int(ReplyKind::Foreign) - 2);
    }

    void whatMayHavePaidStaysInDoubt()
    {
        forAnySeed([this](Dice &dice) {
            Operation operation{intentOf(Action::Refund, "o1")};
            bool mayHavePaid = false;
            while (!operation.isSettled() && operation.attempts < 6) {
                const HttpResult result = anyResult(dice);
                const bool isBareConflict =
                    result.status == 409
                    && QJsonDocument::fromJson(result.body)["error"]["code"].toString().isEmpty();
                const bool wasTurnedAway =
                    result.delivery == Delivery::NeverConnected
                    || (result.delivery == Delivery::Answered && result.status / 100 == 4
                        && result.status != 408 && !isBareConflict);
                mayHavePaid = mayHavePaid || !wasTurnedAway;
                operation =
                    afterPrecheck(operation, tl::unexpected(ReadFailure{ReadFault::NotOffered}), {})
                        .next;
                operation = afterReply(operation, operation.attempts,
                                       m_backend->write(operation, {}).read(result), {}, {})
                                .next;
                QCOMPARE(operation.state == State::Unknown || operation.state == State::Succeeded,
                         mayHavePaid);
            }
        });
    }

    void readGivesTheOrderThatWasAskedForOrNone()
    {
        int ordersRead = 0;
        forAnySeed([&](Dice &dice) {
            const HttpResult result = anyResult(dice);
            if (const Reading<Order> order = m_backend->readOrder(idOf("o1")).read(result)) {
                ++ordersRead;
                QVERIFY(result.delivery == Delivery::Answered && result.status / 100 == 2);
                QCOMPARE(QJsonDocument::fromJson(result.body)["order"]["id"].toString(), "o1");
            }
            QVERIFY(!m_backend->readPage({}).read(result));
        });
        QVERIFY(ordersRead > 0);
    }

    void everyWaitHasBounds()
    {
        forAnySeed([](Dice &dice) {
            HttpResult limited = answer(429);
            limited.headers["retry-after"] =
                dice.chance(0.5)
                    ? anyText(dice, "0199999-. ", 22).toLatin1()
                    : QString("Tue, 01 Jan %1 00:00:00 GMT").arg(dice.between(0, 9999)).toLatin1();
            const Duration asked = retryAfter(limited, VirtualClock().now());
            QVERIFY(asked >= schedule::firstBackOff && asked <= schedule::longestRetryAfter);
            const Duration backOff = schedule::backOff(int(anyNumber(dice, 9)), dice.fraction());
            QVERIFY(backOff > Duration() && backOff <= schedule::longestBackOff);
        });
    }
};

PORTAL_TEST(PropertiesTest, QCoreApplication)
#include "PropertiesTest.moc"
