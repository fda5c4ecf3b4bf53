#pragma once

#include "core/stores/Environment.h"
#include "core/stores/StoreClaims.h"
#include "core/stores/StoreRegistry.h"
#include "core/stores/StorefrontToken.h"

#include <deque>

namespace portal {

/// This process's connection to one store: its key, its pauses and its request slots. Sending and
/// sync both go through it, so a 401 or a 429 that one of them meets stops the other too.
class StoreLink final : public QObject
{
    Q_OBJECT

public:
    /// Leave to have one request in flight. It is given back when the last copy is dropped.
    using Slot = std::shared_ptr<void>;
    static constexpr int mostRequestsInFlight = 6;

    /// `keyForThisRun`, unless empty, stands in for the keychain.
    StoreLink(const StoreProfile &profile, std::unique_ptr<Backend> backend,
              StoreRegistry &registry, Environment &environment, const QString &keyForThisRun);

    const StoreProfile &profile() const { return m_profile; }
    const Backend &backend() const { return *m_backend; }
    /// Null for a store that keeps none.
    Claims *claims() { return m_backend->claimProtocol() ? &m_claims : nullptr; }
    LinkStatus status() const;

    /// Takes up what other processes have stored: a new profile, a pause, a Retry-After.
    Result<void> refresh();

    /// Calls back once the key has been looked for, with the reason if there is none.
    void whenKeyKnown(QObject *context, Callback<void> done);

    const QString &keyForThisRun() const { return m_keyForThisRun; }

    /// Empty goes back to the keychain. It counts from the profile's next revision.
    void setKeyForThisRun(const QString &key);

    StorefrontToken &token() { return m_token; }

    /// Gives an empty one for an action that needs none.
    void withTokenFor(Action action, QObject *context, const Callback<QString> &done);

    /// False where looking for it could make a program wait on a keychain that it does not need.
    bool mayHaveTokenAtHand() const;

    /// Those that cannot go out for want of a tenant or a token that works, as far as is known.
    QList<Action> heldActions() const;

    QString advice(Remedy remedy) const { return adviceFor(remedy, m_environment.surface); }

    int freeSlots() const;
    Slot takeSlot();

    // The caller of these holds a slot.
    /// `checked` is the order as the pre-check read it, if it could.
    void write(const Intent &intent, QObject *context, std::function<void(const Reply &)> done,
               const std::optional<Order> &checked = {});
    /// Any other request with the API key. It fails unsent where a read would.
    void callInSlot(const HttpRequest &request, QObject *context,
                    const std::function<void(const Reading<HttpResult> &)> &done);
    void readOrderInSlot(const OrderId &id, QObject *context,
                         std::function<void(const Reading<Order> &)> done);
    void readDetailsInSlot(const Order &order, QObject *context,
                           const std::function<void(const Reading<Order> &)> &done);

    // These wait for a slot of their own. A page gives way to everything else.
    void whenSlotFree(QObject *context, std::function<void(const Slot &)> task);
    void readOrder(const OrderId &id, QObject *context,
                   std::function<void(const Reading<Order> &)> done);
    /// Gives `order` back with what Backend::readDetails() adds.
    void readDetails(const Order &order, QObject *context,
                     std::function<void(const Reading<Order> &)> done);
    void readPage(const PageQuery &query, QObject *context,
                  std::function<void(const Reading<OrderPage> &)> done);

signals:
    void statusChanged();
    void slotFreed();
    void cameBack(); ///< the store answered after it had been unreachable
    void orderSeen(const portal::Order &order);
    void pageSeen(const QList<portal::Order> &orders);

private:
    void fetchKey();

    /// With the API key, unless `token` is given.
    void exchange(HttpRequest request, QObject *context, Transport::Handler done,
                  const QString &token = {});
    void observe(const HttpResult &result, qint64 revision, bool usedToken);
    std::optional<ReadFailure> obstacleToReading() const;
    void withSlot(std::deque<std::function<void()>> &queue, QObject *context,
                  std::function<void(const Slot &)> task);
    void serveWaitingReads();

    StoreProfile m_profile;
    std::unique_ptr<Backend> m_backend;
    StoreRegistry &m_registry;
    Environment &m_environment;
    QString m_keyForThisRun;
    KeySource m_keySource;
    StorefrontToken m_token{m_profile, m_environment};

    StoreClaims m_claims{*this};
    bool m_hasAskedForKey = false;
    std::optional<Result<QString>> m_key;
    std::optional<LinkStatus> m_pause; ///< for a 3xx or a 401; it lasts as long as the profile
    bool m_unreachable = false;
    int m_slotsTaken = 0;
    std::weak_ptr<void> m_pageSlot;
    std::deque<std::function<void()>> m_waitingReads;
    std::deque<std::function<void()>> m_waitingPages;
};

} // namespace portal
