#pragma once

#include "core/base/Clock.h"
#include "core/base/Permit.h"

#include <QPointer>

namespace portal {

/// Limits how many requests one process has in flight to one store, and decides whose turn it is:
/// first what has asked by whenFree(), such as a person's read, then new attempts, then a sync.
class RequestSlots final : public QObject
{
    Q_OBJECT

public:
    using Task = std::function<void(const Permit &)>;
    static constexpr int count = 6;

    explicit RequestSlots(Clock &clock) : m_clock(clock) {}

    /// While the store is unreachable, one request at a time is enough to find out when it is back.
    void setProbing(bool isProbing) { m_isProbing = isProbing; }

    int free() const;
    /// Takes a slot at once. The caller has checked free().
    Permit take();

    // These run `task` later, unless `context` is gone by then.
    void whenFree(QObject *context, const Task &task);
    void whenFreeForPage(QObject *context, const Task &task);

signals:
    void freed();

private:
    struct Waiter
    {
        QPointer<QObject> context;
        Task task;
    };

    void serveSoon();
    void serve();
    Permit takeForPage();

    Clock &m_clock;
    bool m_isProbing = false;
    int m_taken = 0;
    int m_takenByPages = 0;
    QList<Waiter> m_waitingReads;
    QList<Waiter> m_waitingPages;
};

} // namespace portal
