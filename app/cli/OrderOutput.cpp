#include "app/cli/OrderOutput.h"

#include "core/base/Clock.h"
#include "core/services/orders/OrderService.h"
#include "core/views/Overview.h"

namespace portal::cli {

void tellFreshness(Call &call)
{
    if (const Result<CopyStatus> copy = OrderService(call.session, call.store()).copyStatus()) {
        QString line = Tr::tr("Local copy: %1.").arg(toText(*copy, SystemClock().now()));
        if (!copy->asOf() && copy->readsOffered) {
            line += ' ' + Tr::tr("Run \"merchant-portal-cli sync\".");
        }
        Console::message(line);
    }
}

} // namespace portal::cli
