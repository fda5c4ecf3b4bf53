#include "tests/sim/MedusaStore.h"

#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "tests/support/Values.h"

using namespace std::chrono_literals;

namespace portal::sim {

using test::MedusaModel;

MedusaStore::MedusaStore(Run &run)
    : m_run(run),
      m_medusa(run.time),
      m_stallRate(run.dice.fraction() * 0.5),
      m_failureRate(run.dice.fraction() * 0.5)
{
    // Few, so that desks meet on one order.
    for (qint64 left = run.dice.between(1, 4); left > 0; --left) {
        m_medusa.addOrder(QString("order.%1").arg(left), run.dice.between(2000, 9000));
    }
    m_medusa.provider = [this] { return nextProviderCall(); };
    m_medusa.onPayout = [this](const MedusaModel::Payout &payout) {
        if (!payout.key.isEmpty()) {
            onPayment(
                m_ledger.emplaceBack(Payment{payout.key, payout.order, payout.desk, payout.cents}));
        }
    };
    run.note("medusa");
}

Intent MedusaStore::someIntent(StoreId store, const QString &order) const
{
    test::Dice &dice = m_run.dice;
    const OrderId id = test::idOf(order);
    if (dice.chance(0.8)) {
        // Now and then another amount, so that keys conflict within a desk and between desks.
        return partialRefundIntent(store, id, int(dice.between(1, 3)),
                                   {test::dollars(dice.chance(0.9) ? 500 : 700)});
    }
    return intentFor(store, dice.chance(0.5) ? Action::Refund : Action::Cancel, id);
}

QStringList MedusaStore::claimsLeftBehind() const
{
    // A cancelled order cannot be told that a refund was marked done, so there the claim stays.
    QStringList orders = m_medusa.claimedOrders();
    orders.removeIf([this](const QString &order) {
        return m_medusa.isCancelled(order)
               && m_run.counts.contains("resolved > succeeded attested");
    });
    return orders;
}

MedusaModel::ProviderCall MedusaStore::nextProviderCall()
{
    test::Dice &dice = m_run.dice;
    MedusaModel::ProviderCall call{.takes = dice.between(1ms, 300ms)};
    if (!m_run.isCalm && dice.chance(m_stallRate)) {
        m_run.note("provider stalls");
        call.takes = dice.between(1s, dice.chance(0.5) ? 20s : 240s);
    }
    if (!m_run.isCalm && dice.chance(m_failureRate)) {
        const bool pays = dice.chance(0.4);
        m_run.note(pays ? "provider pays and loses its reply" : "provider fails");
        call.does = pays ? MedusaModel::Provider::PaysAndLosesReply : MedusaModel::Provider::Fails;
    }
    return call;
}

} // namespace portal::sim
