#pragma once

#include "core/domain/operation/Evidence.h"
#include "core/domain/store/StoreKind.h"
#include "core/http/Transport.h"

namespace portal {

/// One call to a store: the request, the secret that authorizes it, and how to read its reply.
template<typename T>
struct ApiCall
{
    HttpRequest request;
    /// It may run after its backend is gone, so it captures values only.
    std::function<T(const HttpResult &)> read;
    QString secret = apiKeyName;
};

template<typename T>
using ReadCall = ApiCall<Reading<T>>;

} // namespace portal
