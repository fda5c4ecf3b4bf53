#include "app/cli/Asking.h"

#include "app/cli/Approval.h"
#include "app/cli/Output.h"
#include "app/cli/Sender.h"
#include "app/cli/Team.h"
#include "core/services/orders/OrderService.h"
#include "core/session/OpenStore.h"

namespace portal::cli {
namespace {

Result<void> requireSecretUnlessOnlySaving(Call &call, Action action)
{
    if (call.options.isSet("no-send")) {
        return {};
    }
    return requireSecret(call, action).map_error([](const Error &error) {
        return Error{error.code, Tr::tr("%1 Nothing was saved.").arg(error.message)};
    });
}

Result<Saved> save(Call &call, const Proposal &proposal)
{
    const QString reason = call.options.value("reason");
    const QString note = call.options.value("note");
    if (!proposal.remark.isEmpty()) {
        Console::message(proposal.remark);
    }
    if (proposal.existing) {
        return ActionService::replay(proposal, reason, note).map([&](const Saved &saved) {
            if (call.options.isSet("reason") || call.options.isSet("note")) {
                Console::message(
                    Tr::tr("It was saved before, and keeps the reason and note it had."));
            }
            return saved;
        });
    }
    return requireSecretUnlessOnlySaving(call, proposal.intent.action)
        .and_then([&] { return getApproval(call, proposal.confirmation); })
        .and_then([&](const Consent &consent) {
            return requireKeyUnlessOnlySaving(call).and_then([&] {
                return ActionService(call.session, call.store())
                    .save(proposal, consent, reason, note);
            });
        });
}

} // namespace

Result<ExitCode> carryOut(Call &call, const std::function<Result<Proposal>()> &propose)
{
    const Result<Duration> timeout = timeoutOf(call);
    if (!timeout) {
        return failureOf(timeout);
    }
    return propose()
        .and_then([&](const Proposal &proposal) { return save(call, proposal); })
        .and_then([&](const Saved &saved) -> Result<ExitCode> {
            const QString &store = call.store().profile().name;
            if (saved.how == Saving::AlreadyDone) {
                printReplay(call.console, saved.operation, store);
                return exitCodeFor(saved.operation);
            }
            if (!call.options.isSet("no-send")) {
                return sendAndReport(call, saved.operation, *timeout);
            }
            return afterCatchingUp(call, saved.operation).map([&](const Operation &operation) {
                printOperation(call.console, operation, store);
                return ExitCode::Done;
            });
        });
}

Result<ExitCode> carryOutOnOrder(Call &call, Action action,
                                 const std::function<Result<Proposal>(const OrderId &)> &propose)
{
    OrderService orders(call.session, call.store());
    const auto proposeAfresh = [&](const OrderId &id) {
        const Result<void> fresh = await<void>([&](QObject *context, const Callback<void> &done) {
            if (concernsReturns(action)) {
                orders.refreshReturns(id, context, done);
            } else {
                orders.refresh(id, context, done);
            }
        });
        return propose(id).map_error([&](const Error &error) { return explainedBy(fresh, error); });
    };
    return carryOut(call, [&] {
        return ActionService(call.session, call.store())
            .rulesFor(action)
            .and_then([&](const ActionRules &) { return orders.resolve(call.arguments[0]); })
            .and_then(proposeAfresh);
    });
}

Result<void> requireSecret(Call &call, Action action)
{
    return await<void>([&](QObject *context, const Callback<void> &done) {
        ActionService(call.session, call.store()).checkCredentials(action, context, done);
    });
}

QCommandLineOption restockOption()
{
    return QCommandLineOption("restock",
                              Tr::tr("Put the refunded items back in stock, where the store can."));
}

QCommandLineOption sequenceOption()
{
    return {"seq", Tr::tr("2 for a deliberate second one, and so on (1)."), "N", "1"};
}

int sequenceOf(const Call &call)
{
    return call.options.value("seq").toInt();
}

} // namespace portal::cli
