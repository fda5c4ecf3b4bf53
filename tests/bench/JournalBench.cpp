#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"
#include "core/services/actions/ActionService.h"
#include "core/services/outbox/OutboxService.h"
#include "core/views/Overview.h"
#include "tests/bench/BareTable.h"
#include "tests/bench/Figures.h"
#include "tests/bench/OutboxBench.h"
#include "tests/support/Consents.h"
#include "tests/support/TestDisk.h"
#include "tests/support/VirtualDesk.h"

#include <QUuid>

#include <numeric>

using namespace std::chrono_literals;

namespace portal::bench {
namespace {

using test::VirtualDesk;

// The first rounds grow the log to the size at which it is reused, which makes syncs cheaper.
constexpr int warmUpRounds = 1200;

struct Samples
{
    void add(int round, double milliseconds)
    {
        if (round >= 0) {
            values << milliseconds;
        }
    }

    QJsonObject figures() const
    {
        return {{"median_ms", percentile(values, 50)},
                {"mean_ms", std::reduce(values.begin(), values.end()) / double(values.size())}};
    }

    QList<double> values;
};

double timeSave(VirtualDesk &world)
{
    ActionService ask(*world.session, *world.store);
    const Proposal proposal =
        ask.propose(Action::Refund, test::idOf(QUuid::createUuid().toString(QUuid::WithoutBraces)))
            .value();
    return timed([&] { std::ignore = test::saveWithYes(ask, proposal, "Recall").value(); });
}

/// Finds what is due and claims it; then, off the clock, settles it.
double timeClaim(VirtualDesk &world)
{
    Journal &journal = world.session->journal();
    const Moment moment = world.environment.moment();
    Operation claimed;
    const double time = timed([&] {
        std::ignore = journal.expireLeases(world.store->profile().id);
        const Operation due = world.store->operations.due(moment.now, 6, {})->first();
        claimed =
            journal
                .commitPrecheck(
                    afterPrecheck(due, tl::unexpected(ReadFailure{ReadFault::NotOffered}), moment),
                    world.store->profile().revision)
                .value();
    });
    std::ignore = journal
                      .change(claimed.id,
                              [&](const Operation &stored) {
                                  return afterReply(stored, claimed.attempts,
                                                    {.kind = ReplyKind::Success}, {}, moment);
                              })
                      .value();
    return time;
}

double timeFirstPage(VirtualDesk &world)
{
    return timed([&] {
        std::ignore = overviewOfSession(*world.session).value();
        std::ignore = OutboxService(*world.session, *world.store).byUrgency(100, 100).value();
    });
}

/// Copies one real refund and its history, under random ids, as real ones have.
void fillWithSettled(VirtualDesk &world, int count)
{
    timeSave(world);
    const Result<void> filled = world.session->outbox().write([&](Sql &sql) -> Result<void> {
        const QString same =
            sql.value("SELECT group_concat(name) FROM pragma_table_info('operations') "
                      "WHERE name NOT IN ('id', 'key', 'order_id')")
                .toString();
        sql.run(QString("WITH RECURSIVE ids (n, uuid) AS MATERIALIZED (SELECT 1, "
                        "lower(hex(randomblob(18))) UNION ALL "
                        "SELECT n + 1, lower(hex(randomblob(18))) FROM ids WHERE n < ?) "
                        "INSERT INTO operations (key, order_id, %1) SELECT 'merchant-refund:' "
                        "|| uuid, uuid, %1 "
                        "FROM ids, operations WHERE id = 1")
                    .arg(same),
                {count - 1});
        sql.run("UPDATE operations SET state = 'succeeded', outcome = 'placed', version = 2, "
                "attempts = 1, settled_at = created_at - ? + id",
                {count});
        sql.run("INSERT INTO history (operation_id, at, actor, kind, state, sentence, "
                "request_id, reply) "
                "SELECT id, settled_at, 'clerk', 'replied', state, 'Refund placed.', '', '{}' "
                "FROM operations CROSS JOIN (VALUES (1), (2), (3))");
        return {};
    });
    if (!filled) {
        qFatal("%s", qPrintable(filled.error().message));
    }
    // Afresh, so that nothing is left in SQLite's own cache or in the log.
    world.session.reset();
    world.session = world.openAgain();
    world.store = world.session->selectedStore().value();
}

} // namespace

void measureSaving(int rounds)
{
    for (const Duration syncTime : {0ms, 1ms, 10ms}) {
        test::TestDisk disk(test::TestDisk::Syncs::Real);
        VirtualDesk world;
        BareTable bare(world.folder.filePath("bare.sqlite"));
        Samples saves;
        Samples bareCommits;
        for (int round = -warmUpRounds; round < rounds; ++round) {
            if (round == 0) {
                disk.slowSyncsBy(syncTime);
            }
            saves.add(round, timeSave(world));
            bareCommits.add(round, timed([&] { bare.insert("merchant-refund:sample"); }));
        }
        print({{"added_to_sync_ms", qint64(syncTime.count())},
               {"save", saves.figures()},
               {"bare_commit", bareCommits.figures()}});
    }
}

void measureGrowth(int settled)
{
    struct Outbox
    {
        int settled;
        VirtualDesk world;
        Samples saves, claims, pages;
    };
    std::array<Outbox, 2> outboxes{{{1000}, {settled}}};
    for (Outbox &outbox : outboxes) {
        fillWithSettled(outbox.world, outbox.settled);
    }
    // Few rounds, so that the small outbox stays small; in turn, so that both meet the same noise.
    for (int round = -50; round < 300; ++round) {
        for (Outbox &outbox : outboxes) {
            outbox.saves.add(round, timeSave(outbox.world));
            outbox.claims.add(round, timeClaim(outbox.world));
            outbox.pages.add(round, timeFirstPage(outbox.world));
        }
    }
    for (const Outbox &outbox : outboxes) {
        print({{"settled", outbox.settled},
               {"save", outbox.saves.figures()},
               {"claim", outbox.claims.figures()},
               {"first_page", outbox.pages.figures()}});
    }
}

} // namespace portal::bench
