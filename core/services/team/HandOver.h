#pragma once

#include "core/views/Confirmation.h"

namespace portal {

class Session;
struct OpenStore;

/// Brings operations from another desk to this one, which alone can then send or change them.
class HandOver final
{
public:
    HandOver(Session &session, OpenStore &store) : m_session(session), m_store(store) {}

    Result<Confirmation> confirmation(const QList<Operation> &operations);
    /// All of them, or none. Those that this desk has already are left as they are.
    void takeOver(const QList<Operation> &operations, QObject *context, const Callback<void> &done);

private:
    Result<void> check(const QList<Operation> &operations);

    Session &m_session;
    OpenStore &m_store;
};

} // namespace portal
