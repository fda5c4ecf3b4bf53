#include "tests/bench/OutboxBench.h"

#include "core/text/Language.h"

#include <QCoreApplication>
#include <QMap>

#include <functional>
#include <iostream>

using namespace portal::bench;

/// The arguments choose among the measures, and may give each another size: "drain=1000".
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    portal::setUpLanguage(portal::Surface::CommandLine);
    const QMap<QString, std::pair<std::function<void(int)>, int>> measures{
        {"save", {measureSaving, 2000}},        {"drain", {measureDraining, 10'000}},
        {"growth", {measureGrowth, 1'000'000}}, {"idle", {measureIdling, 10'000}},
        {"team", {measureTeam, 2000}},          {"team-growth", {measureTeamGrowth, 1'000'000}},
    };
    for (const QString &argument :
         argc > 1 ? QCoreApplication::arguments().mid(1) : measures.keys()) {
        const auto [measure, usualSize] = measures.value(argument.section('=', 0, 0));
        const int size = argument.contains('=') ? argument.section('=', 1).toInt() : usualSize;
        if (!measure || size < 100) {
            std::cerr << "Usage: portal-bench-outbox "
                         "[save|drain|growth|idle|team|team-growth[=SIZE]]..., with a "
                         "size of at least 100\n";
            return 2;
        }
        measure(size);
    }
    return 0;
}
