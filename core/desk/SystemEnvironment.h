#pragma once

#include "core/http/NetworkTransport.h"
#include "core/stores/Environment.h"
#include "core/stores/Keychain.h"

#include <QRandomGenerator>

namespace portal {

/// The real clock, network and keychain, for the thread that makes it.
struct SystemEnvironment
{
    SystemClock clock;
    NetworkTransport transport;
    Keychain keychain;
    Environment environment{clock, [] { return QRandomGenerator::global()->generateDouble(); },
                            transport, keychain};
};

} // namespace portal
