#pragma once

#include "core/base/Result.h"
#include "core/base/Time.h"

#include <QObject>

namespace portal {

class Session;
class Dispatcher;
struct OpenStore;

/// Sends one store's outbox until nothing more can be sent or time runs out.
class SendService final : public QObject
{
    Q_OBJECT

public:
    /// `onlyKey`, unless empty, leaves every other operation alone.
    SendService(Session &session, OpenStore &store, const QString &onlyKey = {});

    /// Fails where there is no key to send with.
    void checkKey(const Callback<void> &done);

    /// `done` is told what held the whole store back, if anything did. Work that is left
    /// unsettled is no error: the outbox shows it.
    void start(Duration timeout, const Callback<QString> &done);

    /// Lets go of the claims that are no longer needed. The next run goes on with any that are
    /// left.
    void releaseClaims(const std::function<void()> &done);

signals:
    void progressed();

private:
    void finishIfNothingIsLeft();
    /// Runs `done` when the function that this gives is called, or after a few seconds.
    std::function<void()> withPatience(const std::function<void()> &done);
    bool hasOnlyHeldWork();
    QString obstacleText();
    void finish(const Result<void> &result);

    Session &m_session;
    OpenStore &m_store;
    QString m_onlyKey;
    Dispatcher *m_dispatcher;
    Instant m_deadline;
    Callback<QString> m_done;
};

} // namespace portal
