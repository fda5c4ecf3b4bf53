#pragma once

#include <QPointer>
#include <QThread>

#include <functional>

namespace portal {

/// Runs jobs on a thread of its own, in the order of posting. The thread starts with the first.
class WorkerThread final
{
public:
    explicit WorkerThread(const QString &name)
    {
        m_thread.setObjectName(name);
        m_there.moveToThread(&m_thread);
    }

    /// Waits for every job that has been posted.
    ~WorkerThread()
    {
        if (hasStarted()) {
            post([this] { m_thread.quit(); });
            m_thread.wait();
        }
    }

    Q_DISABLE_COPY_MOVE(WorkerThread)

    bool hasStarted() const { return m_thread.isRunning(); }

    void post(std::function<void()> job)
    {
        m_thread.start();
        QMetaObject::invokeMethod(&m_there, std::move(job));
    }

    /// Wraps `done` for a job to call. It then runs on the owner's thread, unless `context` is
    /// gone.
    template<typename Done>
    auto answerTo(QObject *context, const Done &done)
    {
        return [this, context = QPointer(context), done](const auto &result) {
            // The pointer is looked at only on the thread that may delete its object.
            QMetaObject::invokeMethod(&m_here, [context, done, result] {
                if (context) {
                    done(result);
                }
            });
        };
    }

private:
    QThread m_thread;
    QObject m_here;
    QObject m_there;
};

} // namespace portal
