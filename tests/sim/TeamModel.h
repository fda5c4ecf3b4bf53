#pragma once

#include "core/team/TeamServer.h"
#include "tests/sim/Run.h"
#include "tests/sim/StoreModel.h"
#include "tests/support/Postgres.h"

#include <set>

namespace portal::sim {

/// A team's real database on the simulation's clock, with the way to it, and the promises that
/// hold between desks.
class TeamModel final
{
public:
    /// Makes the team that every seed starts from.
    static void prepare(test::Postgres &postgres);

    TeamModel(Run &run, test::Postgres &postgres, const StoreModel &store);

    /// Answers at once.
    Result<QJsonObject> serve(int desk, const QJsonObject &request);
    /// `reply` is called once, whatever becomes of the request.
    void carry(int desk, const QJsonObject &request, const Callback<QJsonObject> &reply);

    void partition(int desk, Duration period);
    void takeSnapshot();
    void goBackInTime();

    /// Whether a request under that key may be about to leave.
    bool hasJustAcknowledged(const QString &key) const;
    void noteWanted(int desk, const QString &key) { m_wanted.emplace(key, desk); }
    void noteStep(int desk, const Operation &operation, const Event &event);
    void notePayment(const Payment &payment);
    /// With each desk's operations, and the number of lines in each one's history.
    void checkRecords(const QList<QList<std::pair<Operation, qsizetype>>> &desks);

private:
    Duration travelTime();
    void takeOverJustBefore(int desk, const QJsonObject &request);
    void noteAcknowledgements(int desk, const QJsonObject &request, const QJsonObject &answer);
    QString columnOf(const QString &key, const QString &column);

    Run &m_run;
    test::Postgres &m_postgres;
    const StoreModel &m_store;
    double m_lossRate;
    Duration m_slowestTrip;
    bool m_mayGoBack;
    bool m_hasSnapshot = false;
    bool m_hasGoneBack = false;
    QMap<int, Instant> m_partitionedUntil;
    QMap<QString, Instant> m_acknowledgedAt;
    std::set<std::pair<QString, int>> m_wanted;
    std::set<QString> m_announced;
    std::set<std::pair<QString, int>> m_sendingOthersWork;
    QMap<int, QJsonObject> m_latestRequests;
};

} // namespace portal::sim
