#include "tests/support/Office.h"

#include "tests/support/Sandbox.h"

namespace portal::test {

Office::Office(Postgres &postgres, const std::function<void(Cli &)> &connectStore)
    : m_postgres(postgres), m_connectStore(connectStore)
{
    postgres.startAfresh();
    if (const CliResult created = join(newDesk(), "boss", "create"); created.exitCode != 0) {
        qFatal("Could not create the team: %s", qPrintable(created.messages));
    }
}

Office::Office(Postgres &postgres, const Sandbox &sandbox)
    : Office(postgres, [&sandbox](Cli &desk) {
          desk.environment.insert("MERCHANT_PORTAL_API_KEY", sandbox.apiKey());
          mustRun(desk, {"store", "add", "shop", "--url", sandbox.url()});
          std::ignore = desk.run({"sync"}); // A store may offer no reads.
      })
{}

Cli &Office::newDesk()
{
    m_connectStore(m_desks.emplace_back());
    return m_desks.back();
}

Cli &Office::hire(const QString &login, const QStringList &rights)
{
    addMember(login, rights);
    Cli &desk = newDesk();
    if (const CliResult joined = join(desk, login); joined.exitCode != 0) {
        qFatal("Could not join: %s", qPrintable(joined.messages));
    }
    return desk;
}

void Office::addMember(const QString &login, const QStringList &rights)
{
    mustRun(boss(), QStringList{"team", "add-member", login} + rights,
            Postgres::passwordOf(login).toUtf8() + '\n');
}

CliResult Office::join(Cli &desk, const QString &login, const QString &how)
{
    desk.environment.insert("MERCHANT_PORTAL_TEAM_PASSWORD", Postgres::passwordOf(login));
    return desk.run({"team", how, "--database", m_postgres.url(login)});
}

QMap<QString, QJsonObject> recordOf(const Cli &desk)
{
    QMap<QString, QJsonObject> operations;
    for (const QJsonObject &operation : desk.json({"outbox"}).objects()) {
        operations[operation["key"].toString()] = operation;
    }
    return operations;
}

CliResult mustRun(const Cli &desk, const QStringList &arguments, const QByteArray &input)
{
    CliResult result = desk.run(arguments, input);
    if (result.exitCode != 0) {
        qFatal("%s ended with %d: %s%s", qPrintable(arguments.join(' ')), result.exitCode,
               qPrintable(result.messages), qPrintable(result.output));
    }
    return result;
}

} // namespace portal::test
