#pragma once

#include "core/base/Clock.h"
#include "core/domain/operation/Step.h"
#include "core/http/Transport.h"
#include "core/stores/SecretStore.h"

namespace portal {

/// Everything outside the data folder that core depends on. Tests put their own in its place.
struct Environment
{
    Clock &clock;
    RandomSource random;
    Transport &transport;
    SecretStore &secrets;

    Moment moment() const { return {clock.now(), random()}; }
};

} // namespace portal
