#include "core/session/Unpacker.h"

#include "core/outbox/Journal.h"
#include "core/session/DataFolder.h"
#include "core/storage/Schemas.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace portal {

Unpacker::Unpacker(Database &outbox, const QString &dataDir) : m_outbox(outbox), m_dataDir(dataDir)
{}

void Unpacker::check()
{
    const auto hasWork = [](Sql &sql) -> Result<bool> { return packed::hasAny(sql); };
    if (m_isRunning || !m_outbox.read(hasWork).value_or(false)) {
        return;
    }
    m_isRunning = true;
    const auto answer = m_thread.answerTo(this, [this](const Result<void> &unpacked) {
        if (!unpacked) {
            emit failed(unpacked.error());
        }
        QTimer::singleShot(unpacked ? 0s : 10s, this, [this] { m_isRunning = false; });
    });
    m_thread.post([this, answer] { answer(unpack()); });
}

Result<void> Unpacker::unpack() const
{
    return Database::open(DataFolder{m_dataDir}.outbox(), outboxSchema())
        .and_then([this](const std::unique_ptr<Database> &outbox) {
            SystemClock clock;
            return Journal(*outbox, clock, {}).unpackAll([this] { return !m_isEnding; });
        });
}

} // namespace portal
