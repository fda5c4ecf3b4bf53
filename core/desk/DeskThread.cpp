#include "core/desk/DeskThread.h"

#include "core/desk/BackgroundWork.h"
#include "core/desk/Desk.h"
#include "core/desk/LookUpOrders.h"
#include "core/desk/SystemEnvironment.h"

namespace portal {

struct DeskThread::Parts
{
    Parts(const DeskOptions &options, SecretStore *secrets)
        : system(secrets), desk(Desk::open(options, system.environment))
    {
        system.environment.surface = Surface::Window;
        DeskLog log(options.dataDir, system.clock);
        log.noteStart();
        if (!desk) {
            log.noteFailure(desk.error());
        }
    }

    SystemEnvironment system;
    Result<std::unique_ptr<Desk>> desk;
    std::unique_ptr<BackgroundWork> work;
    QObject requests; ///< owns what is in flight for the window, and so ends it first
};

DeskThread::DeskThread(const DeskOptions &options, SecretStore *secrets)
    : m_dataDir(options.dataDir)
{
    m_thread.post([this, options, secrets] {
        m_parts = std::make_unique<Parts>(options, secrets);
        if (!m_parts->desk) {
            return; // Every job is answered with the reason.
        }
        m_parts->work = std::make_unique<BackgroundWork>(**m_parts->desk);
        const BackgroundWork *work = m_parts->work.get();
        connect(work, &BackgroundWork::connectionChanged, this, &DeskThread::connectionChanged);
        connect(work, &BackgroundWork::syncProgressed, this, &DeskThread::syncProgressed);
        connect(work, &BackgroundWork::outboxChanged, this, &DeskThread::outboxChanged);
        connect(work, &BackgroundWork::ordersChanged, this, &DeskThread::ordersChanged);
        connect(work, &BackgroundWork::failed, this, &DeskThread::failed);
        m_parts->work->start();
    });
}

DeskThread::~DeskThread()
{
    // Queued behind every job, so that a save that was asked for is still made.
    m_thread.post([this] { m_parts.reset(); });
}

void DeskThread::refreshOrder(StoreId store, const OrderId &order, QObject *context,
                              const Callback<void> &done)
{
    const auto read = [store, order](Desk &desk, QObject *owner, const Callback<void> &answer) {
        if (const Result<OpenStore *> open = desk.store(store)) {
            LookUpOrders(desk, **open).refresh(order, owner, answer);
        } else {
            answer(failureOf(open));
        }
    };
    start<void>(context, read, done);
}

void DeskThread::readLog(QObject *context, const Callback<QString> &done)
{
    m_thread.post([file = DeskLog::fileIn(m_dataDir), answer = m_thread.answerTo(context, done)] {
        answer(file.tail());
    });
}

QString DeskThread::logPath() const
{
    return DeskLog::fileIn(m_dataDir).path();
}

void DeskThread::sync(StoreId store)
{
    const auto begin = [](Desk &, OpenStore &open) -> Result<void> {
        open.sync.start();
        return {};
    };
    ask(store, this, begin, [this](const Result<void> &started) {
        if (!started) {
            emit failed(started.error().message);
        }
    });
}

Result<OpenStore *> DeskThread::openStore(Desk &desk, StoreId store)
{
    return desk.store(store);
}

QObject *DeskThread::requests()
{
    return &m_parts->requests;
}

void DeskThread::post(const std::function<void(const Result<Desk *> &)> &job)
{
    m_thread.post([this, job] {
        job(m_parts->desk.map([](const std::unique_ptr<Desk> &desk) { return desk.get(); }));
    });
}

} // namespace portal
