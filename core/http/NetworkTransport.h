#pragma once

#include "core/http/Transport.h"

#include <QNetworkAccessManager>

namespace portal {

struct TransportLimits
{
    Duration deadline = std::chrono::seconds(30); ///< for the whole exchange
    qint64 largestReplyBytes = qint64(32) * 1024 * 1024;
    /// A POST is withheld if this thread stands still for longer before it has left.
    Duration longestStall = std::chrono::seconds(2);
};

/// QNetworkAccessManager, kept from re-sending, redirecting and waiting for ever.
class NetworkTransport final : public Transport
{
public:
    explicit NetworkTransport(TransportLimits limits = {});

    void send(const HttpRequest &request, QObject *context, Handler done) override;

private:
    TransportLimits m_limits;
    QNetworkAccessManager m_network;
};

} // namespace portal
