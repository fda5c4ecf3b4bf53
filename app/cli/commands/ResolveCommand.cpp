#include "app/cli/Approval.h"
#include "app/cli/Output.h"
#include "app/cli/Sender.h"
#include "app/cli/Team.h"
#include "core/services/outbox/BulkResolve.h"
#include "core/services/outbox/OutboxService.h"
#include "core/session/OpenStore.h"
#include "core/text/OperationText.h"

namespace portal::cli {
namespace {

Result<QList<Operation>> resolveOne(Call &call, const QString &key, Decision decision)
{
    OutboxService outbox(call.session, call.store());
    return ownOperation(call, key)
        .and_then([&](const Operation &stored) {
            const Confirmation question = outbox.confirmation(stored, decision);
            const bool asks = decision == Decision::Send && canResolve(stored, decision)
                              && sendingNeedsAsking(stored);
            return (asks ? getApproval(call, question) : Consent{question, Consent::How::Commanded})
                .and_then([&](const Consent &consent) {
                    return outbox.resolve(stored, decision, consent, call.options.value("note"));
                });
        })
        .map([&](const Operation &decided) {
            if ((decision == Decision::NotDone && decided.wasEverInDoubt())
                || (decision == Decision::Done && !paymentIdsText(decided.storeIds).isEmpty())) {
                Console::message(outbox.confirmation(decided, decision).warnings.join('\n'));
            }
            return QList{decided};
        });
}

Result<QList<Operation>> chosenOperations(Call &call, const QStringList &keys)
{
    OutboxService outbox(call.session, call.store());
    if (!keys.isEmpty()) {
        return mapAll(keys, [&](const QString &key) { return ownOperation(call, key); });
    }
    return choiceOf<Review>(call.options.value("every"), "--every").and_then([&](Review review) {
        return outbox.unsettled().map([&](QList<Operation> operations) {
            operations.removeIf(
                [&](const Operation &each) { return each.review != review || each.isCopy; });
            return operations;
        });
    });
}

/// Lists them, narrowed by --shown-as.
Result<QList<Operation>> showChoice(Call &call, const QList<Operation> &operations)
{
    const QString wanted = call.options.value("shown-as");
    if (call.options.isSet("shown-as") && wanted != nameOf(Decision::Done)
        && wanted != nameOf(Decision::NotDone)) {
        return wrongUsage(Tr::tr("--shown-as is done or not-done."));
    }
    QList<Operation> chosen;
    Table table{
        {Tr::tr("OPERATION"), Tr::tr("CUSTOMER"), Tr::tr("AMOUNT"), Tr::tr("ORDER"), Tr::tr("KEY")},
        {},
        {2}};
    for (const Undecided &row : BulkResolve(call.session, call.store()).withEvidence(operations)) {
        if (wanted.isEmpty() || row.storeShowsDone == (wanted == nameOf(Decision::Done))) {
            chosen << row.operation;
            table.rows << row.cells + QStringList{row.operation.key};
        }
    }
    if (!chosen.isEmpty() && !call.options.isSet("yes")) {
        Console::message(toText(table));
    }
    return chosen;
}

Result<QList<Operation>> resolveMany(Call &call, const QStringList &keys, Decision decision)
{
    const Result<QList<Operation>> chosen =
        chosenOperations(call, keys).and_then([&](const QList<Operation> &all) {
            return showChoice(call, all);
        });
    if (!chosen || chosen->isEmpty()) {
        return chosen;
    }
    BulkResolve together(call.session, call.store());
    return together.confirmation(*chosen, decision)
        .and_then([&](const Confirmation &question) { return getApproval(call, question); })
        .and_then([&](const Consent &consent) {
            return together.resolve(*chosen, decision, consent, call.options.value("note"));
        });
}

Result<ExitCode> sendOrPrint(Call &call, const QList<Operation> &decided, bool sends,
                             Duration timeout)
{
    if (decided.isEmpty()) {
        Console::message(Tr::tr("No operation matches. \"sync\" updates what --shown-as goes by."));
    } else if (sends) {
        return decided.size() == 1 ? sendAndReport(call, decided.first(), timeout)
                                   : sendAndReportOn(call, decided, timeout);
    }
    releaseClaims(call);
    for (const Operation &operation : decided) {
        printOperation(call.console, operation, call.store().profile().name);
    }
    return ExitCode::Done;
}

Result<ExitCode> resolve(Call &call)
{
    QStringList keys = call.arguments;
    const Result<Decision> decision = choiceOf<Decision>(keys.takeLast(), Tr::tr("The decision"));
    if (!decision) {
        return failureOf(decision);
    }
    const Result<Duration> timeout = timeoutOf(call);
    if (!timeout) {
        return failureOf(timeout);
    }
    if (keys.isEmpty() != call.options.isSet("every")) {
        return wrongUsage(Tr::tr("Give either keys or --every, then the decision."));
    }
    if (!call.options.isSet("note")) {
        return wrongUsage(Tr::tr("Add --note, and say what you checked."));
    }
    keys.removeDuplicates();
    return (keys.size() == 1 && !call.options.isSet("shown-as")
                ? resolveOne(call, keys.first(), *decision)
                : resolveMany(call, keys, *decision))
        .and_then([&](const QList<Operation> &decided) {
            return sendOrPrint(call, decided,
                               *decision == Decision::Send && !call.options.isSet("no-send"),
                               *timeout);
        });
}

} // namespace

Command resolveCommand()
{
    return {"resolve",
            {"[KEY...]", "send|done|not-done"},
            Tr::tr("Decide on operations that are unknown or in review."),
            {{"note", Tr::tr("What you checked. Required."), "TEXT"},
             {"every", Tr::tr("In place of keys: all in this review, such as restored."), "REVIEW"},
             {"shown-as", Tr::tr("Only those that the store shows so, as of the last sync."),
              "done|not-done"},
             yesOption(),
             {"no-send", Tr::tr("With \"send\": only record the decision.")},
             timeoutOption()},
            resolve};
}

} // namespace portal::cli
