#include "tests/support/Storm.h"

#include "tests/support/System.h"

#include <QTest>

namespace portal::test {

using namespace std::chrono_literals;

Storm::Storm(Office &office, Postgres &postgres) : m_postgres(postgres)
{
    for (const Cli &desk : office.desks()) {
        m_senders.push_back({&desk});
    }
}

void Storm::rage()
{
    for (Sender &sender : m_senders) {
        if (!sender.process || sender.process->state() == QProcess::NotRunning) {
            sender = {sender.desk, sender.desk->start({"send", "--watch", "--json"})};
        } else if (sender.stoppedUntil && sender.stoppedUntil->hasExpired()) {
            setFrozen(*sender.process, false);
            sender.stoppedUntil.reset();
        }
    }
    QTest::qWait(int(m_dice.between(200, 900)));

    Sender &victim = m_senders[size_t(m_dice.between(0, qint64(m_senders.size()) - 1))];
    const double roll = m_dice.fraction();
    if (roll < 0.55) {
        ++m_harms["desks killed"];
        victim.process->kill();
    } else if (roll < 0.7) {
        ++m_harms["desks stopped"];
        if (!victim.stoppedUntil) {
            setFrozen(*victim.process, true);
        }
        // Now and then for so long that its work is taken over.
        victim.stoppedUntil = QDeadlineTimer(m_dice.chance(0.3) ? 20s : 1s);
    } else if (roll < 0.9) {
        ++m_harms["times all connections cut"];
        m_postgres.cutConnections();
    } else {
        ++m_harms["times PostgreSQL killed"];
        m_postgres.kill();
        m_postgres.start();
    }
}

void Storm::end()
{
    for (const Sender &sender : m_senders) {
        sender.process->kill();
        sender.process->waitForFinished();
    }
}

QString Storm::summary() const
{
    QStringList parts;
    for (const auto &[harm, count] : m_harms.asKeyValueRange()) {
        parts << QString("%1 %2").arg(count).arg(harm);
    }
    return parts.join(", ");
}

bool settleAll(Office &office, const std::function<QString(const QJsonObject &)> &decide)
{
    // A request that was killed on its way out is looked for, for two minutes.
    for (const QDeadlineTimer deadline(15min); !deadline.hasExpired();) {
        std::vector<std::unique_ptr<QProcess>> senders;
        for (const Cli &desk : office.desks()) {
            senders.push_back(desk.start({"send", "--timeout", "20"}));
        }
        for (const std::unique_ptr<QProcess> &sender : senders) {
            std::ignore = Cli::finish(*sender);
        }
        bool isLeft = false;
        for (const QJsonObject &operation : recordOf(office.boss())) {
            isLeft = isLeft || operation["settled_at"].isNull() || operation["payout"] == "pending";
            if (!operation["review"].isNull()) {
                std::ignore =
                    office.boss().run({"resolve", operation["key"].toString(), decide(operation),
                                       "--note", "Checked", "--yes", "--no-send"});
            }
        }
        if (!isLeft) {
            return true;
        }
    }
    return false;
}

} // namespace portal::test
