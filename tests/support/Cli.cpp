#include "tests/support/Cli.h"

#include <QJsonDocument>

namespace portal::test {

QList<QJsonObject> CliResult::objects() const
{
    QList<QJsonObject> objects;
    for (const QString &line : output.split('\n', Qt::SkipEmptyParts)) {
        const QJsonDocument document = QJsonDocument::fromJson(line.toUtf8());
        if (!document.isObject()) {
            qFatal("Not a JSON object: %s", qPrintable(line));
        }
        objects.append(document.object());
    }
    return objects;
}

QString CliResult::standing() const
{
    const CliResult &self = *this;
    return QStringList{self["state"].toString(), self["outcome"].toString(),
                       self["review"].toString()}
        .join(' ')
        .simplified();
}

Cli::Cli() : environment(QProcessEnvironment::systemEnvironment())
{
    // A developer's own key and keychain must stay out of reach.
    environment.remove("MERCHANT_PORTAL_API_KEY");
    environment.remove("MERCHANT_PORTAL_STOREFRONT_TOKEN");
    environment.remove("MERCHANT_PORTAL_TEAM_PASSWORD");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_folder.filePath("no-bus"));
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    environment.insert("USER", "clerk");
}

Cli::Cli(const Sandbox &sandbox) : Cli()
{
    environment.insert("MERCHANT_PORTAL_API_KEY", sandbox.apiKey());
    if (const CliResult added = run({"store", "add", "shop", "--url", sandbox.url()});
        added.exitCode != 0) {
        qFatal("Could not add the store: %s", qPrintable(added.messages));
    }
}

void Cli::addStorefront(const Sandbox &sandbox)
{
    environment.insert("MERCHANT_PORTAL_STOREFRONT_TOKEN", sandbox.token());
    if (const CliResult edited = run({"store", "edit", "--tenant", sandbox.tenant()});
        edited.exitCode != 0) {
        qFatal("Could not add the tenant: %s", qPrintable(edited.messages));
    }
}

CliResult Cli::run(const QStringList &arguments, const QByteArray &input) const
{
    return finish(*start(arguments, input));
}

std::unique_ptr<QProcess> Cli::start(const QStringList &arguments, const QByteArray &input) const
{
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->start(programPath("merchant-portal-cli"),
                   QStringList{"--data-dir", dataDir()} + arguments);
    process->write(input);
    process->closeWriteChannel();
    return process;
}

CliResult Cli::finish(QProcess &process)
{
    constexpr int patienceMs = 90'000;
    process.waitForFinished(patienceMs);
    const bool hasExited =
        process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString Cli::states(const QString &key) const
{
    QStringList states;
    for (const QJsonObject &entry : json({"history", key}).objects()) {
        states << entry["state"].toString();
    }
    return states.join(' ');
}

} // namespace portal::test
