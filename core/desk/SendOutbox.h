#pragma once

#include "core/domain/Result.h"
#include "core/domain/Time.h"

#include <QObject>

namespace portal {

class Desk;
class Dispatcher;
struct OpenStore;

/// Sends one store's outbox until nothing more can be sent or time runs out.
class SendOutbox final : public QObject
{
    Q_OBJECT

public:
    /// `onlyKey`, unless empty, leaves every other operation alone.
    SendOutbox(Desk &desk, OpenStore &store, const QString &onlyKey = {});

    /// Fails where there is no key to send with.
    void checkKey(const Callback<void> &done);

    /// `done` is told what held the whole store back, if anything did. Work that is left
    /// unsettled is no error: the outbox shows it.
    void start(Duration timeout, const Callback<QString> &done);

signals:
    void progressed();

private:
    void finishIfNothingIsLeft();
    bool hasOnlyHeldWork();
    QString obstacleText();
    void finish(const Result<void> &result);

    Desk &m_desk;
    OpenStore &m_store;
    QString m_onlyKey;
    Dispatcher *m_dispatcher;
    Instant m_deadline;
    Callback<QString> m_done;
};

} // namespace portal
