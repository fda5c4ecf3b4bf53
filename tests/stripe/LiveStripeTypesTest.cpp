#include "core/backends/Backends.h"
#include "tests/support/Fakes.h"
#include "tests/support/StripeModel.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QUrlQuery>

using namespace portal;
using namespace portal::test;

/// Holds each request of the backend, and each reply of the model, against the types in Stripe's
/// own package. TypeScript then refuses any field that Stripe does not have.
class LiveStripeTypesTest : public QObject
{
    Q_OBJECT

    /// As Stripe reads `a[]=1` and `a[b]=1`.
    static QJsonObject parametersOf(const HttpRequest &request)
    {
        const QUrlQuery query =
            request.body ? QUrlQuery(QString::fromLatin1(*request.body)) : QUrlQuery(request.url);
        QJsonObject parameters;
        for (const auto &[name, text] : query.queryItems(QUrl::FullyDecoded)) {
            bool isNumber = false;
            const qint64 number = text.toLongLong(&isNumber);
            const QJsonValue value = isNumber ? QJsonValue(number) : QJsonValue(text);
            const QString outer = name.section('[', 0, 0);
            if (name.endsWith("[]")) {
                parameters[outer] = parameters[outer].toArray() + value;
            } else if (name.endsWith(']')) {
                parameters[outer] = QJsonObject{{name.section('[', 1).chopped(1), value}};
            } else {
                parameters[name] = value;
            }
        }
        return parameters;
    }

    template<typename T>
    T check(const ApiCall<T> &call, const QString &parameterType, const QString &replyType)
    {
        const HttpResult result = m_stripe.serve(call.request);
        m_source += QString("'%1' satisfies Stripe.LatestApiVersion;\n(%2) satisfies "
                            "Stripe.%3;\n(%4) satisfies Some<%5>;\n")
                        .arg(call.request.headers["Stripe-Version"],
                             QJsonDocument(parametersOf(call.request)).toJson(), parameterType,
                             result.body, replyType);
        return call.read(result);
    }

    /// What the compiler finds wrong.
    static QString complaintsAbout(const QString &source)
    {
        const QString installation = qEnvironmentVariable("STRIPE_TYPES_DIR");
        const QTemporaryDir folder(installation + "/check");
        QFile file(folder.filePath("check.ts"));
        if (installation.isEmpty() || !file.open(QIODevice::WriteOnly)) {
            return "Run this through tests/stripe/run";
        }
        file.write(
            "import Stripe from 'stripe';\n"
            "type Some<T> = T extends (infer E)[] ? Some<E>[]\n"
            "    : T extends string ? T : T extends object ? { [K in keyof T]?: Some<T[K]> } : T;\n"
            + source.toUtf8());
        file.close();
        QProcess compiler;
        compiler.setWorkingDirectory(installation);
        compiler.setProcessChannelMode(QProcess::MergedChannels);
        compiler.start("node", {"node_modules/typescript/bin/tsc", "--noEmit", "--strict",
                                "--skipLibCheck", "--module", "nodenext", file.fileName()});
        const bool isContent = compiler.waitForFinished(300'000) && compiler.exitCode() == 0;
        return isContent ? QString() : "TypeScript says: " + compiler.readAll();
    }

    VirtualClock m_clock;
    StripeModel m_stripe{m_clock};
    QString m_source;

private slots:
    void requestsAndRepliesHaveOnlyWhatStripeHas()
    {
        const auto backend =
            makeBackend({.kind = "stripe", .address = QUrl("https://shop.example")}).value();
        const auto read = [&](const char *id) {
            return check(backend->readOrder(idOf(id)), "ChargeRetrieveParams", "Stripe.Charge")
                .value();
        };
        m_stripe.addCharge("ch_1", 2975);
        m_stripe.addCharge("ch_2", 1000, "usd", {{"captured", false}});
        m_stripe.addCheckoutSession("ch_1");
        check(backend->write(intentOf(Action::Refund, "ch_1"), read("ch_1")), "RefundCreateParams",
              "Stripe.Refund");
        check(backend->write(intentOf(Action::Cancel, "ch_2"), read("ch_2")),
              "PaymentIntentCancelParams", "Stripe.PaymentIntent");
        m_stripe.dispute("ch_1");
        Order order = read("ch_1");
        order.payments.reset();
        const QList<FurtherRead> reads = backend->furtherReads(order);
        QCOMPARE(reads.size(), 3);
        QVERIFY(check(reads[0].call, "RefundListParams", "Stripe.ApiList<Stripe.Refund>"));
        QVERIFY(check(reads[1].call, "Checkout.SessionListParams",
                      "Stripe.ApiList<Stripe.Checkout.Session>"));
        QVERIFY(check(reads[2].call, "DisputeListParams", "Stripe.ApiList<Stripe.Dispute>"));
        QVERIFY(check(backend->readPage({"charges:ch_2", 10}), "ChargeListParams",
                      "Stripe.ApiList<Stripe.Charge>"));
        const ReadCall<OrderPage> events = backend->readPage({{}, 10, m_clock.now()});
        QCOMPARE(
            check(events, "EventListParams", "Stripe.ApiList<Stripe.Event>")->ordersToRead.size(),
            2);
        m_source +=
            QString("(%1) satisfies Stripe.Event['type'][];\n")
                .arg(QJsonDocument(parametersOf(events.request)["types"].toArray()).toJson());
        QCOMPARE(complaintsAbout(m_source), "");
    }

    void checkNoticesWhatStripeLacks()
    {
        QCOMPARE(complaintsAbout("({shipping: {tracking_url: ''}}) satisfies Some<Stripe.Charge>;\n"
                                 "(['refund.lost']) satisfies Stripe.Event['type'][];")
                     .count("error TS"),
                 2);
    }
};

PORTAL_TEST(LiveStripeTypesTest, QCoreApplication)
#include "LiveStripeTypesTest.moc"
