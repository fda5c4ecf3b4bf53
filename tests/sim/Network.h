#pragma once

#include "tests/sim/StoreModel.h"

namespace portal::sim {

/// Everything between a desk and the store's books, with fault rates that the seed draws.
class Network final
{
public:
    Network(Run &run, StoreModel &store);

    /// `reply` is called once, whatever becomes of the request and of its sender.
    void carry(const HttpRequest &request, int desk, const Transport::Handler &reply);

    void goOffline(Duration period);

    /// Whether a write of that desk's, or with none of any, has yet to reach the store.
    bool isCarrying(std::optional<int> desk, const QString &key) const;
    bool isPayment(const HttpRequest &request) const { return !m_store.keyOf(request).isEmpty(); }

private:
    struct Rates
    {
        double lostRequest, lostReply, delay, repeat, errorBeforeCommit, errorAfterCommit,
            garbledReply, unauthorized, rateLimited, foreignRefusal;
    };

    bool strikes(double rate, const char *fault);
    std::optional<HttpResult> turnAway();
    HttpResult spoil(const HttpResult &answer);
    Duration travelTime();
    void deliver(const HttpRequest &request, int desk, Duration delay,
                 const Transport::Handler &answer);

    Run &m_run;
    StoreModel &m_store;
    Rates m_rates;
    Duration m_slowestTrip;
    Instant m_offlineUntil;
    QMap<std::pair<int, QString>, int> m_inTheAir;
};

} // namespace portal::sim
