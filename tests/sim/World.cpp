#include "tests/sim/World.h"

#include "core/batches/BatchRecords.h"
#include "core/services/backups/BackupService.h"
#include "core/services/backups/Restore.h"
#include "core/storage/Schemas.h"
#include "tests/sim/Clerk.h"

#include <QDir>

#include <span>

using namespace std::chrono_literals;

namespace portal::sim {
namespace {

using Fault = test::TestDisk::Fault;

constexpr int noSeat = -1;

// The longest back-off and a claim's expiry, with room for a clock that was set back.
constexpr Duration longestCalm = 45min;

/// Another request on the same order is in doubt, and only its own desk or a person can end that.
bool waitsForColleaguesReview(OutboxQueries &queries)
{
    const QList<Operation> open = queries.unsettled().value();
    return std::ranges::all_of(open, [&](const Operation &mine) {
        const auto isInTheWay = [&](const Operation &other) {
            return other.orderId == mine.orderId && other.key != mine.key
                   && other.state == State::Unknown
                   && (other.isCopy || other.review || other.paused);
        };
        return mine.isCopy || mine.review || mine.paused
               || (mine.problem.code == "order_claimed" && std::ranges::any_of(open, isInTheWay));
    });
}

bool hasWorkInHand(Program &program)
{
    const Gate gate = program.link().status().gate;
    OutboxQueries queries = program.queries();
    if (gate != Gate::KeyRefused && gate != Gate::Paused
        && queries.hasWorkInHand({}, program.link().heldActions()).value()
        && !waitsForColleaguesReview(queries)) {
        return true;
    }
    const bool hasFollowUps =
        (program.link().claims() && !queries.claimReleases()->isEmpty())
        || std::ranges::any_of(queries.watched(false).value(), &Operation::isSettled);
    const bool hasNews = program.outbox()
                             .read([](Sql &sql) -> Result<bool> {
                                 return outgoing::hasAny(sql) || packed::hasAny(sql);
                             })
                             .value();
    return hasNews || (gate != Gate::KeyRefused && hasFollowUps);
}

} // namespace

World::World(Run &run, StoreModel &store, const QString &emptyOutbox, TeamModel *team)
    : m_run(run),
      m_store(store),
      m_network(run, m_store),
      m_team(team),
      m_mishapRate(run.dice.fraction() * 0.4),
      m_diskErrorRate(run.dice.chance(0.25) ? run.dice.fraction() * 0.02 : 0),
      m_diskCallTime(run.dice.chance(0.3) ? 1ms : 0ms)
{
    for (int number = int(run.dice.between(team ? 2 : 1, 3)); number > 0; --number) {
        Computer &computer = m_computers.emplace_back(
            Computer{number, m_folder.filePath(QString::number(number)), &newJudge(number), team});
        if (!QDir().mkdir(computer.folder) || !QFile::copy(emptyOutbox, computer.outboxPath())) {
            qFatal("Could not fill %s", qPrintable(computer.folder));
        }
        if (team) {
            m_disk.setOwner(noSeat);
            const QJsonObject hello =
                team->serve(number, {{"verb", "hello"}, {"format", TeamServer::format}}).value();
            if (!membership::begin(*Database::open(computer.outboxPath(), outboxSchema()).value(),
                                   "{}", hello)) {
                qFatal("Could not join the team");
            }
        }
        for (qint64 programs = run.dice.between(1, 3); programs > 0; --programs) {
            m_seats.push_back({computer});
        }
    }
    m_store.onPayment = [this](const Payment &payment) {
        if (m_team) {
            m_team->notePayment(payment);
        } else {
            m_judges.at(payment.desk).notePayment(payment);
        }
    };
    m_disk.setJudge([this](const test::TestDisk::Access &access) {
        return access.owner == noSeat ? Fault::None : judgeDiskCall(m_seats[size_t(access.owner)]);
    });
}

World::~World()
{
    m_disk.setJudge({});
}

void World::play()
{
    restartTheDead();
    for (qint64 left = m_run.dice.between(10, 80); left > 0 && m_run.violation.isEmpty(); --left) {
        stir();
        pass(m_run.dice.between(0ms, m_run.dice.chance(0.5) ? 100ms : 2s));
    }

    m_run.isCalm = true;
    m_run.note("calm");
    // A decision to send can end in another review, so the person may have to come back.
    for (int visits = 0; m_run.violation.isEmpty(); ++visits) {
        waitUntilNothingMovesUnaided();
        // A desk with nothing to do may yet hear of something from its team.
        for (int rounds = 0; m_team && rounds < 2; ++rounds) {
            pass(12s);
            waitUntilNothingMovesUnaided();
        }
        if (!m_run.violation.isEmpty()) {
            return;
        }
        const auto needy = std::ranges::find_if(m_seats, [this](Seat &seat) {
            return seat.program->queries().counts().value().total() > 0
                   || (m_store.keepsClaims()
                       && seat.program->link().status().gate == Gate::KeyRefused);
        });
        if (needy == m_seats.end()) {
            break;
        }
        checkWhatIsLeftIsShown(*needy->program);
        m_run.require(visits < 200, "a person cannot settle it",
                      QString("desk %1").arg(needy->computer.number));
        for (Seat &seat : m_team ? std::span(m_seats) : std::span(needy, 1)) {
            Clerk(m_run, m_store, m_network, seat.computer, *seat.program).attendToEverything();
        }
        // Nobody can decide while the payment provider is still working.
        pass(m_store.keepsClaims() ? 5s : 0s);
    }

    // A restore, or a team's database that has gone back, can lose the token of a request in doubt.
    // That claim stays until it expires, which is safe.
    m_run.require(m_store.claimsLeftBehind().isEmpty() || m_run.counts.contains("back in time")
                      || m_run.counts.contains("restore"),
                  "a claim is left behind", m_store.claimsLeftBehind().join(' '));
    for (Computer &computer : m_computers) {
        cutPower(computer);
    }
    m_run.time.advance(1min); // for requests that are still on their way
    if (m_team) {
        checkTeamsRecords();
        return;
    }
    for (Computer &computer : m_computers) {
        checkRecords(computer);
    }
}

Fault World::judgeDiskCall(Seat &seat)
{
    // A program's connection is still being closed while its seat is empty.
    if (!seat.program || seat.program->isDead()) {
        return Fault::IoError;
    }
    // Timers cannot move within a call, but this is enough for the program to find its disk slow.
    seat.computer.clockError += m_diskCallTime;
    if (m_run.isCalm) {
        return Fault::None;
    }
    if (seat.diskCallsToLive-- == 0) {
        m_run.note("crash in a commit");
        seat.program->kill();
        return Fault::IoError;
    }
    if (m_run.dice.chance(m_diskErrorRate)) {
        m_run.note("disk error");
        return m_run.dice.oneOf<Fault>({Fault::IoError, Fault::Full});
    }
    return Fault::None;
}

void World::pass(Duration period)
{
    m_run.time.advance(period);
    restartTheDead();
}

void World::restartTheDead()
{
    for (Seat &seat : m_seats) {
        if (seat.program && seat.program->isDead()) {
            seat.program.reset();
        }
        if (!seat.program && (m_run.isCalm || m_run.dice.chance(0.5))) {
            m_disk.setOwner(int(&seat - m_seats.data()));
            seat.diskCallsToLive = -1;
            seat.program = std::make_unique<Program>(m_run, m_network, seat.computer);
            if (!seat.program->start()) {
                seat.program.reset();
            }
        }
    }
}

void World::stir()
{
    Seat &seat = m_seats[size_t(m_run.dice.between(0, qint64(m_seats.size()) - 1))];
    if (!seat.program) {
        return;
    }
    if (m_run.dice.chance(m_mishapRate)) {
        strike(seat);
    } else if (m_team && m_run.dice.chance(0.3)) {
        // The same customer has written to everyone.
        const QString order = m_run.dice.oneOf(m_store.orderIds());
        for (Seat &each : m_seats) {
            if (each.program && each.program->isResponsive()) {
                Clerk(m_run, m_store, m_network, each.computer, *each.program).ask(order);
            }
        }
    } else if (seat.program->isResponsive()) {
        Clerk(m_run, m_store, m_network, seat.computer, *seat.program).doSomething();
    }
}

void World::strike(Seat &seat)
{
    test::Dice &dice = m_run.dice;
    if (m_team && dice.chance(0.4)) {
        dice.oneOf<std::function<void()>>(
            {[&] { m_team->partition(seat.computer.number, dice.between(1s, 30s)); },
             [&] { m_team->takeSnapshot(); }, [&] { m_team->goBackInTime(); }})();
        return;
    }
    if (!m_team && dice.chance(0.15)) {
        if (QFile::exists(seat.computer.backupPath()) && dice.chance(0.6)) {
            restoreBackup(seat.computer);
        } else {
            backUp(seat.computer);
        }
        return;
    }
    const QList<std::function<void()>> mishaps{
        [&] { seat.program->kill(); },
        [&] {
            seat.program->atNextSend([this, &seat] {
                m_run.note("crash at a send");
                seat.program->kill();
            });
        },
        [&] {
            seat.program->atNextSend(
                [this, &seat] { seat.program->stall(m_run.dice.between(5s, 10s)); });
        },
        [&] {
            seat.program->atNextSend(
                [this, &seat] { seat.program->stall(m_run.dice.between(5s, 20s)); });
        },
        [&] { seat.diskCallsToLive = dice.between(0, 60); },
        [&] { seat.program->quit(); },
        [&] { seat.program->stall(dice.between(1s, 15s)); },
        [&] { cutPower(seat.computer); },
        [&] { m_network.goOffline(dice.between(1s, 15s)); },
        [&] { m_store.changeByHand(dice.oneOf(m_store.orderIds())); },
        [&] {
            const auto furthest = dice.oneOf<Duration>({10s, 10min, 240h});
            seat.computer.clockError += dice.between(-furthest, furthest);
            m_run.note("clock jump", QString::number(seat.computer.clockError.count()));
        },
    };
    dice.oneOf(mishaps)();
}

void World::cutPower(Computer &computer)
{
    m_run.note("power loss", QString("desk %1").arg(computer.number));
    for (Seat &seat : m_seats) {
        if (&seat.computer == &computer) {
            seat.program.reset();
        }
    }
    const double share = m_run.dice.oneOf<double>({0, 0.5, 1});
    m_disk.losePower(computer.folder, [&] { return m_run.dice.chance(share); });
}

void World::backUp(const Computer &computer)
{
    m_run.note("backup", QString("desk %1").arg(computer.number));
    m_disk.setOwner(noSeat);
    const Result<QString> taken =
        BackupService(computer.folder).take(computer.backupPath(), m_run.time.now());
    m_run.require(taken.has_value(), "a backup fails", errorOf(taken).value_or(Error()).message);
}

void World::restoreBackup(Computer &computer)
{
    cutPower(computer);
    m_disk.setOwner(noSeat);
    const Result<Restored> restored =
        restore({computer.folder, "clerk"}, computer.backupPath(), m_run.time);
    m_run.require(restored.has_value(), "a restore fails",
                  errorOf(restored).value_or(Error()).message);
    if (!restored) {
        return;
    }
    computer.formerNumbers << std::exchange(computer.number, computer.number + 10);
    m_run.note("restore", QString("now desk %1").arg(computer.number));
    const std::unique_ptr<Database> outbox =
        Database::open(computer.outboxPath(), outboxSchema()).value();
    computer.judge = &newJudge(computer.number);
    computer.judge->noteRestored(OutboxQueries(*outbox, StoreId(1)).all({}).value(),
                                 computer.formerNumbers);
}

Judge &World::newJudge(int desk)
{
    return m_judges.try_emplace(desk, m_run, m_store, desk).first->second;
}

void World::waitUntilNothingMovesUnaided()
{
    const Instant limit = m_run.time.now() + longestCalm;
    Instant lastWrite = m_run.time.now();
    do {
        // Idle programs only poll, and playing every poll would take most of the time. A team
        // would take a sleeping desk for gone.
        const Duration nap =
            m_team ? 0s : std::min<Duration>((m_run.time.now() - lastWrite) / 2, 30s);
        for (Seat &seat : m_seats) {
            if (seat.program) {
                seat.program->napIfIdle(nap);
            }
        }
        const int syncs = m_disk.syncCount();
        pass(nap + (m_team ? 1s : 300ms));
        lastWrite = m_disk.syncCount() == syncs ? lastWrite : m_run.time.now();
        m_run.require(m_run.time.now() < limit, "work neither settles nor waits for a person",
                      "after 45 calm minutes");
        m_run.require(
            std::ranges::all_of(m_seats, [](const Seat &seat) { return seat.program != nullptr; }),
            "an outbox does not open", "in the calm");
    } while (m_run.violation.isEmpty() && std::ranges::any_of(m_seats, [](Seat &seat) {
                 return hasWorkInHand(*seat.program);
             }));
}

void World::checkWhatIsLeftIsShown(Program &program)
{
    const Result<qint64> alerts = program.outbox().read([](Sql &sql) -> Result<qint64> {
        return sql
            .value("SELECT count(*) FROM alerts JOIN operations ON operations.id = operation_id "
                   "WHERE review IS NOT NULL AND NOT is_copy")
            .toLongLong();
    });
    m_run.require(alerts.value() == program.queries().counts()->inReview,
                  "a review raised no alert", "in the calm");
}

void World::checkRecords(Computer &computer)
{
    m_disk.setOwner(noSeat);
    const Result<std::unique_ptr<Database>> outbox =
        Database::open(computer.outboxPath(), outboxSchema());
    m_run.require(outbox.has_value(), "an outbox does not open",
                  errorOf(outbox).value_or(Error()).message);
    if (!outbox) {
        return;
    }
    OutboxQueries queries(**outbox, StoreId(1));
    const QList<Operation> operations = queries.all({}).value();
    QStringList batches;
    std::ranges::transform(BatchRecords(**outbox, StoreId(1)).sources().value(),
                           std::back_inserter(batches), &BatchSource::name);
    computer.judge->checkNoneIsMissing(operations, batches);
    for (const Operation &operation : operations) {
        computer.judge->checkRecord(operation, queries.history(operation).value());
    }
}

void World::checkTeamsRecords()
{
    m_disk.setOwner(noSeat);
    QList<QList<std::pair<Operation, qsizetype>>> desks;
    for (const Computer &computer : m_computers) {
        const std::unique_ptr<Database> outbox =
            Database::open(computer.outboxPath(), outboxSchema()).value();
        OutboxQueries queries(*outbox, StoreId(1));
        desks.emplaceBack();
        const QList<Operation> operations = queries.all({}).value();
        for (const Operation &operation : operations) {
            desks.last().emplaceBack(operation, queries.history(operation).value().size());
        }
    }
    m_team->checkRecords(desks);
}

} // namespace portal::sim
