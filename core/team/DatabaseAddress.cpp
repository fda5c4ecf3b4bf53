#include "core/team/DatabaseAddress.h"

#include "core/base/Text.h"

#include <QDir>
#include <QHostAddress>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

#include <libpq-fe.h>

namespace portal {

namespace {

bool isOnThisComputer(const QString &host)
{
    return host.compare("localhost", Qt::CaseInsensitive) == 0 || QHostAddress(host).isLoopback()
           || QDir::isAbsolutePath(host);
}

/// libpq's own complaint is left out, since it can quote the password.
std::optional<QMap<QString, QString>> parametersIn(const QString &text)
{
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(qUtf8Printable(text), nullptr), PQconninfoFree);
    if (!options) {
        return std::nullopt;
    }
    QMap<QString, QString> parameters;
    for (const PQconninfoOption *option = options.get(); option->keyword; ++option) {
        if (option->val) {
            parameters[option->keyword] = QString::fromUtf8(option->val);
        }
    }
    return parameters;
}

} // namespace

Result<DatabaseAddress::Typed> DatabaseAddress::parse(const QString &text)
{
    constexpr qsizetype longest = 4000;
    QMap<QString, QString> parameters =
        parametersIn(text.trimmed().left(longest)).value_or(QMap<QString, QString>());
    if (text.size() > longest || parameters.value("host").isEmpty()
        || parameters.value("user").isEmpty()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("Write the database's address with your login and its host, as in "
                              "postgresql://anna@db.example.com/portal."));
    }
    if (parameters.contains("service") || parameters.contains("sslpassword")) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("The address cannot have \"service\" or \"sslpassword\". Write it "
                              "out in full, and use a key file that needs no password."));
    }

    const QStringList hosts =
        parameters["host"].split(',') + parameters.value("hostaddr").split(',', Qt::SkipEmptyParts);
    if (!std::ranges::all_of(hosts, isOnThisComputer)) {
        if (parameters.value("sslmode", "verify-full") != "verify-full") {
            return failure(ErrorCode::InvalidInput,
                           Tr::tr("A database on another computer needs TLS with a verified host "
                                  "name. Leave sslmode out, or write sslmode=verify-full."));
        }
        parameters["sslmode"] = "verify-full";
        parameters["gssencmode"] = "disable"; // It would take the place of TLS.
    }
    // The next program may start in another folder.
    for (const char *name : {"sslrootcert", "sslcert", "sslkey", "sslcrl", "passfile"}) {
        if (const QString path = parameters.value(name); !path.isEmpty() && path != "system") {
            parameters[name] = QDir().absoluteFilePath(path);
        }
    }
    Typed typed{.password = parameters.take("password")};
    typed.address.m_parameters = parameters;
    return typed;
}

DatabaseAddress DatabaseAddress::fromJson(const QString &json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    DatabaseAddress address;
    for (const QString &name : object.keys()) {
        address.m_parameters[name] = object[name].toString();
    }
    return address;
}

QString DatabaseAddress::toJson() const
{
    QJsonObject object;
    for (const auto &[name, value] : m_parameters.asKeyValueRange()) {
        object[name] = value;
    }
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QString DatabaseAddress::toText() const
{
    const QString port = m_parameters.value("port");
    return m_parameters["host"] + (port.isEmpty() ? "" : ':' + port) + '/'
           + m_parameters.value("dbname", m_parameters["user"]);
}

QString DatabaseAddress::toUrl() const
{
    QMap<QString, QString> rest = m_parameters;
    const auto encoded = [](const QString &text) {
        return QString::fromLatin1(QUrl::toPercentEncoding(text));
    };
    QString url = "postgresql://" + encoded(rest.take("user")) + '@';
    if (!rest["host"].contains(QRegularExpression("[,:/]"))) {
        url += rest.take("host");
        url += rest.contains("port") ? ':' + rest.take("port") : QString();
    }
    url += '/' + encoded(rest.take("dbname"));
    QChar separator = '?';
    for (const auto &[name, value] : rest.asKeyValueRange()) {
        url += std::exchange(separator, '&') + name + '=' + encoded(value);
    }
    return url;
}

} // namespace portal
