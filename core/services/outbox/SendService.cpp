#include "core/services/outbox/SendService.h"

#include "core/outbox/Dispatcher.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/views/TeamOverview.h"

namespace portal {

SendService::SendService(Session &session, OpenStore &store, const QString &onlyKey)
    : m_session(session),
      m_store(store),
      m_onlyKey(onlyKey),
      m_dispatcher(new Dispatcher(session.outbox(), session.journal(), *store.link, session.team(),
                                  store.lastSeen, session.environment(), onlyKey, this))
{
    connect(m_dispatcher, &Dispatcher::idle, this, &SendService::finishIfNothingIsLeft);
    connect(m_dispatcher, &Dispatcher::failed, this,
            [this](const Error &error) { finish(tl::unexpected(error)); });
    connect(&session.journal(), &Journal::changed, this, &SendService::progressed,
            Qt::QueuedConnection);
}

void SendService::checkKey(const Callback<void> &done)
{
    m_store.link->whenKeyKnown(this, done);
}

void SendService::start(Duration timeout, const Callback<QString> &done)
{
    Clock &clock = m_session.environment().clock;
    m_done = done;
    m_deadline = clock.now() + timeout;
    clock.after(timeout, this, [this] { finish({}); });
    m_session.team().sync().start();
    m_dispatcher->start();
    m_store.releaser.start();
}

void SendService::releaseClaims(const std::function<void()> &done)
{
    m_store.releaser.runOnce(this, withPatience(done));
}

std::function<void()> SendService::withPatience(const std::function<void()> &done)
{
    constexpr Duration patience = std::chrono::seconds(5);
    auto once = [pending = std::make_shared<std::function<void()>>(done)] {
        if (*pending) {
            std::exchange(*pending, nullptr)();
        }
    };
    m_session.environment().clock.after(patience, this, once);
    return once;
}

void SendService::finishIfNothingIsLeft()
{
    const Result<bool> hasWork = m_store.operations.hasWorkInHand(m_onlyKey);
    if (!hasWork || !*hasWork) {
        finish(hasWork.map([](bool) {}));
        return;
    }
    if (hasOnlyHeldWork()) {
        const SecretFault fault = *m_store.link->faultOfHeldActions();
        finish(fault.isRefused ? Result<void>() : tl::unexpected(fault.toError()));
        return;
    }
    const LinkStatus status = m_store.link->status();
    const bool opensInTime =
        status.gate == Gate::FetchingKey
        || (status.gate == Gate::Waiting && m_store.profile().waitUntil < m_deadline);
    if (status.gate == Gate::NoKey) {
        finish(failure(ErrorCode::NoCredential, toText(status.problem)));
    } else if ((status.gate != Gate::Open && !opensInTime)
               || teamObstacleOf(m_session, m_store).tone == Tone::Bad) {
        finish({});
    }
}

QString SendService::obstacleText()
{
    if (const Status team = teamObstacleOf(m_session, m_store); !team.label.isEmpty()) {
        return team.label;
    }
    const Message problem = m_store.link->status().problem;
    return toText(problem.isEmpty() && hasOnlyHeldWork()
                      ? m_store.link->faultOfHeldActions()->problem.message
                      : problem);
}

bool SendService::hasOnlyHeldWork()
{
    const QList<Action> held = m_store.link->heldActions();
    return !held.isEmpty() && !m_store.operations.hasWorkInHand(m_onlyKey, held).value_or(true);
}

void SendService::finish(const Result<void> &result)
{
    const Callback<QString> done = std::exchange(m_done, nullptr);
    if (!done) {
        return;
    }
    m_dispatcher->stop();
    const auto report = [this, done, result] {
        done(result.map([this] {
            const bool isHeld = m_store.operations.hasWorkInHand(m_onlyKey).value_or(false);
            return isHeld ? obstacleText() : QString();
        }));
    };
    const std::function<void()> goOn = withPatience([this, report] { releaseClaims(report); });
    if (m_onlyKey.isEmpty()) {
        m_store.watcher.runOnce(this, goOn);
    } else {
        m_store.watcher.whenIdle(this, goOn);
    }
}

} // namespace portal
