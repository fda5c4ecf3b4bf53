#pragma once

#include "tests/support/Cli.h"
#include "tests/support/Postgres.h"

#include <QJsonObject>

#include <list>

namespace portal::test {

/// A team of real command lines on a real database. Its admin is "boss".
class Office final
{
public:
    /// `connectStore` adds the store to a desk, and gives it its key.
    Office(Postgres &postgres, const std::function<void(Cli &)> &connectStore);
    Office(Postgres &postgres, const Sandbox &sandbox);

    Cli &boss() { return m_desks.front(); }
    /// A desk with the store and no team.
    Cli &newDesk();
    /// `rights` are the options of "team add-member".
    Cli &hire(const QString &login, const QStringList &rights = {"--role", "clerk"});
    void addMember(const QString &login, const QStringList &rights);
    CliResult join(Cli &desk, const QString &login, const QString &how = "join");
    std::list<Cli> &desks() { return m_desks; }

private:
    Postgres &m_postgres;
    std::function<void(Cli &)> m_connectStore;
    std::list<Cli> m_desks;
};

/// Every operation that a desk knows, by key.
QMap<QString, QJsonObject> recordOf(const Cli &desk);
/// Ends the test unless the command exits with 0.
CliResult mustRun(const Cli &desk, const QStringList &arguments, const QByteArray &input = {});

} // namespace portal::test
