#pragma once

#include "core/storage/WorkerThread.h"
#include "core/team/DatabaseAddress.h"
#include "core/team/TeamServer.h"

namespace portal {

class PostgresConnection;

/// A team's PostgreSQL database, reached from a thread of its own.
class PostgresServer final : public TeamServer
{
    Q_OBJECT

public:
    PostgresServer(const DatabaseAddress &address, const QString &password);
    ~PostgresServer() override;

    /// A TeamConnector.
    static std::unique_ptr<TeamServer> connectTo(const QString &addressJson,
                                                 const QString &password);
    /// What makes a team in an empty database, with whoever runs it as the first admin.
    static QByteArray creationScript();

    void call(const QJsonObject &request, QObject *context,
              const Callback<QJsonObject> &done) override;
    void createTeam(QObject *context, const Callback<void> &done);

private:
    Result<void> open();

    std::unique_ptr<PostgresConnection> m_connection; ///< touched only on the thread
    WorkerThread m_thread{"team"};
};

} // namespace portal
