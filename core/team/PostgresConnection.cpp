#include "core/team/PostgresConnection.h"

#include "core/team/TeamErrors.h"

#include <libpq-fe.h>

namespace portal {

namespace {

using PostgresResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// A claim must be on disk before it is relied on, whatever the server's own setting is.
constexpr const char *sessionSetup =
    "SET default_transaction_isolation = 'read committed'; LISTEN portal; "
    "SELECT set_config('synchronous_commit', 'on', false) WHERE "
    "current_setting('synchronous_commit') <> 'remote_apply'";

QMap<QString, QString> withDefaults(const QMap<QString, QString> &given)
{
    QMap<QString, QString> parameters{{"application_name", "merchant-portal"},
                                      {"connect_timeout", "3"},
                                      {"keepalives_idle", "30"},
                                      {"tcp_user_timeout", "10000"},
                                      {"target_session_attrs", "read-write"}};
    parameters.insert(given);
    parameters["client_encoding"] = "UTF8";
    return parameters;
}

} // namespace

PostgresConnection::PostgresConnection(const DatabaseAddress &address, const QString &password)
    : m_address(address), m_password(password)
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &PostgresConnection::drop);
    connect(&m_readable, &QSocketNotifier::activated, this, &PostgresConnection::pump);
    connect(&m_writable, &QSocketNotifier::activated, this, &PostgresConnection::pump);
}

PostgresConnection::~PostgresConnection()
{
    m_readable.setSocket(-1);
    m_writable.setSocket(-1);
    PQfinish(m_connection);
}

Result<void> PostgresConnection::open()
{
    QMap<QString, QString> parameters = withDefaults(m_address.parameters());
    parameters["password"] = m_password;
    QByteArrayList texts;
    std::vector<const char *> names;
    std::vector<const char *> values;
    for (const auto &[name, value] : parameters.asKeyValueRange()) {
        names.push_back(texts.emplaceBack(name.toUtf8()).constData());
        values.push_back(texts.emplaceBack(value.toUtf8()).constData());
    }
    names.push_back(nullptr);
    values.push_back(nullptr);

    m_connection = PQconnectdbParams(names.data(), values.data(), 0);
    PQsetNoticeProcessor(
        m_connection, [](void *, const char *) {}, nullptr);
    if (PQstatus(m_connection) != CONNECTION_OK
        || PQresultStatus(PostgresResult(PQexec(m_connection, sessionSetup), PQclear).get())
               != PGRES_TUPLES_OK) {
        const Error error = errorOfConnecting(QString::fromUtf8(PQerrorMessage(m_connection)),
                                              PQconnectionNeedsPassword(m_connection) != 0);
        PQfinish(std::exchange(m_connection, nullptr));
        return tl::unexpected(error);
    }
    PQsetnonblocking(m_connection, 1);
    m_readable.setSocket(PQsocket(m_connection));
    m_writable.setSocket(PQsocket(m_connection));
    m_readable.setEnabled(true);
    return {};
}

QByteArray PostgresConnection::runAtOnce(const QByteArray &script)
{
    const PostgresResult result(PQexec(m_connection, script.constData()), PQclear);
    return PQntuples(result.get()) > 0 ? QByteArray(PQgetvalue(result.get(), 0, 0)) : QByteArray();
}

QString PostgresConnection::verifierFor(const QString &password, const QString &login)
{
    const std::unique_ptr<char, decltype(&PQfreemem)> verifier(
        PQencryptPasswordConn(m_connection, qUtf8Printable(password), qUtf8Printable(login),
                              "scram-sha-256"),
        PQfreemem);
    return QString::fromUtf8(verifier.get());
}

void PostgresConnection::run(const QByteArray &sql, const std::optional<QByteArray> &parameter,
                             Duration patience, const Callback<QByteArray> &done)
{
    m_done = done;
    m_result = {};
    m_deadline.start(patience);
    const char *value = parameter ? parameter->constData() : nullptr;
    const int isSent = parameter ? PQsendQueryParams(m_connection, sql.constData(), 1, nullptr,
                                                     &value, nullptr, nullptr, 0)
                                 : PQsendQuery(m_connection, sql.constData());
    isSent ? pump() : drop();
}

void PostgresConnection::pump()
{
    const int unsent = PQconsumeInput(m_connection) ? PQflush(m_connection) : -1;
    if (unsent < 0) {
        drop();
        return;
    }
    m_writable.setEnabled(unsent > 0);
    takeResults();
    bool isNotified = false;
    while (PGnotify *notification = PQnotifies(m_connection)) {
        isNotified |= notification->be_pid != PQbackendPID(m_connection);
        PQfreemem(notification);
    }
    if (isNotified) {
        emit notified();
    }
}

/// The answer waits for the end of the results, since only then has the transaction committed.
void PostgresConnection::takeResults()
{
    while (m_done && !PQisBusy(m_connection)) {
        const PostgresResult result(PQgetResult(m_connection), PQclear);
        const auto field = [&](int code) {
            return QString::fromUtf8(PQresultErrorField(result.get(), code));
        };
        if (!result) {
            m_deadline.stop();
            std::exchange(m_done, nullptr)(m_result);
        } else if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
            m_result = tl::unexpected(errorOfStatement(field(PG_DIAG_SQLSTATE),
                                                       field(PG_DIAG_MESSAGE_PRIMARY),
                                                       field(PG_DIAG_MESSAGE_DETAIL)));
        } else if (PQntuples(result.get()) > 0) {
            m_result = QByteArray(PQgetvalue(result.get(), 0, 0));
        }
    }
}

void PostgresConnection::drop()
{
    m_deadline.stop();
    m_readable.setSocket(-1);
    m_writable.setSocket(-1);
    PQfinish(std::exchange(m_connection, nullptr));
    if (m_done) {
        std::exchange(m_done, nullptr)(tl::unexpected(errorOfLostConnection()));
    } else {
        emit dropped();
    }
}

} // namespace portal
