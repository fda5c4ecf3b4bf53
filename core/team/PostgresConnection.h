#pragma once

#include "core/base/Result.h"
#include "core/base/Time.h"
#include "core/team/DatabaseAddress.h"

#include <QSocketNotifier>
#include <QTimer>

struct pg_conn;

namespace portal {

/// libpq, on the event loop of the thread that made it. Connecting blocks.
class PostgresConnection final : public QObject
{
    Q_OBJECT

public:
    PostgresConnection(const DatabaseAddress &address, const QString &password);
    ~PostgresConnection() override;

    bool isOpen() const { return m_connection; }
    Result<void> open();
    /// Blocks, and gives the first value of the last result; empty if there is none, or it fails.
    QByteArray runAtOnce(const QByteArray &script);
    /// What the server stores in place of a password. The connection must be open.
    QString verifierFor(const QString &password, const QString &login);
    /// One at a time, and only while it is open. Without a `parameter`, `sql` can be a whole
    /// script. It gives the first value of the last result.
    void run(const QByteArray &sql, const std::optional<QByteArray> &parameter, Duration patience,
             const Callback<QByteArray> &done);

signals:
    void notified();
    void dropped();

private:
    void pump();
    void takeResults();
    void drop();

    DatabaseAddress m_address;
    QString m_password;
    pg_conn *m_connection = nullptr;
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    QTimer m_deadline;
    Callback<QByteArray> m_done;
    Result<QByteArray> m_result;
};

} // namespace portal
