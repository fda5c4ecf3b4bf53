#pragma once

#include "tests/sim/StoreModel.h"
#include "tests/support/MedusaModel.h"

namespace portal::sim {

/// A Medusa whose payment provider stalls, fails and loses replies at rates that the seed draws.
class MedusaStore final : public StoreModel
{
public:
    explicit MedusaStore(Run &run);

    QString kind() const override { return "medusa"; }
    QStringList orderIds() const override { return m_medusa.orderIds(); }
    Intent someIntent(StoreId store, const QString &order) const override;
    QString keyOf(const HttpRequest &request) const override
    {
        return test::MedusaModel::keyOf(request);
    }
    void serve(const HttpRequest &request, int desk, const Transport::Handler &reply) override
    {
        m_medusa.serve(request, desk, reply);
    }
    void changeByHand(const QString &orderId) override { m_medusa.refundByHand(orderId, 1); }
    bool enforces(const QString & /*key*/) const override { return false; }
    bool keepsClaims() const override { return true; }
    QStringList claimsLeftBehind() const override;
    bool isBusyWith(const QString &orderId) const override
    {
        return m_medusa.isAtProvider(orderId);
    }

private:
    test::MedusaModel::ProviderCall nextProviderCall();

    Run &m_run;
    test::MedusaModel m_medusa;
    double m_stallRate;
    double m_failureRate;
};

} // namespace portal::sim
