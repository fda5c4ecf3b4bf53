#pragma once

#include "app/sandbox/Http.h"

#include <functional>
#include <memory>

namespace sandbox {

/// Listens on 127.0.0.1 and handles one request at a time. Boost.Beast is slow to compile, so it
/// stays behind this class.
class HttpServer final
{
public:
    using Handler = std::function<Response(const Request &)>;

    HttpServer();
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Returns the port, which the system picks when given 0. Throws if it is taken.
    quint16 listen(quint16 port, Handler handler);

    /// While offline, a port refuses connections and drops those that it had.
    void setOnline(quint16 port, bool online);

    void run();

    /// May be called from any thread.
    void stop();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace sandbox
