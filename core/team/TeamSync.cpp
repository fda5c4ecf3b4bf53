#include "core/team/TeamSync.h"

#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/Decisions.h"
#include "core/outbox/Journal.h"
#include "core/team/Incoming.h"
#include "core/team/RosterJson.h"
#include "core/team/SharedNotes.h"
#include "core/team/TeamStores.h"

namespace portal {

using namespace std::chrono_literals;

namespace {

constexpr Duration syncTick = 500ms;
/// Notifications only hurry the feed. Reading it is also how a desk shows that it is at work.
constexpr Duration feedInterval = 3s;
/// Lets the steps of a running batch gather into one call.
constexpr Duration gatheringTime = 100ms;
constexpr Duration longestRest = 5s;
constexpr int feedPageSize = 500;

/// A page that is not full has brought everything up to the head.
QJsonObject feedAfter(const QJsonObject &before, const QJsonObject &page)
{
    const QJsonArray records = page["records"].toArray();
    if (records.size() < feedPageSize) {
        return {
            {"revision", page["head"].toInteger() + 1}, {"id", 0}, {"news_revision", page["head"]}};
    }
    return {{"revision", records.last()["revision"]},
            {"id", records.last()["id"]},
            {"news_revision", before["news_revision"].toInteger()}};
}

} // namespace

TeamSync::TeamSync(TeamChannel &channel, Database &outbox, Journal &journal,
                   StoreRegistry &registry, Clock &clock)
    : m_channel(channel), m_outbox(outbox), m_journal(journal), m_registry(registry), m_clock(clock)
{}

void TeamSync::start()
{
    if (std::exchange(m_hasStarted, true)) {
        return;
    }
    connect(&m_journal, &Journal::changed, this, [this] { runAfter(gatheringTime); });
    connect(&m_journal, &Journal::urged, this, [this] {
        m_rest = {};
        m_soon.cancel();
        runAfter({});
    });
    connect(&m_channel, &TeamChannel::hasNews, this, [this] {
        m_wantsFeed = true;
        runAfter(gatheringTime);
    });
    tick();
}

void TeamSync::catchUp(QObject *context, const Callback<void> &done)
{
    m_nextWaiters.append({context, done});
    m_rest = {};
    m_soon.cancel();
    runAfter({});
}

void TeamSync::compare(qint64 operationId)
{
    m_wantsFeed = true;
    m_journal.groupCommit().add<void>(
        this,
        [this, operationId] {
            return m_outbox.write([&](Sql &sql) -> Result<void> {
                if (membership::read(sql)) {
                    outgoing::publishAgain(sql, operationId);
                }
                return {};
            });
        },
        [this](const Result<void> &) { runAfter({}); });
}

void TeamSync::tick()
{
    m_clock.after(syncTick, this, [this] { tick(); });
    m_rest -= std::min(m_rest, syncTick);
    m_sinceFeed += syncTick;
    m_wantsFeed |= m_sinceFeed >= feedInterval;
    runAfter({});
}

void TeamSync::runAfter(Duration delay)
{
    if (!m_soon.isActive() && m_rest == Duration()) {
        m_clock.after(delay, m_soon.renew(), [this] {
            m_soon.cancel();
            run();
        });
    }
}

/// One exchange: the feed, the stores, waiting work, and then this desk's own steps.
void TeamSync::run()
{
    if (m_isRunning) {
        m_runsAgain = true;
        return;
    }
    m_wantsFeed |= !m_nextWaiters.isEmpty();
    m_waiters += std::exchange(m_nextWaiters, {});
    m_isRunning = true;
    const Result<bool> hasWork = m_outbox.read([this](Sql &sql) -> Result<bool> {
        const std::optional<Membership> stored = membership::read(sql);
        m_wantsFeed |= stored && (stored->desk.isEmpty() || !shared::unsharedNotes(sql).isEmpty());
        return stored && (m_wantsFeed || m_mayFindWork || outgoing::hasAny(sql));
    });
    if (!hasWork || !*hasWork) {
        end(hasWork.map([](bool) {}));
    } else if (std::exchange(m_wantsFeed, false)) {
        follow();
    } else {
        takeOverWork();
    }
}

void TeamSync::follow()
{
    m_sinceFeed = {};
    m_mayFindWork = bool(m_storesWithRoom);
    const auto request = [this](const Membership &membership) {
        QJsonObject after{{"limit", feedPageSize}};
        for (const char *name : {"revision", "id", "news_revision"}) {
            after[name] = membership.feed[name].toInteger();
        }
        return m_outbox.read([&](Sql &sql) -> Result<QJsonObject> {
            return QJsonObject{
                {"verb", "follow"},
                {"after", after},
                {"after_note", shared::lastNote(sql)},
                {"roster_revision", membership.rosterRevision},
                {"paused", QJsonArray::fromStringList(TeamStores(sql, m_registry).pausedUids())}};
        });
    };
    m_channel.call(this, request, [this](const Result<TeamAnswer> &answer) {
        if (!answer) {
            end(failureOf(answer));
        } else if (feedAfter(answer->asked.feed, answer->body) == answer->asked.feed
                   && answer->asked.desk == answer->body["desk"].toString()
                   && !answer->body.contains("roster")
                   && answer->body["notes"].toArray().isEmpty()) {
            shareStores();
        } else {
            commit(
                *answer, [this, answer](Sql &sql) { return takePage(sql, *answer); },
                [this] { shareStores(); });
        }
    });
}

Result<void> TeamSync::takePage(Sql &sql, const TeamAnswer &answer)
{
    const QJsonObject &page = answer.body;
    if (page.contains("roster")) {
        membership::noteRoster(sql, page["roster"].toObject(), page["roster_revision"].toInteger());
        const Result<QList<StoreId>> moved =
            TeamStores(sql, m_registry).takeUp(membership::rosterOf(sql), m_journal);
        if (!moved) {
            return failureOf(moved);
        }
        for (const StoreId store : *moved) {
            m_outbox.afterCommit([this, store] { emit storeMoved(store); });
        }
        shared::takeErasures(sql, page["roster"]["erasures"].toArray());
    }
    const QJsonArray notes = page["notes"].toArray();
    shared::takeNotes(sql, notes);
    if (!notes.isEmpty()) {
        m_outbox.afterCommit([this] { emit notesArrived(); });
    }
    const QJsonArray records = page["records"].toArray();
    merge(sql, answer.asked, records, [&](Incoming &incoming) {
        for (const auto &record : records) {
            incoming.take(record.toObject());
        }
        const bool hasReadAllAgain =
            answer.asked.feed["news_revision"] == -1 && records.size() < feedPageSize;
        if (hasReadAllAgain
            && membership::rosterOf(sql).member(answer.asked.login).role >= Role::Manager) {
            incoming.adoptWhatTheTeamLost();
        }
    });
    // Another process may have read further meanwhile.
    if (membership::read(sql).value_or(Membership()).feed == answer.asked.feed) {
        membership::noteFollowed(sql, page["desk"].toString(), feedAfter(answer.asked.feed, page));
    }
    if (records.size() == feedPageSize || notes.size() == shared::notesPerPage) {
        m_wantsFeed = m_hasMore = true;
    }
    return {};
}

void TeamSync::shareStores()
{
    const auto request = [this](const Membership &membership) {
        return m_outbox.read([&](Sql &sql) {
            const Roster roster = membership::rosterOf(sql);
            return TeamStores(sql, m_registry)
                .news(roster)
                .map([&](const QList<TeamStore> &stores) {
                    const bool shares =
                        !stores.isEmpty() && roster.member(membership.login).role == Role::Admin;
                    return shares ? QJsonObject{{"verb", "put_store"},
                                                {"store", toJson(stores.first())}}
                                  : QJsonObject();
                });
        });
    };
    m_channel.call(this, request, [this](const Result<TeamAnswer> &answer) {
        // One store that the team refuses must not hold up the work in the others.
        if (answer && answer->body["is_changed"].toBool()) {
            m_wantsFeed = m_hasMore = true;
        }
        shareNotes();
    });
}

/// Also an erasure that the team lacks, where this member may erase.
void TeamSync::shareNotes()
{
    const auto notes = std::make_shared<QJsonArray>();
    const auto request = [this, notes](const Membership &membership) {
        return m_outbox.read([&](Sql &sql) -> Result<QJsonObject> {
            if (const std::optional<Erasure> erasure = shared::unsharedErasure(sql)) {
                const Roster roster = membership::rosterOf(sql);
                if (roster.sharesNotes && roster.member(membership.login).role >= Role::Manager) {
                    return shared::requestToErase(sql, *erasure, {});
                }
            }
            *notes = shared::unsharedNotes(sql);
            return notes->isEmpty() ? QJsonObject()
                                    : QJsonObject{{"verb", "add_notes"}, {"notes", *notes}};
        });
    };
    m_channel.call(this, request, [this, notes](const Result<TeamAnswer> &answer) {
        // A note must not hold up a payment.
        if (!answer || answer->body.isEmpty()) {
            takeOverWork();
            return;
        }
        m_wantsFeed = m_hasMore = true;
        const auto mark = [notes](Sql &sql) -> Result<void> {
            shared::noteShared(sql, *notes);
            return {};
        };
        commit(*answer, mark, [this] { takeOverWork(); });
    });
}

void TeamSync::takeOverWork()
{
    const QList<StoreId> stores = m_mayFindWork ? m_storesWithRoom() : QList<StoreId>();
    if (stores.isEmpty()) {
        publish();
        return;
    }
    const auto request = [this, stores](const Membership &) {
        return m_outbox.read([&](Sql &sql) -> Result<QJsonObject> {
            const QMap<StoreId, QString> links = TeamStores(sql, m_registry).links();
            QJsonArray uids;
            for (const StoreId store : stores) {
                uids << links.value(store);
            }
            return QJsonObject{{"verb", "take_waiting_work"}, {"stores", uids}};
        });
    };
    // What has been taken over comes by the feed, as it would if this answer were lost.
    m_channel.call(this, request, [this](const Result<TeamAnswer> &answer) {
        m_mayFindWork = answer && answer->body["taken"].toInt() > 0;
        if (m_mayFindWork) {
            m_wantsFeed = m_hasMore = true;
        }
        publish();
    });
}

void TeamSync::publish()
{
    const auto page = std::make_shared<QList<Publication>>();
    const auto request = [this, page](const Membership &membership) {
        return outgoing::nextPage(m_outbox, membership, m_clock.now())
            .map([&](const QList<Publication> &found) {
                *page = found;
                QJsonArray entries;
                for (const Publication &each : found) {
                    entries << each.entry;
                }
                return found.isEmpty() ? QJsonObject()
                                       : QJsonObject{{"verb", "work"}, {"publish", entries}};
            });
    };
    m_channel.call(this, request, [this, page](const Result<TeamAnswer> &answer) {
        if (!answer || page->isEmpty()) {
            end(answer.map([](const TeamAnswer &) {}));
        } else {
            commit(
                *answer,
                [this, page, answer](Sql &sql) { return takeReceipts(sql, *page, *answer); },
                [this] { end({}); });
        }
    });
}

Result<void> TeamSync::takeReceipts(Sql &sql, const QList<Publication> &page,
                                    const TeamAnswer &answer)
{
    const QJsonArray receipts = answer.body["publish"].toArray();
    m_hasMore |= page.size() == outgoing::pageSize;
    for (qsizetype index = 0; index < page.size(); ++index) {
        const Operation &sent = page[index].operation;
        const QJsonValue receipt = receipts.at(index);
        if (receipt["has_news"].toBool()) {
            m_wantsFeed = m_hasMore = true;
        }
        if (receipt["record"].isObject()) {
            merge(sql, answer.asked, {receipt["record"]}, [&](Incoming &incoming) {
                incoming.take(receipt["record"].toObject(), receipt["is_refused"].toBool());
            });
            // A record that could not be taken up has changed nothing, and would come again.
            m_hasMore |= m_journal.operation(sent.id).value_or(sent).version != sent.version;
            continue;
        }
        outgoing::noteAccepted(sql, page[index]);
        if (isBeingTakenBack(sent) && !sent.isCopy) {
            m_hasMore = true;
            std::ignore = m_journal.commitIfUnchanged(afterTakeBackConfirmed(sent, m_clock.now()));
        }
    }
    // What has just become known to the team can now be sent.
    emit m_journal.changed(page.last().operation.store);
    return {};
}

void TeamSync::merge(Sql &sql, const Membership &membership, const QJsonArray &records,
                     const std::function<void(Incoming &)> &take)
{
    Incoming incoming(sql, m_registry, membership.login, m_clock.now());
    // What this desk has saved was there first, and the rules for merging must meet it.
    for (const auto &record : packed::hasAny(sql) ? records : QJsonArray()) {
        const auto [store, order] = incoming.subjectOf(record.toObject());
        std::ignore = m_journal.unpackRowOf(store, order); // A failure fails the transaction.
    }
    membership::whileMerging(sql, [&] { take(incoming); });
    for (const Operation &operation : incoming.overruled()) {
        m_outbox.afterCommit([this, operation] { emit overruled(operation); });
    }
    for (const StoreId store : incoming.changedStores()) {
        emit m_journal.changed(store);
    }
}

/// Unless the desk has left or started over since it asked.
void TeamSync::commit(const TeamAnswer &answer, const Work &work, const std::function<void()> &next)
{
    const auto write = [this, answer, work] {
        return m_outbox.write([&](Sql &sql) -> Result<void> {
            if (!membership::read(sql).value_or(Membership()).isSameAs(answer.asked)) {
                return tl::unexpected(Error{ErrorCode::Overtaken});
            }
            membership::noteSeen(sql, answer.body["seen"].toObject());
            return work(sql);
        });
    };
    m_journal.groupCommit().add<void>(this, write, [this, next](const Result<void> &written) {
        written ? next() : end(written);
    });
}

void TeamSync::end(const Result<void> &result)
{
    m_isRunning = false;
    const bool startsOver = !result && result.error().code == ErrorCode::Overtaken;
    const bool hasMore = std::exchange(m_hasMore, false);
    if (startsOver || (result && hasMore)) {
        m_wantsFeed |= startsOver;
        m_clock.after({}, this, [this] { run(); });
        emit exchanged();
        return;
    }
    m_failures = result ? 0 : m_failures + 1;
    m_problem = result ? QString() : result.error().message;
    if (!result) {
        m_wantsFeed = true;
        m_rest = std::min(schedule::backOff(m_failures, 0.5), longestRest);
        m_waiters += std::exchange(m_nextWaiters, {});
    }
    if (std::exchange(m_runsAgain, false)) {
        runAfter(m_nextWaiters.isEmpty() ? gatheringTime : Duration());
    }
    emit exchanged();
    for (const Waiter &waiter : std::exchange(m_waiters, {})) {
        if (waiter.context) {
            waiter.done(result);
        }
    }
}

} // namespace portal
