#pragma once

#include "core/http/NetworkTransport.h"
#include "core/stores/Environment.h"

#include <QRandomGenerator>

namespace portal {

/// The real clock and network, for the thread that makes it.
struct SystemEnvironment
{
    explicit SystemEnvironment(SecretStore &keychain)
        : environment{clock, [] { return QRandomGenerator::global()->generateDouble(); }, transport,
                      keychain}
    {}

    SystemClock clock;
    NetworkTransport transport;
    Environment environment;
};

} // namespace portal
