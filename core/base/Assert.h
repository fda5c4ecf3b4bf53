#pragma once

#include <QtGlobal>

/// Ends the program, in a release build too. It is for a state that only a fault in our own code
/// can reach. Stopping there is safe, since the outbox survives any crash; going on could pay
/// wrongly.
#define PORTAL_ASSERT(condition)                                                                   \
    ((condition) ? void()                                                                          \
                 : qFatal("%s:%d: broken invariant: %s", Q_FUNC_INFO, __LINE__, #condition))
