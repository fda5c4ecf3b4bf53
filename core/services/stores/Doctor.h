#pragma once

#include "core/services/stores/Finding.h"

namespace portal {

/// Checks what a store needs in order to work. It only ever reads from the store.
class Doctor final : public QObject
{
    Q_OBJECT

public:
    Doctor(Session &session, OpenStore &store);

    void start();

signals:
    void found(const portal::Finding &finding);
    void finished();

private:
    void checkOutbox();
    void checkKeychain(const Result<QString> &entry);

    Session &m_session;
    OpenStore &m_store;
};

} // namespace portal
