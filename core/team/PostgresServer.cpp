#include "core/team/PostgresServer.h"

#include "core/base/Money.h"
#include "core/base/Text.h"
#include "core/storage/Database.h"
#include "core/team/PostgresConnection.h"

#include <QJsonDocument>

#include <openssl/crypto.h>

namespace portal {

using namespace std::chrono_literals;

namespace {

/// Approving a large batch is one long request.
Duration patienceFor(const QByteArray &request)
{
    constexpr qsizetype bytesPerMillisecond = 100;
    return 10s + Duration(request.size() / bytesPerMillisecond);
}

Result<QJsonObject> answerIn(const QByteArray &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text);
    if (!json.isObject()) {
        return failure(ErrorCode::TeamUnavailable,
                       Tr::tr("The answer of the team's database cannot be read."));
    }
    return json.object();
}

/// Takes a database of that format, or an empty one for 0, to the present format. Empty where there
/// is nothing to do.
QByteArray scriptFrom(int format)
{
    const QStringList formats = Schema::scriptsIn(":/sql/team-formats");
    if (format >= formats.size()) {
        return {};
    }
    return ((formats.mid(format) + Schema::scriptsIn(":/sql/team")).join('\n')
            + QString("COMMENT ON SCHEMA portal IS '%1';").arg(formats.size()))
        .toUtf8();
}

/// Only the login that created the team may. If this fails, the next connection tries again, and
/// all but what the new format adds works meanwhile.
void updateIfOwned(PostgresConnection &connection)
{
    const int format = connection
                           .runAtOnce("SELECT coalesce(obj_description(oid, 'pg_namespace'), '1') "
                                      "FROM pg_namespace WHERE nspname = 'portal' AND "
                                      "pg_get_userbyid(nspowner) = session_user")
                           .toInt();
    if (const QByteArray script = format > 0 ? scriptFrom(format) : QByteArray();
        !script.isEmpty()) {
        connection.runAtOnce("SET LOCAL search_path = portal; SET LOCAL lock_timeout = '5s'; "
                             "LOCK TABLE team IN EXCLUSIVE MODE;"
                             + script);
    }
}

/// A member's new password goes to the server only as a verifier.
QJsonObject withoutPassword(QJsonObject request, PostgresConnection &connection)
{
    QJsonObject member = request.value("member").toObject();
    if (member.contains("password")) {
        const QString password = member.take("password").toString();
        member["verifier"] = connection.verifierFor(password, member["name"].toString());
        request["member"] = member;
    }
    return request;
}

} // namespace

PostgresServer::PostgresServer(const DatabaseAddress &address, const QString &password)
{
    m_thread.post([this, address, password] {
        m_connection = std::make_unique<PostgresConnection>(address, password);
        connect(m_connection.get(), &PostgresConnection::notified, this, &TeamServer::hasNews);
        connect(m_connection.get(), &PostgresConnection::dropped, this, &TeamServer::hasNews);
    });
}

PostgresServer::~PostgresServer()
{
    m_thread.post([this] {
        m_connection.reset();
        // OpenSSL would do this as the thread ends, which Qt does not wait for. It would then
        // race with OpenSSL's own clean-up at the end of the program.
        OPENSSL_thread_stop();
    });
}

std::unique_ptr<TeamServer> PostgresServer::connectTo(const QString &addressJson,
                                                      const QString &password)
{
    return std::make_unique<PostgresServer>(DatabaseAddress::fromJson(addressJson), password);
}

QByteArray PostgresServer::creationScript()
{
    QStringList currencies;
    for (const auto &[code, digits] : currencyDigits().asKeyValueRange()) {
        currencies << QString("('%1', %2)").arg(code).arg(digits);
    }
    return scriptFrom(0) + "INSERT INTO currencies VALUES " + currencies.join(", ").toUtf8();
}

Result<void> PostgresServer::open()
{
    return m_connection->isOpen()
               ? Result<void>()
               : m_connection->open().map([this] { updateIfOwned(*m_connection); });
}

void PostgresServer::call(const QJsonObject &request, QObject *context,
                          const Callback<QJsonObject> &done)
{
    m_thread.post([this, request, answer = m_thread.answerTo(context, done)] {
        if (const Result<void> opened = open(); !opened) {
            answer(Result<QJsonObject>(failureOf(opened)));
            return;
        }
        const QByteArray json =
            QJsonDocument(withoutPassword(request, *m_connection)).toJson(QJsonDocument::Compact);
        m_connection->run(
            "SELECT portal.call($1::jsonb)", json, patienceFor(json),
            [answer](const Result<QByteArray> &reply) { answer(reply.and_then(answerIn)); });
    });
}

void PostgresServer::createTeam(QObject *context, const Callback<void> &done)
{
    m_thread.post([this, answer = m_thread.answerTo(context, done)] {
        if (const Result<void> opened = open(); !opened) {
            answer(opened);
            return;
        }
        m_connection->run(creationScript(), std::nullopt, 1min,
                          [answer](const Result<QByteArray> &reply) {
                              answer(reply.map([](const QByteArray &) {}));
                          });
    });
}

} // namespace portal
