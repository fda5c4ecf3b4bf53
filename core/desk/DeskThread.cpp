#include "core/desk/DeskThread.h"

#include "core/desk/BackgroundWork.h"
#include "core/desk/Desk.h"
#include "core/desk/LookUpOrders.h"
#include "core/desk/SystemEnvironment.h"

namespace portal {

struct DeskThread::Parts
{
    explicit Parts(const DeskOptions &options) : desk(Desk::open(options, system.environment)) {}

    SystemEnvironment system;
    Result<std::unique_ptr<Desk>> desk;
    std::unique_ptr<BackgroundWork> work;
    QObject requests; ///< owns what is in flight for the window, and so ends it first
};

DeskThread::DeskThread(const DeskOptions &options)
{
    m_thread.post([this, options] {
        m_parts = std::make_unique<Parts>(options);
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
    post([this, store, order,
          answer = m_thread.answerTo(context, done)](const Result<Desk *> &desk) {
        const Result<OpenStore *> open = desk.and_then([&](Desk *it) { return it->store(store); });
        if (open) {
            LookUpOrders(**desk, **open).refresh(order, &m_parts->requests, answer);
        } else {
            answer(Result<void>(failureOf(open)));
        }
    });
}

void DeskThread::sync(StoreId store)
{
    const auto start = [](Desk &, OpenStore &open) -> Result<void> {
        open.sync.start();
        return {};
    };
    ask(store, this, start, [this](const Result<void> &started) {
        if (!started) {
            emit failed(started.error().message);
        }
    });
}

Result<OpenStore *> DeskThread::openStore(Desk &desk, StoreId store)
{
    return desk.store(store);
}

void DeskThread::post(const std::function<void(const Result<Desk *> &)> &job)
{
    m_thread.post([this, job] {
        job(m_parts->desk.map([](const std::unique_ptr<Desk> &desk) { return desk.get(); }));
    });
}

} // namespace portal
