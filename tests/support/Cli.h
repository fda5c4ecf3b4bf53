#pragma once

#include "tests/support/Sandbox.h"

#include <QTemporaryDir>

namespace portal::test {

struct CliResult
{
    int exitCode = -1;
    QString output;
    QString messages;

    /// The lines of a --json run.
    QList<QJsonObject> objects() const;
    QJsonValue operator[](const QString &field) const { return objects().value(0).value(field); }

    /// "queued", "succeeded placed" or "unknown order_changed", for the first line.
    QString standing() const;
};

/// The real merchant-portal-cli, on a data folder of its own and with no keychain.
class Cli final
{
public:
    Cli();

    /// With `sandbox` added as the store "shop", and its key in the environment.
    explicit Cli(const Sandbox &sandbox);

    /// Gives that store its tenant, and puts the token in the environment.
    void addStorefront(const Sandbox &sandbox);

    QString dataDir() const { return m_folder.filePath("data"); }

    CliResult run(const QStringList &arguments, const QByteArray &input = {}) const;
    CliResult json(const QStringList &arguments) const
    {
        return run(arguments + QStringList{"--json"});
    }

    std::unique_ptr<QProcess> start(const QStringList &arguments,
                                    const QByteArray &input = {}) const;
    static CliResult finish(QProcess &process);

    /// The state after each line of an operation's history, as "queued sending succeeded".
    QString states(const QString &key) const;

    QProcessEnvironment environment;

private:
    QTemporaryDir m_folder;
};

} // namespace portal::test
