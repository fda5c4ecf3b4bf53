#pragma once

#include "app/sandbox/Http.h"

#include <QJsonArray>

#include <functional>
#include <optional>

namespace sandbox {

/// Stands between the socket and the API: it notes each request, and spoils those it was told to.
class Faults final
{
public:
    /// Returns what is wrong with `fault`, or nothing once it is armed.
    std::optional<QString> arm(const QJsonObject &fault);
    void clear();

    Response handle(const Request &request, const std::function<Response(const Request &)> &api);

    qsizetype armedCount() const { return m_armed.size(); }

    /// The latest requests, oldest first.
    QJsonArray requests() const;

private:
    struct Fault
    {
        bool onReads = false;
        bool onWrites = false;
        qint64 count = 1;
        bool reachesApi = false;
        std::optional<Response> reply; ///< in place of the API's
        std::chrono::milliseconds delay{};
        QString mishap; ///< such a fault waits for a checkout
    };

    Fault take(const Request &request);

    QList<Fault> m_armed;
    QList<QJsonObject> m_requests;
    qint64 m_requestCount = 0;
};

} // namespace sandbox
