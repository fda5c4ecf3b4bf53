#pragma once

#include <QProcess>
#include <QTemporaryDir>

struct pg_conn;

namespace portal::test {

/// A PostgreSQL of the test's own, on loopback. A login's password is its name with "-secret".
///
/// A test under Wine cannot run one, and is lent one through PORTAL_TEST_POSTGRES_PORT. Killing
/// that one only shuts everyone out.
class Postgres final
{
public:
    /// A server that need not outlast a power cut is quicker with `syncs` off.
    explicit Postgres(bool syncs = false);
    ~Postgres();
    Q_DISABLE_COPY_MOVE(Postgres)

    static QString passwordOf(const QString &login) { return login + "-secret"; }
    QString url(const QString &login) const;

    /// Replaces the database "portal" by an empty one, owned by "boss", who is no superuser. Every
    /// other login is dropped.
    void startAfresh();

    /// Runs a script on a connection of its own. It gives the first column of the last result, or
    /// "ERROR: " and the message.
    QString run(const QString &login, const QString &script,
                const QString &database = "portal") const;
    /// The same as the superuser, on a connection that stays open.
    QString runAsSuperuser(const QString &script);

    /// Keeps the team's tables under that name, and puts them back, as a restore would.
    void snapshot(const QString &name);
    void goBackTo(const QString &name);

    void kill();
    void start();
    void cutConnections() const;

private:
    using Connection = std::unique_ptr<pg_conn, void (*)(pg_conn *)>;
    Connection connectAs(const QString &login, const QString &database) const;

    QTemporaryDir m_folder;
    QProcess m_process;
    bool m_syncs;
    quint16 m_port;
    bool m_isLent;
    Connection m_superuser;
};

} // namespace portal::test
