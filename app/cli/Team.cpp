#include "app/cli/Team.h"

#include "core/services/outbox/OutboxService.h"
#include "core/services/team/HandOver.h"
#include "core/session/Session.h"

namespace portal::cli {

Result<void> catchUp(Session &session)
{
    if (!session.team().membership()) {
        return {};
    }
    return await<void>([&](QObject *context, const Callback<void> &done) {
        session.team().sync().catchUp(context, done);
    });
}

Result<Operation> afterCatchingUp(Call &call, const Operation &operation)
{
    if (call.session.team().state() == TeamState::Online) {
        std::ignore = catchUp(call.session); // The command's last step says so if it fails.
    }
    return OutboxService(call.session, call.store()).current(operation);
}

Result<QList<Operation>> takeOver(Call &call, const QList<Operation> &operations)
{
    OutboxService outbox(call.session, call.store());
    return await<void>([&](QObject *context, const Callback<void> &done) {
               HandOver(call.session, call.store()).takeOver(operations, context, done);
           })
        .and_then([&] {
            return mapAll(operations, [&](const Operation &each) {
                return each.isCopy ? outbox.operation(each.key) : each;
            });
        });
}

Result<Operation> ownOperation(Call &call, const QString &key)
{
    return OutboxService(call.session, call.store())
        .operation(key)
        .and_then([&](const Operation &found) { return takeOver(call, {found}); })
        .map([](const QList<Operation> &own) { return own.first(); });
}

} // namespace portal::cli
