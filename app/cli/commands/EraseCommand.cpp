#include "app/cli/Approval.h"
#include "app/cli/Output.h"
#include "core/services/erasure/ErasureService.h"

namespace portal::cli {
namespace {

Result<ExitCode> eraseCustomer(Call &call)
{
    ErasureService erasing(call.session);
    const Result<ErasurePlan> plan = erasing.plan(call.arguments[0]);
    const Result<Consent> consent = plan.and_then(
        [&](const ErasurePlan &shown) { return getApproval(call, shown.confirmation); });
    if (!consent) {
        return failureOf(consent);
    }
    return await<void>([&](QObject *context, const Callback<void> &done) {
               erasing.share(*plan, *consent, context, done);
           })
        .and_then([&] { return erasing.carryOut(*plan, *consent); })
        .map([&](const Status &status) {
            call.console.json({{"orders", plan->erasure.orderCount()},
                               {"at", toIsoText(plan->erasure.at)},
                               {"by", plan->erasure.actor},
                               {"remains", status.explanation}});
            call.console.text(status.label + ".\n" + status.explanation);
            return ExitCode::Done;
        });
}

} // namespace

Command eraseCommand()
{
    return {"erase",
            {"EMAIL"},
            Tr::tr("Remove a customer's personal details, in every store."),
            {yesOption()},
            eraseCustomer,
            false};
}

} // namespace portal::cli
