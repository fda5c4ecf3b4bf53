#include "app/platform/Keychain.h"
#include "core/services/actions/ActionService.h"
#include "core/services/outbox/OutboxService.h"
#include "core/text/Language.h"
#include "core/text/TypedInput.h"
#include "tests/bench/Figures.h"
#include "tests/support/Consents.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/RowList.h"

#include <QApplication>
#include <QJsonArray>
#include <QScrollBar>

using namespace portal;
using namespace portal::bench;
using namespace std::chrono_literals;

namespace {

/// Calls back once the list has been painted with orders in it.
class FirstPaint final : public QObject
{
public:
    FirstPaint(ui::RowList &list, std::function<void()> done)
        : m_list(list), m_done(std::move(done))
    {
        list.viewport()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (m_done && event->type() == QEvent::Paint && !m_list.rows().isEmpty()) {
            QTimer::singleShot(0, this, std::exchange(m_done, nullptr));
        }
        return false;
    }

private:
    ui::RowList &m_list;
    std::function<void()> m_done;
};

void wait(Duration period)
{
    QEventLoop loop;
    QTimer::singleShot(period, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

template<typename Job>
bool isSo(SessionThread &session, const Job &job)
{
    QEventLoop loop;
    session.ask(StoreId(1), &loop, job,
                [&](const Result<bool> &answer) { loop.exit(answer.value() ? 1 : 0); });
    return loop.exec() == 1;
}

bool isSyncing(SessionThread &session)
{
    return isSo(session, [](Session &open, OpenStore &) {
        return overviewsOf(open).map(
            [](const QList<Overview> &stores) { return stores.first().copy.isSyncing; });
    });
}

/// From asking until the outbox shows it as settled.
double timeRefund(SessionThread &session, const QString &id)
{
    return timed([&] {
        isSo(session, [id](Session &open, OpenStore &store) {
            ActionService ask(open, store);
            return test::saveWithYes(
                       ask, ask.propose(Action::Refund, typedOrderId(id, {}).value()).value())
                .map([](const Saved &) { return true; });
        });
        while (!isSo(session, [](Session &open, OpenStore &store) {
            return OutboxService(open, store).unsettled().map(&QList<Operation>::isEmpty);
        })) {
            wait(1ms);
        }
    });
}

/// Scrolls without a pause through a first sync, refunding an order now and then.
void workThroughSync(SessionThread &session, ui::RowList &list, QStringList orderIds)
{
    StallMeter stalls;
    stalls.start();
    QTimer scrolling;
    QObject::connect(&scrolling, &QTimer::timeout, &list, [&list] {
        list.verticalScrollBar()->setValue(list.verticalScrollBar()->value() + list.height());
    });
    scrolling.start(33ms);

    const qsizetype half = orderIds.size() / 2;
    QList<double> during;
    while (isSyncing(session)) {
        if (during.size() < half) {
            during << timeRefund(session, orderIds.takeFirst());
        }
        wait(1s);
    }
    const double stall = stalls.longest();
    QList<double> after;
    for (const QString &id : orderIds.mid(0, half)) {
        after << timeRefund(session, id);
        wait(100ms);
    }
    print({{"peak_mb", peakMegabytes()},
           {"stall_ms", stall},
           {"scrolled_to", list.rows().first().title.section(' ', 0, 0)},
           {"refunds_during", during.size()},
           {"refund_during_ms", QJsonArray{percentile(during, 50), percentile(during, 100)}},
           {"refund_after_ms", QJsonArray{percentile(after, 50), percentile(after, 100)}}});
}

} // namespace

/// Starts as app/gui does, on the data folder argv[1], and prints a line when its list is painted.
/// Given order ids as well, it stays for the sync.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    setUpLanguage(Surface::Window);
    const QStringList arguments = QApplication::arguments();
    Keychain keychain;
    SessionThread session(SessionOptions::forThisUser(arguments.value(1), {}), keychain);
    theme::apply(theme::currentScheme());
    ui::MainWindow window(session);
    ui::RowList &list = *window.findChild<ui::RowList *>("orderList");
    const FirstPaint firstPaint(list, [&] {
        print({});
        if (arguments.size() > 2) {
            workThroughSync(session, list, arguments.mid(2));
        }
        QApplication::quit();
    });
    window.launch();
    return QApplication::exec();
}
