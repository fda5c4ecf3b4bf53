#pragma once

#include "core/base/Result.h"

#include <QMap>

namespace portal {

/// Where a team's database is and who logs in, as libpq's parameters. It never has a password.
class DatabaseAddress final
{
public:
    struct Typed;

    /// Takes a URL or a connection string. Beyond this computer, it requires TLS with a verified
    /// host name.
    static Result<Typed> parse(const QString &text);
    static DatabaseAddress fromJson(const QString &json);

    QString toJson() const;
    /// "db.example.com:5432/shop".
    QString toText() const;
    /// What parse() would take for it.
    QString toUrl() const;
    const QMap<QString, QString> &parameters() const { return m_parameters; }

private:
    QMap<QString, QString> m_parameters;
};

struct DatabaseAddress::Typed
{
    DatabaseAddress address;
    QString password; ///< if the text had one
};

} // namespace portal
