#include "core/services/stores/Doctor.h"

#include "core/services/stores/ConnectionCheck.h"
#include "core/session/Session.h"
#include "core/views/TeamOverview.h"

namespace portal {

Doctor::Doctor(Session &session, OpenStore &store) : m_session(session), m_store(store) {}

void Doctor::start()
{
    checkOutbox();
    if (m_session.team().membership()) {
        const Status obstacle = teamObstacleOf(m_session, m_store);
        emit found({"team",
                    m_session.team().problem().isEmpty() && obstacle.tone != Tone::Bad
                        ? Health::Ok
                        : Health::Failed,
                    obstacle.label.isEmpty()
                        ? tr("In step, as %1.").arg(m_session.team().membership()->desk)
                        : (obstacle.label + ' ' + obstacle.explanation).trimmed()});
    }
    if (m_store.profile().paused) {
        emit found({"sending", Health::Warning, tr("Paused. \"resume\" ends that.")});
    }
    m_session.environment().secrets.read(
        keychainEntry(m_store.profile().uid, apiKeyName), this,
        [this](const Result<QString> &entry) { checkKeychain(entry); });
}

void Doctor::checkOutbox()
{
    const Result<OutboxCounts> counts = m_session.outbox().checkIntegrity().and_then(
        [this] { return m_store.operations.counts(); });
    if (!counts) {
        emit found({"outbox", Health::Failed, counts.error().message});
        return;
    }
    emit found({"outbox", counts->inReview > 0 ? Health::Warning : Health::Ok,
                tr("Sound. Unsettled: %1, of which in review: %2.")
                    .arg(counts->total())
                    .arg(counts->inReview)});
}

void Doctor::checkKeychain(const Result<QString> &entry)
{
    QString message = tr("It holds a key for this store.");
    if (!entry) {
        message = entry.error().message;
    } else if (entry->isEmpty()) {
        message = tr("It works, and holds no key for this store.");
    }
    if (!m_session.options().secrets.value(apiKeyName).isEmpty()) {
        message += ' ' + tr("MERCHANT_PORTAL_API_KEY is set, and is used instead.");
    }
    emit found({"keychain", entry ? Health::Ok : Health::Warning, message});

    auto *connection = new ConnectionCheck(*m_store.link, this);
    connect(connection, &ConnectionCheck::found, this, &Doctor::found);
    connect(connection, &ConnectionCheck::finished, this, &Doctor::finished);
    connection->start();
}

} // namespace portal
