#include "tests/support/Backlog.h"

#include "core/services/actions/ActionService.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "tests/support/Consents.h"
#include "tests/support/Fakes.h"

namespace portal::test {

QStringList saveBacklog(const Cli &cli, int count)
{
    if (const CliResult synced = cli.run({"sync"}); synced.exitCode != 0) {
        qFatal("Could not sync: %s", qPrintable(synced.messages));
    }
    SystemEnvironment system(missingKeychain());
    const auto session = Session::open({cli.dataDir(), "clerk"}, system.environment).value();
    OpenStore &store = *session->selectedStore().value();
    ActionService ask(*session, store);
    const FoundOrders found = store.orders.find({.limit = 2 * count}).value();

    QStringList ids;
    const Result<void> saved = session->outbox().write([&](Sql &) -> Result<void> {
        for (const auto &[order, cursor] : found.hits) {
            if (ids.size() < count && order.stage == OrderStage::Open
                && order.cardCharged->minor > 0) {
                std::ignore =
                    saveWithYes(ask, ask.propose(Action::Refund, order.id).value()).value();
                ids << order.id.text();
            }
        }
        return {};
    });
    if (!saved || ids.size() != count) {
        qFatal("Could not save %d refunds", count);
    }
    return ids;
}

} // namespace portal::test
