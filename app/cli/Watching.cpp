#include "app/cli/Watching.h"

#include "app/cli/Output.h"
#include "core/session/BackgroundWork.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/views/TeamOverview.h"

#include <QTimer>

#include <csignal>

namespace portal::cli {

using namespace std::chrono_literals;

namespace {

volatile std::sig_atomic_t isToldToStop = 0;

QString obstacleOf(Session &session, const OpenStore &store)
{
    const Status team = teamObstacleOf(session, store);
    const LinkStatus link = store.link->status();
    if (!team.label.isEmpty()) {
        return (team.label + ' ' + team.explanation).trimmed();
    }
    if (link.unreachable) {
        return Tr::tr("The store cannot be reached.");
    }
    return link.gate == Gate::FetchingKey ? QString() : toText(link.problem);
}

} // namespace

Result<ExitCode> keepSending(Call &call, const QList<OpenStore *> &stores)
{
    Session &session = call.session;
    QHash<QString, QString> said;
    BackgroundWork work(session, call.options.isSet("all")
                                     ? std::nullopt
                                     : std::optional(stores.first()->profile().id));
    QObject::connect(
        &session.journal(), &Journal::recorded, &work,
        [&](const Operation &operation) {
            if (operation.isSettled() || operation.review) {
                printOperation(
                    call.console, operation,
                    session.registry().byId(operation.store).value_or(StoreProfile()).name);
            }
        },
        Qt::QueuedConnection);

    // What lasts is said once.
    const auto say = [&](const QString &subject, const QString &text) {
        if (std::exchange(said[subject], text) != text) {
            Console::message(subject + ": " + (text.isEmpty() ? Tr::tr("Sending again.") : text));
        }
    };
    QObject::connect(&work, &BackgroundWork::failed, &work, std::bind_front(say, Tr::tr("Outbox")));
    QObject::connect(&work, &BackgroundWork::backupFailed, &work,
                     std::bind_front(say, Tr::tr("Backup")));

    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, &loop, [&] {
        for (const OpenStore *store : stores) {
            say(store->profile().name, obstacleOf(session, *store));
        }
        if (isToldToStop) {
            loop.quit();
        }
    });
    for (const int signal : {SIGINT, SIGTERM}) {
        std::ignore = std::signal(signal, [](int) { isToldToStop = 1; });
    }
    ticker.start(200ms);

    work.sendForTeam();
    work.start();
    Console::message(
        session.team().me().role >= Role::Manager
            ? Tr::tr("Sending this desk's work and the team's waiting work, until stopped.")
            : Tr::tr("Sending this desk's work, until stopped."));
    loop.exec();
    return ExitCode::Done;
}

} // namespace portal::cli
