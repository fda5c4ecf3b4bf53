#include "core/session/SessionLog.h"

#include "core/session/OpenStore.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace portal {
namespace {

/// A store chooses its request ids and error codes, and could put anything in them.
QString ifIdentifier(const QString &text)
{
    static const QRegularExpression identifier(R"(\A[A-Za-z0-9_-]{1,64}\z)");
    return identifier.match(text).hasMatch() ? text : "(left out)";
}

QString subjectOf(StoreId store)
{
    return QString("store %1").arg(qint64(store));
}

} // namespace

SessionLog::SessionLog(const QString &dataDir, const Clock &clock)
    : m_file(fileIn(dataDir)), m_clock(clock)
{}

LogFile SessionLog::fileIn(const QString &dataDir)
{
    return LogFile(QDir(dataDir).absoluteFilePath("portal.log"));
}

void SessionLog::noteStart()
{
    m_file.append(m_clock.now(),
                  QString("started: Merchant Portal %1, Qt %2, %3")
                      .arg(PORTAL_VERSION, qVersion(), QSysInfo::prettyProductName()));
}

void SessionLog::noteRestore(const std::optional<Instant> &takenAt, qint64 unsettled)
{
    m_file.append(m_clock.now(), QString("restored: a backup of %1, with %2 unsettled")
                                     .arg(takenAt ? toIsoText(*takenAt) : "unknown age")
                                     .arg(unsettled));
}

void SessionLog::noteStep(const Operation &operation, const Event &event)
{
    QStringList facts{nameOf(event.kind), "now " + nameOf(operation.state)};
    if (operation.outcome) {
        facts << nameOf(*operation.outcome);
    }
    if (operation.review) {
        facts << "review " + nameOf(*operation.review);
    }
    if (event.attempt) {
        facts << QString("attempt %1").arg(*event.attempt);
    }
    if (event.evidence.httpStatus) {
        facts << QString("HTTP %1").arg(*event.evidence.httpStatus);
    }
    if (!event.evidence.requestId.isEmpty()) {
        facts << "request " + ifIdentifier(event.evidence.requestId);
    }
    if (!operation.problem.code.isEmpty() && event.kind != EventKind::Sent) {
        facts << "cause " + ifIdentifier(operation.problem.code);
    }
    m_file.append(m_clock.now(), QString("%1, operation %2 (%3): %4")
                                     .arg(subjectOf(operation.store), QString::number(operation.id),
                                          nameOf(operation.action), facts.join(", ")));
}

void SessionLog::noteBatch(BatchId batch, EventKind event)
{
    m_file.append(m_clock.now(), QString("batch %1: %2").arg(qint64(batch)).arg(nameOf(event)));
}

void SessionLog::noteFailure(const Error &error)
{
    // Only these quote nothing but a path and the system's own words.
    const bool isOfTheDisk = error.code == ErrorCode::Disk || error.code == ErrorCode::NewerFormat
                             || error.code == ErrorCode::DamagedFile;
    noteChange("failed", isOfTheDisk ? error.message : QString("error %1").arg(int(error.code)));
}

void SessionLog::noteTeam(TeamState state)
{
    noteChange("team", nameOf(state));
}

void SessionLog::follow(OpenStore &store)
{
    const QString subject = subjectOf(store.profile().id);
    m_states[subject] = nameOf(Gate::Open);
    connect(store.link.get(), &StoreLink::statusChanged, this, [this, subject, &store] {
        const LinkStatus status = store.link->status();
        noteChange(subject, status.unreachable ? "unreachable" : nameOf(status.gate));
    });
    connect(&store.sync, &OrderSync::finished, this,
            [this, subject](const SyncSummary &summary, const std::optional<Error> &error) {
                noteChange(subject + ", sync",
                           error ? "stopped short"
                                 : QString("complete, %1 skipped").arg(summary.skipped));
                if (error && error->code != ErrorCode::StoreUnavailable) {
                    noteFailure(*error);
                }
            });
}

void SessionLog::noteChange(const QString &subject, const QString &state)
{
    if (std::exchange(m_states[subject], state) != state) {
        m_file.append(m_clock.now(), subject + ": " + state);
    }
}

} // namespace portal
