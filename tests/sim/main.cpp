#include "core/backends/Backends.h"
#include "core/storage/Schemas.h"
#include "core/text/Language.h"
#include "tests/sim/FlightdeckModel.h"
#include "tests/sim/MedusaStore.h"
#include "tests/sim/World.h"

#include <QCommandLineParser>

#include <fcntl.h>
#include <sqlite3.h>

using namespace portal;
using namespace portal::sim;

namespace {

struct SeedResult
{
    QString violation;
    QByteArray digest;
    QMap<QString, qint64> counts;
};

/// `emptyOutboxes` has one for each kind of store, named after it. With `postgres`, the desks are a
/// team.
SeedResult play(quint32 seed, const QTemporaryDir &emptyOutboxes, test::Postgres *postgres,
                bool isTraced)
{
    Run run(seed, isTraced);
    std::unique_ptr<StoreModel> store;
    if (seed % 4 == 0) {
        store = std::make_unique<MedusaStore>(run);
    } else {
        store = std::make_unique<FlightdeckModel>(run);
    }
    const auto team = postgres ? std::make_unique<TeamModel>(run, *postgres, *store) : nullptr;
    World(run, *store, emptyOutboxes.filePath(store->kind()), team.get()).play();
    // Qt keeps the place of each delivered event until it is asked for events of every kind.
    QCoreApplication::sendPostedEvents();
    return {run.violation, run.digest.result(), run.counts};
}

/// Every simulated program is in this process, where SQLite keeps connections apart by itself.
/// Asking the system for locks as well would change nothing, and is slow.
void skipSystemLocks()
{
    int (*const grant)(int, int, struct flock *) = [](int, int command, struct flock *range) {
        if (command == F_GETLK) {
            range->l_type = F_UNLCK;
        }
        return 0;
    };
    sqlite3_vfs *vfs = sqlite3_vfs_find("unix");
    vfs->xSetSystemCall(vfs, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(grant));
}

void makeEmptyOutbox(const QString &path, const QString &kind)
{
    const auto outbox = Database::open(path, outboxSchema()).value();
    std::ignore = StoreRegistry(*outbox)
                      .add({.name = "shop",
                            .kind = kind,
                            .address = QUrl("https://shop.example"),
                            .account = "shop"})
                      .value();
}

/// A simulation that no longer gets to the hard cases would pass for the wrong reason.
bool reachedTheHardCases(const QMap<QString, qint64> &counts, bool isTeam)
{
    const QList<const char *> ofALoneDesk{"payment",
                                          "crash at a send",
                                          "crash in a commit",
                                          "disk error",
                                          "repeated delivery",
                                          "lease_expired > unknown",
                                          "late_reply > succeeded placed",
                                          "late_reply > sending",
                                          "replied > succeeded replayed",
                                          "replied > rejected",
                                          "withdrawn > withdrawn",
                                          "checked > unknown effect_not_found",
                                          "checked > unknown paid_another_way",
                                          "review > queued too_old",
                                          "captured but not placed",
                                          "sent again, server_keyed",
                                          "sent again, caller_keyed",
                                          "sent again, convergent",
                                          "sent again, send_once",
                                          "doubt ended, refund",
                                          "doubt ended, return",
                                          "doubt ended, receive",
                                          "doubt ended, reorder",
                                          "doubt ended, catalog_product",
                                          "sent in a batch",
                                          "batch stopped",
                                          "batch unpacked later",
                                          "checked > unknown stopped",
                                          "sent after a restore",
                                          "order_claimed",
                                          "refund_dropped",
                                          "checked > queued claim_abandoned",
                                          "provider pays and loses its reply"};
    const QList<const char *> ofATeam{"payment",
                                      "partition",
                                      "team's answer lost",
                                      "order busy in the team",
                                      "paid by another desk",
                                      "publication refused",
                                      "taken over",
                                      "going back noticed"};
    bool hasAll = true;
    for (const char *kind : isTeam ? ofATeam : ofALoneDesk) {
        if (!counts.contains(kind)) {
            std::cout << "No seed reached \"" << kind << "\".\n";
            hasAll = false;
        }
    }
    return hasAll;
}

} // namespace

/// docs/develop/testing.md says what is drawn and what is checked.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    setUpLanguage(Surface::CommandLine);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"from", "The first seed (1).", "SEED", "1"},
                       {"seeds", "How many seeds to play (1).", "N", "1"},
                       {"team", "Make the desks a team, on a PostgreSQL that this starts."},
                       {"hard-cases", "Fail unless the seeds reach every hard case."},
                       {"trace", "Print every step."},
                       {"counts", "Print how often each kind of step was reached."}});
    parser.process(application);
    const quint32 first = parser.value("from").toUInt();
    const quint32 seeds = parser.value("seeds").toUInt();
    if (first == 0 || seeds == 0 || !parser.positionalArguments().isEmpty()) {
        parser.showHelp(2);
    }
    skipSystemLocks();
    const QTemporaryDir folder;
    for (const QString &kind : storeKindNames()) {
        makeEmptyOutbox(folder.filePath(kind), kind);
    }

    const auto postgres =
        parser.isSet("team") ? std::make_unique<portal::test::Postgres>() : nullptr;
    if (postgres) {
        TeamModel::prepare(*postgres);
    }
    QMap<QString, qint64> counts;
    for (quint32 seed = first; seed - first < seeds; ++seed) {
        SeedResult result = play(seed, folder, postgres.get(), parser.isSet("trace"));
        if (seed % 50 == 0 && play(seed, folder, postgres.get(), false).digest != result.digest) {
            result.violation = "it does not play the same way twice";
        }
        if (!result.violation.isEmpty()) {
            std::cout << "Seed " << seed << ": " << qPrintable(result.violation)
                      << "\nReplay it with: " << argv[0] << (postgres ? " --team" : "")
                      << " --trace --from " << seed << '\n';
            return 1;
        }
        for (const auto &[kind, count] : result.counts.asKeyValueRange()) {
            counts[kind] += count;
        }
    }
    for (const QString &kind : parser.isSet("counts") ? counts.keys() : QStringList()) {
        std::cout << counts[kind] << '\t' << qPrintable(kind) << '\n';
    }
    if (parser.isSet("hard-cases") && !reachedTheHardCases(counts, postgres != nullptr)) {
        return 1;
    }
    std::cout << "Seeds " << first << " to " << first + seeds - 1 << " kept every promise, through "
              << counts["payment"] << " effects.\n";
    return 0;
}
