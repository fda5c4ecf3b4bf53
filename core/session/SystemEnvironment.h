#pragma once

#include "core/http/NetworkTransport.h"
#include "core/stores/Environment.h"
#include "core/stores/Keychain.h"

#include <QRandomGenerator>

namespace portal {

/// The real clock, network and keychain, for the thread that makes it.
struct SystemEnvironment
{
    explicit SystemEnvironment(SecretStore *inPlaceOfKeychain = nullptr)
        : environment{clock, [] { return QRandomGenerator::global()->generateDouble(); }, transport,
                      inPlaceOfKeychain ? *inPlaceOfKeychain : keychain}
    {}

    SystemClock clock;
    NetworkTransport transport;
    Keychain keychain;
    Environment environment;
};

} // namespace portal
