#include "tests/sim/Clerk.h"

#include "core/batches/BatchRecords.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "tests/support/Values.h"

namespace portal::sim {

Clerk::Clerk(Run &run, const StoreModel &store, const Network &network, Computer &computer,
             Program &program)
    : m_run(run), m_store(store), m_network(network), m_computer(computer), m_program(program)
{}

void Clerk::doSomething()
{
    const QList<Operation> open = m_program.queries().unsettled().value_or(QList<Operation>());
    const double roll = m_run.dice.fraction();
    if (roll < 0.08) {
        setStorePaused(m_run.dice.chance(0.15));
    } else if (roll < 0.16 && !m_computer.team) {
        const auto inBatch = std::ranges::find_if(
            open, [](const Operation &each) { return each.batch.has_value(); });
        if (inBatch != open.end() && m_run.dice.chance(0.6)) {
            stopBatch(*inBatch->batch);
        } else {
            askForBatch();
        }
    } else if (roll < 0.6 || open.isEmpty()) {
        ask(m_run.dice.oneOf(m_store.orderIds()));
    } else if (const Operation other = m_computer.team ? m_run.dice.oneOf(open) : Operation();
               other.isCopy) {
        takeOver(other);
    } else if (roll < 0.75) {
        takeBack(m_run.dice.oneOf(open));
    } else if (roll < 0.82) {
        const Operation operation = m_run.dice.oneOf(open);
        setPaused(operation, !operation.paused);
    } else {
        decide(m_run.dice.oneOf(open));
    }
}

void Clerk::attendToEverything()
{
    setStorePaused(false);
    for (const Operation &operation :
         m_program.queries().unsettled().value_or(QList<Operation>())) {
        if (operation.isCopy) {
            continue;
        }
        if (operation.review) {
            decide(operation);
        } else if (operation.paused) {
            setPaused(operation, false);
        }
    }
}

Intent Clerk::intentOn(const QString &order)
{
    Intent intent = m_store.someIntent(m_program.link().profile().id, order);
    intent.rules = m_program.link().kind().actions[intent.action].rules;
    if (isForWholeOrder(intent.action) && !m_store.enforces(intent.key)) {
        intent.rules.retryClass = RetryClass::SendOnce;
    }
    intent.askedBy = QString("desk%1").arg(m_computer.number);
    if (m_computer.team && isPartialRefund(intent)) {
        intent.expectation.amount = refundInputOf(intent).amount;
    }
    if (m_computer.localCopy.contains(intent.orderId.text())) {
        intent = withOrder(intent, m_computer.localCopy[order]);
    }
    return intent;
}

void Clerk::askForBatch()
{
    const StoreProfile &store = m_program.link().profile();
    if (!m_program.journal().unpackAll()) {
        return;
    }
    std::optional<Intent> shared;
    QList<packed::Page> pages;
    QStringList keys;
    const auto kindOf = [](const Intent &intent) {
        return std::tuple(intent.action, intent.sequence, intent.rules.retryClass);
    };
    for (const QString &order : m_store.orderIds()) {
        const Intent intent = intentOn(order);
        // As a preview would, it leaves out the orders that have something already.
        const Result<QList<Operation>> earlier = m_program.queries().ofOrder(intent.orderId);
        if (!isForWholeOrder(intent.action) || kindOf(intent) != kindOf(shared.value_or(intent))
            || !earlier || !earlier->isEmpty() || !intent.knownPayment.blockedReason.isEmpty()
            || intent.knownPayment.isThisAction) {
            continue;
        }
        shared = intent;
        keys << intent.key;
        pages << packed::pack(pages.size(),
                              {{{.verdict = Verdict::Ready, .orderId = intent.orderId},
                                intent.input,
                                intent.expectation}});
    }
    if (!shared) {
        return;
    }
    const QString name = toIsoText(m_run.time.now()) + keys.join(' ');
    const Result<void> saved = m_program.outbox().write([&](Sql &) {
        return BatchRecords(m_program.outbox(), store.id)
            .add({.source = name}, "clerk", {}, m_program.now())
            .and_then([&](BatchId batch) {
                shared->batch = batch;
                return m_program.journal().saveBatch(
                    {.shared = *shared, .savedAt = m_program.now()}, pages);
            });
    });
    m_program.unpackBatches();
    if (saved || isInDoubt(saved)) {
        m_computer.judge->noteBatch(name, keys, saved && !m_program.isDead());
        std::ranges::for_each(keys, std::bind_front(&Clerk::noteWanted, this));
    }
}

void Clerk::stopBatch(BatchId batch)
{
    const Result<void> done =
        m_program.journal().changeBatch(batch, [this](const Operation &operation) {
            return operation.stopped ? std::nullopt
                                     : std::optional(stopped(operation, "clerk", m_program.now()));
        });
    if (done && !m_program.isDead()) {
        QList<Operation> operations = m_program.queries().all({}).value_or(QList<Operation>());
        operations.removeIf([&](const Operation &each) { return each.batch != batch; });
        m_computer.judge->noteStopped(operations);
    }
}

void Clerk::ask(const QString &order)
{
    const Intent intent = intentOn(order);
    const Result<Saved> saved =
        m_program.journal().save(intent, m_run.dice.chance(0.3) ? schedule::undoHold : Duration());
    if (saved || isInDoubt(saved)) {
        noteWanted(intent.key);
    }
}

void Clerk::noteWanted(const QString &key)
{
    m_computer.judge->noteWanted(key);
    if (m_computer.team) {
        m_computer.team->noteWanted(m_computer.number, key);
    }
}

/// The simulation's desks share one connection, so this works even on a desk that is sending.
void Clerk::takeOver(const Operation &operation)
{
    TeamLink &team = m_program.team();
    const QJsonObject subject =
        outgoing::subjectOf(operation, team.teamStoreOf(operation.store).value_or(TeamStore()).uid);
    team.ask({{"verb", "take_over"}, {"operations", QJsonArray{subject}}}, &team,
             [](const Result<QJsonObject> &) {});
}

void Clerk::takeBack(const Operation &operation)
{
    std::ignore = m_program.journal().change(operation.id, [this](const Operation &stored) {
        return worded(withdrawn(stored, "clerk", m_program.now()));
    });
}

void Clerk::setPaused(const Operation &operation, bool paused)
{
    std::ignore = m_program.journal().change(operation.id, [paused](const Operation &stored) {
        return worded(pausedOrResumed(stored, paused, "clerk"));
    });
}

void Clerk::setStorePaused(bool paused)
{
    std::ignore = m_program.registry().setPaused(m_program.link().profile().id, paused);
}

void Clerk::decide(const Operation &operation)
{
    // Nobody can check on a request that has yet to arrive. docs/reference/guarantees.md names that
    // edge.
    const std::optional<int> desk =
        m_store.keepsClaims() || m_computer.team || m_computer.judge->isRestored()
            ? std::nullopt
            : std::optional(m_computer.number);
    if (m_network.isCarrying(desk, operation.key) || m_store.isBusyWith(operation.orderId.text())
        || (m_computer.team && m_computer.team->hasJustAcknowledged(operation.key))) {
        return;
    }
    const bool isDone = m_store.timesPaid(operation.key) > 0;
    Decision decision = isDone ? Decision::Done : Decision::NotDone;
    if (m_store.isHalfDone(operation.key)
        || ((m_store.enforces(operation.key) || !isDone) && m_run.dice.chance(0.5))) {
        decision = Decision::Send;
        if (m_computer.team) {
            noteWanted(operation.key); // It may have been given a new number.
        }
    }
    const Result<Operation> decided =
        m_program.journal().change(operation.id, [&](const Operation &stored) {
            return worded(resolved(stored, decision, "checked", "clerk", m_program.now()));
        });
    if (isInDoubt(decided)) {
        m_computer.judge->noteDecisionInDoubt(operation.key);
    }
}

} // namespace portal::sim
