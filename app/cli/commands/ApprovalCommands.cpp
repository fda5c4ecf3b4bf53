#include "app/cli/Approval.h"
#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Team.h"
#include "core/services/outbox/OutboxService.h"
#include "core/services/team/ApprovalService.h"
#include "core/services/team/HandOver.h"
#include "core/services/team/TeamService.h"
#include "core/session/Session.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "core/text/TallyText.h"

namespace portal::cli {

namespace {

Result<ExitCode> printCurrent(Call &call, const QList<Operation> &operations)
{
    OutboxService outbox(call.session, call.store());
    return mapAll(operations, [&](const Operation &each) { return outbox.operation(each.key); })
        .map([&](const QList<Operation> &current) {
            const QString &store = call.store().profile().name;
            current.size() == 1 ? printOperation(call.console, current.first(), store)
                                : printOperations(call.console, current, store);
            return ExitCode::Done;
        });
}

Result<ExitCode> listApprovals(Call &call)
{
    return requireTeam(call.session)
        .and_then([&] { return ApprovalService::waiting(call.session); })
        .map([&](const QList<ApprovalRequest> &requests) {
            Table table{{Tr::tr("ASKED"), Tr::tr("BY"), Tr::tr("STORE"), Tr::tr("WHAT"),
                         Tr::tr("AMOUNT"), Tr::tr("REASON"), Tr::tr("KEY")},
                        {},
                        {4}};
            for (const ApprovalRequest &request : requests) {
                const Operation &first = request.first;
                const QString store =
                    call.session.registry().byId(first.store).value_or(StoreProfile()).name;
                QJsonObject json = toJson(first, store);
                json["operations"] = request.count;
                call.console.json(json);
                table.rows.append({timeText(first.askedAt), askerText(first), store,
                                   titleOf(request), toText(request.sums), reasonText(first.reason),
                                   first.key});
            }
            call.console.table(table);
            if (requests.isEmpty()) {
                Console::message(Tr::tr("Nothing is waiting for approval."));
            }
            return ExitCode::Done;
        });
}

Result<ExitCode> approve(Call &call)
{
    ApprovalService approvals(call.session, call.store());
    return approvals.question(call.arguments[0])
        .and_then([&](const ApprovalQuestion &shown) -> Result<ExitCode> {
            if (!shown.whyNot.isEmpty()) {
                return failure(ErrorCode::Refused, shown.whyNot);
            }
            return getApproval(call, shown.approving)
                .and_then([&](const Consent &consent) {
                    return await<void>([&](QObject *context, const Callback<void> &done) {
                        approvals.approve(shown, consent, context, done);
                    });
                })
                .and_then([&] {
                    Console::message(Tr::tr("Approved. It goes out with the next send from %1, or "
                                            "from an unattended sender.")
                                         .arg(shown.operations.first().desk));
                    return printCurrent(call, shown.operations);
                });
        });
}

Result<ExitCode> decline(Call &call)
{
    ApprovalService approvals(call.session, call.store());
    return approvals.question(call.arguments[0]).and_then([&](const ApprovalQuestion &shown) {
        return await<void>([&](QObject *context, const Callback<void> &done) {
                   approvals.decline(shown, call.options.value("note"), context, done);
               })
            .and_then([&] { return printCurrent(call, shown.operations); });
    });
}

Result<ExitCode> takeOverNamed(Call &call)
{
    OutboxService outbox(call.session, call.store());
    return mapAll(call.arguments, [&](const QString &key) { return outbox.operation(key); })
        .and_then([&](const QList<Operation> &operations) {
            return HandOver(call.session, call.store())
                .confirmation(operations)
                .and_then([&](const Confirmation &question) { return getApproval(call, question); })
                .and_then([&](const Consent &) { return takeOver(call, operations); })
                .and_then([&](const QList<Operation> &own) { return printCurrent(call, own); });
        });
}

} // namespace

QList<Command> approvalCommands()
{
    return {
        {"approvals",
         {},
         Tr::tr("List what waits for a manager's approval."),
         {},
         listApprovals,
         false},
        {"approve",
         {"KEY"},
         Tr::tr("Approve a colleague's request, with the rest of its batch."),
         {yesOption()},
         approve},
        {"decline",
         {"KEY"},
         Tr::tr("Decline it."),
         {{"note", Tr::tr("Why. Required."), "TEXT"}, yesOption()},
         decline},
        {"take-over",
         {"KEY..."},
         Tr::tr("Bring operations from a silent desk to this one."),
         {yesOption()},
         takeOverNamed},
    };
}

} // namespace portal::cli
