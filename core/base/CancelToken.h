#pragma once

#include <QObject>

#include <memory>

namespace portal {

/// Owns the context of timers and requests. Cancelling it, renewing it or destroying it means that
/// none of their callbacks will run.
class CancelToken final
{
public:
    /// Cancels what was under way, and gives the context for what follows.
    QObject *renew()
    {
        m_context = std::make_unique<QObject>();
        return context();
    }
    void cancel() { m_context.reset(); }

    bool isActive() const { return m_context != nullptr; }
    QObject *context() const { return m_context.get(); }

private:
    std::unique_ptr<QObject> m_context;
};

} // namespace portal
