#include "app/sandbox/ControlApi.h"
#include "app/sandbox/HttpServer.h"
#include "app/sandbox/Routes.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <iostream>
#include <thread>

using namespace sandbox;

namespace {

qint64 number(const QCommandLineParser &parser, const QString &option, qint64 largest)
{
    bool isNumber = false;
    const qint64 value = parser.value(option).toLongLong(&isNumber);
    if (!isNumber || value < 0 || value > largest) {
        throw std::invalid_argument(QString("--%1 takes a whole number from 0 to %2.")
                                        .arg(option)
                                        .arg(largest)
                                        .toStdString());
    }
    return value;
}

Helpfulness helpfulnessFrom(const QCommandLineParser &parser)
{
    const auto has = [&](const char *option) {
        return !parser.isSet(option) && !parser.isSet("least-helpful");
    };
    return {has("no-reads"), has("no-listed-items"), has("no-replay-marks"), has("no-guard")};
}

void serve(const QCommandLineParser &parser)
{
    const QStringList tenants = parser.values("tenant");
    const auto seed = quint32(number(parser, "seed", std::numeric_limits<quint32>::max()));
    const qint64 orders = number(parser, "orders", 100'000'000);
    const auto wantedPort = quint16(number(parser, "port", 65535));
    const auto wantedControlPort = quint16(number(parser, "control-port", 65535));

    Database database(parser.value("db"));
    for (const QString &tenant : tenants) {
        Books(database, tenant).seed(seed, orders);
    }
    Routes api(database, tenants, helpfulnessFrom(parser));
    Faults faults;
    HttpServer server;
    const quint16 port = server.listen(wantedPort, [&](const Request &request) {
        return faults.handle(request, [&](const Request &passed) { return api.handle(passed); });
    });
    ControlApi control(database, faults, tenants.first(),
                       [&](bool online) { server.setOnline(port, online); });
    const quint16 controlPort = server.listen(
        wantedControlPort, [&](const Request &request) { return control.handle(request); });

    const QJsonObject ready{{"url", QString("http://127.0.0.1:%1").arg(port)},
                            {"control_url", QString("http://127.0.0.1:%1").arg(controlPort)},
                            {"api_key", apiKeyOf(tenants.first())},
                            {"tenant", tenants.first()},
                            {"storefront_token", storefrontTokenOf(tenants.first())}};
    std::cout << QJsonDocument(ready).toJson(QJsonDocument::Compact).constData() << std::endl;

    if (parser.isSet("exit-with-stdin")) {
        std::thread([&server] {
            std::cin.ignore(std::numeric_limits<std::streamsize>::max());
            server.stop();
        }).detach();
    }
    server.run();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(PORTAL_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "A stand-in for a Flightdeck store on 127.0.0.1, with sample orders and no real money.\n"
        "When it is ready it prints one line of JSON: url, control_url, api_key, tenant and\n"
        "storefront_token.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"db", "Its SQLite file. Without one, everything is lost at exit.", "FILE", ":memory:"},
        {"port", "The store's port; by default a free one.", "N", "0"},
        {"control-port", "The port for faults and the ledger; by default a free one.", "N", "0"},
        {"orders", "How many orders a new tenant gets (200).", "N", "200"},
        {"seed", "Which sample orders (1).", "N", "1"},
        {"tenant", "A tenant, whose key is fdk_sandbox_NAME (demo). May be repeated.", "NAME",
         "demo"},
        {"no-reads", "Offer no order reads."},
        {"no-listed-items", "Leave the items out of the list of orders."},
        {"no-replay-marks", "Answer a first request and a replay alike."},
        {"no-guard", "Let a refund, a cancel and a return of one order each pay."},
        {"least-helpful", "All four of the above."},
        {"exit-with-stdin", "Exit when standard input closes, so as to end with a parent."},
    });
    parser.process(application);

    try {
        serve(parser);
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "merchant-portal-sandbox: " << error.what() << '\n';
        return 1;
    }
}
