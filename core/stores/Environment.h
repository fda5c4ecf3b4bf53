#pragma once

#include "core/backends/Backends.h"
#include "core/base/Clock.h"
#include "core/domain/operation/Step.h"
#include "core/stores/SecretStore.h"
#include "core/text/Advice.h"

namespace portal {

/// Everything outside the data folder that core depends on. Tests put their own in its place.
struct Environment
{
    Clock &clock;
    RandomSource random;
    Transport &transport;
    SecretStore &secrets;
    std::function<Result<std::unique_ptr<Backend>>(const StoreProfile &)> backendFor = makeBackend;
    Surface surface = Surface::CommandLine;

    Moment moment() const { return {clock.now(), random()}; }
};

} // namespace portal
