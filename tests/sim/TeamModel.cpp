#include "tests/sim/TeamModel.h"

#include "core/team/Membership.h"
#include "core/team/PostgresServer.h"
#include "core/team/TeamErrors.h"
#include "tests/support/Values.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace portal::sim {

using namespace std::chrono_literals;

namespace {

QString summaryOf(const Operation &operation, qsizetype lines)
{
    return QString("%1 %2 %3 at %4, %5 lines")
        .arg(operation.key, test::standing(operation),
             operation.payout ? nameOf(*operation.payout) : QString(), operation.desk)
        .arg(lines);
}

} // namespace

void TeamModel::prepare(test::Postgres &postgres)
{
    const QString failure = postgres.runAsSuperuser(
        "CREATE ROLE desk1; CREATE ROLE desk2; CREATE ROLE desk3;"
        + QString::fromUtf8(PostgresServer::creationScript())
        + "; INSERT INTO members (name, role) VALUES ('desk1', 'admin'), ('desk2', 'admin'), "
          "('desk3', 'admin');"
          "CREATE OR REPLACE FUNCTION clock() RETURNS timestamptz LANGUAGE sql STABLE RETURN "
          "current_setting('simulation.now')::timestamptz; SET synchronous_commit = off");
    if (!failure.isEmpty()) {
        qFatal("%s", qPrintable(failure));
    }
    postgres.snapshot("empty");
}

TeamModel::TeamModel(Run &run, test::Postgres &postgres, const StoreModel &store)
    : m_run(run),
      m_postgres(postgres),
      m_store(store),
      m_lossRate(run.dice.chance(0.4) ? 0 : run.dice.fraction() * 0.2),
      m_slowestTrip(run.dice.oneOf<Duration>({2ms, 50ms, 600ms})),
      m_mayGoBack(run.dice.chance(0.3))
{
    postgres.goBackTo("empty");
}

Result<QJsonObject> TeamModel::serve(int desk, const QJsonObject &request)
{
    const QString answer =
        m_postgres.runAsSuperuser(QString("SET SESSION AUTHORIZATION desk%1; SET simulation.now = "
                                          "'%2'; SELECT portal.call($json$")
                                      .arg(desk)
                                      .arg(toIsoText(m_run.time.now()))
                                  + toCompactJson(request) + "$json$)");
    if (answer.startsWith("ERROR")) {
        m_run.require(QStringList{"ERROR: changed", "ERROR: store_exists"}.contains(answer),
                      "the team's database failed", answer);
        return failure(ErrorCode::Refused, answer);
    }
    const QJsonObject body = QJsonDocument::fromJson(answer.toUtf8()).object();
    noteAcknowledgements(desk, request, body);
    for (const auto &[sign, kind] : {std::pair("\"refusal\": \"busy\"", "order busy in the team"),
                                     {"\"refusal\": \"paid\"", "paid by another desk"},
                                     {"\"is_refused\": true", "publication refused"},
                                     {"\"new_epoch\"", "going back noticed"}}) {
        if (answer.contains(sign)) {
            m_run.note(kind, QString("desk %1").arg(desk));
        }
    }
    if (request["verb"] == "take_over" || body["taken"].toInt() > 0) {
        m_run.note("taken over", QString("desk %1").arg(desk));
    }
    return body;
}

void TeamModel::carry(int desk, const QJsonObject &request, const Callback<QJsonObject> &reply)
{
    const auto isLost = [this, desk] {
        return !m_run.isCalm
               && (m_run.time.now() < m_partitionedUntil.value(desk)
                   || m_run.dice.chance(m_lossRate / 2));
    };
    const auto fail = [this, reply] {
        m_run.after(m_run.dice.oneOf<Duration>({1ms, 1ms, 10s}),
                    [reply] { reply(tl::unexpected(errorOfLostConnection())); });
    };
    m_run.after(travelTime(), [=, this] {
        if (isLost()) {
            fail();
            return;
        }
        takeOverJustBefore(desk, request);
        const Result<QJsonObject> answer = serve(desk, request);
        if (isLost()) {
            m_run.note("team's answer lost");
            fail();
        } else {
            m_run.after(travelTime(), [reply, answer] { reply(answer); });
        }
    });
}

/// Strikes between a desk's decision to send and its asking, which chance alone would seldom hit.
void TeamModel::takeOverJustBefore(int desk, const QJsonObject &request)
{
    m_latestRequests[desk] = request;
    const QJsonValue subjects =
        request.contains("acknowledge") ? request["acknowledge"] : request["claim"];
    if (!m_run.isCalm && subjects.isArray() && m_run.dice.chance(0.1)) {
        const int taker = m_run.dice.oneOf(m_latestRequests.keys());
        QJsonObject taking = m_latestRequests[taker];
        taking.remove("acknowledge");
        taking["verb"] = "take_over";
        taking["operations"] = subjects;
        std::ignore = serve(taker, taking);
    }
}

void TeamModel::noteAcknowledgements(int desk, const QJsonObject &request,
                                     const QJsonObject &answer)
{
    const QJsonArray subjects = request["acknowledge"].toArray();
    for (qsizetype index = 0; index < subjects.size(); ++index) {
        const QString key = subjects[index]["key"].toString();
        m_acknowledgedAt[key] = m_run.time.now();
        if (answer["acknowledge"][index] == QJsonObject()
            && columnOf(key, "(SELECT member FROM portal.desks WHERE id = desk)")
                   != QString("desk%1").arg(desk)) {
            m_sendingOthersWork.emplace(key, desk);
        }
    }
}

QString TeamModel::columnOf(const QString &key, const QString &column)
{
    return m_postgres.runAsSuperuser("RESET SESSION AUTHORIZATION; SELECT " + column
                                     + " FROM portal.operations WHERE key = $key$" + key + "$key$");
}

Duration TeamModel::travelTime()
{
    return m_run.dice.between(1ms, m_run.isCalm ? 2ms : m_slowestTrip);
}

void TeamModel::partition(int desk, Duration period)
{
    m_run.note("partition", QString("desk %1").arg(desk));
    m_partitionedUntil[desk] = m_run.time.now() + period;
}

void TeamModel::takeSnapshot()
{
    if (m_mayGoBack) {
        m_run.note("snapshot");
        m_postgres.snapshot("earlier");
        m_hasSnapshot = true;
    }
}

void TeamModel::goBackInTime()
{
    if (m_hasSnapshot) {
        m_run.note("back in time");
        m_postgres.goBackTo("earlier");
        m_hasGoneBack = true;
    } else {
        takeSnapshot();
    }
}

bool TeamModel::hasJustAcknowledged(const QString &key) const
{
    return m_acknowledgedAt.contains(key) && m_run.time.now() - m_acknowledgedAt[key] < 10s;
}

void TeamModel::noteStep(int desk, const Operation &operation, const Event &event)
{
    m_run.note(nameOf(event.kind) + " > " + test::standing(operation),
               QString("desk %1 %2 %3").arg(desk).arg(operation.key, operation.problem.code));
    m_announced.insert(operation.key);
    if (event.kind == EventKind::Withdrawn) {
        m_wanted.erase({operation.key, desk});
    }
}

/// Until every desk has published again, a database that has gone back can let a second desk pay.
/// docs/reference/guarantees.md names that edge. One desk must still never pay twice.
void TeamModel::notePayment(const Payment &payment)
{
    const QString &key = payment.key;
    m_run.note("payment", QString("desk %1 %2").arg(payment.desk).arg(key));
    m_run.require(m_store.timesPaid(key, m_hasGoneBack ? std::optional(payment.desk) : std::nullopt)
                      == 1,
                  "a key paid twice", key);
    for (const Payment &other : m_store.ledger()) {
        const bool isAnotherWay = other.order == payment.order && !other.wayBack.isEmpty()
                                  && !payment.wayBack.isEmpty() && other.wayBack != payment.wayBack;
        m_run.require(!isAnotherWay || (m_hasGoneBack && other.desk != payment.desk),
                      "an order paid in two ways", key);
    }
    const auto wanted = m_wanted.lower_bound({key, 0});
    m_run.require(wanted != m_wanted.end() && wanted->first == key,
                  "paid although not saved, or taken back", key);

    m_run.require(!m_sendingOthersWork.contains({key, payment.desk}),
                  "paid by a desk that had been taken over", key);
    const QString state = columnOf(key, "document ->> 'state'");
    m_run.require(m_hasGoneBack || QStringList{"sending", "unknown", "succeeded"}.contains(state),
                  "paid while the team's record says that it cannot have been", key);
}

void TeamModel::checkRecords(const QList<QList<std::pair<Operation, qsizetype>>> &desks)
{
    std::optional<QStringList> first;
    for (const auto &operations : desks) {
        QStringList summaries;
        std::set<QString> missing = m_announced;
        for (const auto &[operation, lines] : operations) {
            const QString &key = operation.key;
            // Lines that the database wrote itself are lost when it goes back.
            summaries << summaryOf(operation, m_hasGoneBack ? 0 : lines);
            missing.erase(key);
            const bool isPaid = m_store.timesPaid(key) > 0;
            const bool isCovered = m_store.keepsClaims() && operation.outcome == Outcome::Confirmed;
            m_run.require(operation.isSettled(), "an operation is left unsettled", key);
            m_run.require(!operation.isDone() || isPaid || isCovered, "succeeded with no effect",
                          key);
            m_run.require(operation.outcome || !isPaid, "an effect is missing from the record",
                          key);
        }
        m_run.require(missing.empty(), "a saved operation was lost",
                      missing.empty() ? QString() : *missing.begin());
        summaries.sort();
        first = first.value_or(summaries);
        const auto [theirs, ours] = std::ranges::mismatch(*first, summaries);
        m_run.require(summaries == *first, "the desks disagree",
                      first->value(theirs - first->begin()) + " / "
                          + summaries.value(ours - summaries.begin()));
    }
}

} // namespace portal::sim
