#include "tests/support/Postgres.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QThread>

#include <csignal>
#include <libpq-fe.h>

namespace portal::test {

using namespace std::chrono_literals;

namespace {

QString firstColumnOf(pg_conn *connection, const QString &script)
{
    const std::unique_ptr<PGresult, decltype(&PQclear)> result(
        PQexec(connection, qUtf8Printable(script)), PQclear);
    if (!result || PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
        return "ERROR: "
               + QString::fromUtf8(PQerrorMessage(connection))
                     .section("ERROR:", -1)
                     .section('\n', 0, 0)
                     .trimmed();
    }
    QStringList values;
    for (int row = 0; row < PQntuples(result.get()); ++row) {
        values << QString::fromUtf8(PQgetvalue(result.get(), row, 0));
    }
    return values.join('\n');
}

void requireSuccess(const QString &answer)
{
    if (answer.startsWith("ERROR")) {
        qFatal("%s", qPrintable(answer));
    }
}

QStringList teamTables()
{
    return {"team", "revisions", "members", "desks", "stores", "operations", "history", "log"};
}

} // namespace

Postgres::Postgres(bool syncs)
    : m_syncs(syncs),
      m_port(quint16(qEnvironmentVariableIntValue("PORTAL_TEST_POSTGRES_PORT"))),
      m_isLent(m_port != 0),
      m_superuser(nullptr, PQfinish)
{
    if (m_isLent) {
        startAfresh();
        return;
    }
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    m_port = probe.serverPort();
    probe.close();
    if (QProcess::execute(PORTAL_POSTGRES_SCRIPT, {"init", m_folder.path(), passwordOf("postgres")})
        != 0) {
        qFatal("Could not make a PostgreSQL server. Is Debian's postgresql installed?");
    }
    m_process.setStandardErrorFile(m_folder.filePath("log"), QIODevice::Append);
    start();
    startAfresh();
}

Postgres::~Postgres()
{
    m_superuser.reset();
#ifdef Q_OS_UNIX
    if (m_process.processId() > 0) {
        ::kill(pid_t(m_process.processId()), SIGQUIT);
    }
#endif
    m_process.waitForFinished();
}

QString Postgres::url(const QString &login) const
{
    return QString("postgresql://%1@127.0.0.1:%2/portal").arg(login).arg(m_port);
}

void Postgres::startAfresh()
{
    m_superuser.reset();
    for (const QString &statement :
         QStringList{"DROP DATABASE IF EXISTS portal WITH (FORCE)",
                     "DO $$ DECLARE login text; BEGIN FOR login IN SELECT rolname FROM pg_roles "
                     "WHERE rolname !~ '^(pg_|postgres$)' ORDER BY oid DESC LOOP EXECUTE "
                     "format('DROP ROLE %I', login); END LOOP; END $$",
                     "CREATE ROLE boss LOGIN CREATEROLE PASSWORD '" + passwordOf("boss") + "'",
                     "CREATE DATABASE portal OWNER boss"}) {
        requireSuccess(run("postgres", statement, "postgres"));
    }
}

QString Postgres::run(const QString &login, const QString &script, const QString &database) const
{
    const Connection connection = connectAs(login, database);
    return PQstatus(connection.get()) == CONNECTION_OK ? firstColumnOf(connection.get(), script)
                                                       : "ERROR: no connection";
}

QString Postgres::runAsSuperuser(const QString &script)
{
    if (!m_superuser) {
        m_superuser = connectAs("postgres", "portal");
    }
    return firstColumnOf(m_superuser.get(), script);
}

void Postgres::snapshot(const QString &name)
{
    QString script = "RESET SESSION AUTHORIZATION; CREATE SCHEMA IF NOT EXISTS " + name + ';';
    for (const QString &table : teamTables()) {
        script += QString("CREATE TABLE IF NOT EXISTS %1.%2 (LIKE portal.%2); DELETE FROM %1.%2; "
                          "INSERT INTO %1.%2 TABLE portal.%2;")
                      .arg(name, table);
    }
    requireSuccess(runAsSuperuser(script));
}

void Postgres::goBackTo(const QString &name)
{
    // As a replica, so that no trigger stands in the way.
    QString script = "RESET SESSION AUTHORIZATION; SET LOCAL session_replication_role = replica;";
    for (const QString &table : teamTables()) {
        script +=
            QString(
                "DELETE FROM portal.%2; INSERT INTO portal.%2 OVERRIDING SYSTEM VALUE TABLE %1.%2;")
                .arg(name, table);
    }
    requireSuccess(runAsSuperuser(script));
}

void Postgres::kill()
{
    m_superuser.reset();
    if (m_isLent) {
        run("postgres", "ALTER DATABASE portal ALLOW_CONNECTIONS false", "postgres");
        cutConnections();
    }
    m_process.kill();
    m_process.waitForFinished();
}

/// After a kill, the server refuses to start until its former children have noticed and gone.
void Postgres::start()
{
    if (m_isLent) {
        run("postgres", "ALTER DATABASE portal ALLOW_CONNECTIONS true", "postgres");
        return;
    }
    const QDeadlineTimer deadline(2min);
    while (run("postgres", "SELECT 1", "postgres") != "1"
           || m_process.state() == QProcess::NotRunning) {
        if (deadline.hasExpired()) {
            qFatal("PostgreSQL did not start");
        }
        if (m_process.state() == QProcess::NotRunning) {
            m_process.start(PORTAL_POSTGRES_SCRIPT,
                            {"run", m_folder.path(), QString::number(m_port), "-c",
                             m_syncs ? "fsync=on" : "fsync=off"});
        }
        m_process.waitForFinished(50);
    }
}

void Postgres::cutConnections() const
{
    run("postgres",
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name "
        "= 'merchant-portal'",
        "postgres");
}

Postgres::Connection Postgres::connectAs(const QString &login, const QString &database) const
{
    Connection connection(
        PQconnectdb(qUtf8Printable(
            QString("host=127.0.0.1 port=%1 dbname=%2 user=%3 password=%4 sslmode=disable")
                .arg(m_port)
                .arg(database, login, passwordOf(login)))),
        PQfinish);
    PQsetNoticeProcessor(
        connection.get(), [](void *, const char *) {}, nullptr);
    return connection;
}

} // namespace portal::test
