#include "core/services/actions/ActionService.h"
#include "core/services/outbox/SendService.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "tests/bench/Figures.h"
#include "tests/bench/OutboxBench.h"
#include "tests/support/Backlog.h"
#include "tests/support/Consents.h"
#include "tests/support/Fakes.h"
#include "tests/support/Office.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Values.h"

#include <QEventLoop>
#include <QUuid>

namespace portal::bench {

using namespace std::chrono_literals;

namespace {

using namespace portal::test;

/// A data folder with one store, alone or as the admin of a new team.
struct BenchDesk
{
    BenchDesk(int orders, bool isInTeam)
        : sandbox({"--orders", QString::number(orders)}), cli(sandbox)
    {
        if (isInTeam) {
            postgres = std::make_unique<Postgres>(true);
            cli.environment.insert("MERCHANT_PORTAL_TEAM_PASSWORD", Postgres::passwordOf("boss"));
            mustRun(cli, {"team", "create", "--database", postgres->url("boss")});
        }
        session = Session::open({cli.dataDir(),
                                 "bench",
                                 {},
                                 {{apiKeyName, sandbox.apiKey()}},
                                 Postgres::passwordOf("boss")},
                                system.environment)
                      .value();
        store = session->selectedStore().value();
    }

    void catchUp() const
    {
        QEventLoop loop;
        session->team().sync().catchUp(&loop, [&](const Result<void> &done) {
            if (!done) {
                qFatal("%s", qPrintable(done.error().message));
            }
            loop.quit();
        });
        loop.exec();
    }

    /// Gives the time, and leaves the operation in `saved`.
    double timeSave()
    {
        ActionService actions(*session, *store);
        const Proposal proposal =
            actions
                .propose(Action::Refund, idOf(QUuid::createUuid().toString(QUuid::WithoutBraces)))
                .value();
        return timed([&] { saved = saveWithYes(actions, proposal, "Recall").value().operation; });
    }

    double timeClaim()
    {
        timeSave();
        catchUp();
        const Operation published = session->journal().operation(saved.id).value();
        QEventLoop loop;
        return timed([&] {
            session->team().acquire(published, &loop,
                                    [&](const std::optional<TeamClaims::Refusal> &refusal) {
                                        if (refusal) {
                                            qFatal("A claim was refused");
                                        }
                                        loop.quit();
                                    });
            loop.exec();
        });
    }

    Sandbox sandbox;
    Cli cli;
    std::unique_ptr<Postgres> postgres;
    SystemEnvironment system{missingKeychain()};
    std::unique_ptr<Session> session;
    OpenStore *store = nullptr;
    Operation saved;
};

/// Until the team has heard of the last result.
QJsonObject drainOnce(int refunds, bool isInTeam)
{
    BenchDesk desk(refunds * 5 / 4 + 10, isInTeam);
    saveBacklog(desk.cli, refunds);
    const double publishing = timed([&] { desk.catchUp(); });
    desk.sandbox.arm({{"kind", "slow"}, {"on", "all"}, {"count", 10 * refunds}, {"delay_ms", 20}});
    const double sending = timed([&] {
        QEventLoop loop;
        SendService sender(*desk.session, *desk.store);
        sender.start(1h, [&](const Result<QString> &) { loop.quit(); });
        loop.exec();
        desk.catchUp();
    });
    if (desk.sandbox.payments().size() != refunds) {
        qFatal("Not every refund went through");
    }
    return {{"per_second", refunds / sending * 1000}, {"publishing_s", publishing / 1000}};
}

/// Copies one real operation as settled ones of 50 desks, under random ids, as real ones have.
void fillTeam(BenchDesk &desk, int count)
{
    desk.timeSave();
    desk.catchUp();
    const QString failure = desk.postgres->runAsSuperuser(
        QString("SET search_path = portal; "
                "INSERT INTO desks (uid, member, name, seen_at) SELECT n, 'boss', n, now() FROM "
                "generate_series(2, 50) AS n; "
                "INSERT INTO operations (store, key, order_id, document, standing, is_ready, desk, "
                "fence, version, epoch, revision, news_revision, asker, amount, currency, "
                "approval, is_counted, charged_to, charged_at) "
                "SELECT store, 'merchant-refund:' || md5(n::text), md5(n::text), document, 'paid', "
                "false, 1 + n % 50, 1, 3, epoch, 1, 0, asker, 100, 'USD', 'cleared', true, asker, "
                "now() - n * interval '1 minute' FROM operations, generate_series(2, %1) AS n; "
                "ANALYZE; CHECKPOINT")
            .arg(count));
    if (!failure.isEmpty()) {
        qFatal("%s", qPrintable(failure));
    }
}

} // namespace

void measureTeam(int refunds)
{
    print({{"refunds", refunds},
           {"alone", drainOnce(refunds, false)},
           {"in_team", drainOnce(refunds, true)}});

    std::array<BenchDesk, 2> desks{{{30, false}, {30, true}}};
    std::array<QList<double>, 2> saves;
    for (int round = 0; round < 1000; ++round) {
        for (size_t index = 0; index < desks.size(); ++index) {
            saves[index] << desks[index].timeSave();
            desks[index].catchUp();
        }
    }
    print({{"save_alone_ms", percentile(saves[0], 50)},
           {"save_in_team_ms", percentile(saves[1], 50)}});
}

void measureTeamGrowth(int published)
{
    std::array<BenchDesk, 2> desks{{{30, true}, {30, true}}};
    fillTeam(desks[0], 1000);
    fillTeam(desks[1], published);
    std::array<QList<double>, 2> claims;
    for (int round = 0; round < 300; ++round) {
        for (size_t index = 0; index < desks.size(); ++index) {
            claims[index] << desks[index].timeClaim();
        }
    }
    print({{"claim_among_1000_ms", percentile(claims[0], 50)},
           {"published", published},
           {"claim_among_them_ms", percentile(claims[1], 50)}});
}

} // namespace portal::bench
