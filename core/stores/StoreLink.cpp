#include "core/stores/StoreLink.h"

#include "core/backends/HttpReplies.h"
#include "core/base/Text.h"
#include "core/domain/order/Payments.h"
#include "core/stores/StoreInput.h"
#include "core/text/MessageText.h"
#include "core/text/TimeText.h"

#include <QPointer>

namespace portal {
namespace {

Result<QString> usableKey(const Result<QString> &stored, const QString &storeName, Surface surface)
{
    if (stored && !stored->isEmpty()) {
        return parseApiKey(*stored);
    }
    return failure(ErrorCode::NoCredential,
                   Tr::tr("There is no API key for \"%1\". %2")
                       .arg(storeName, stored ? adviceFor(Remedy::SetKey, surface)
                                              : stored.error().message + ' '
                                                    + adviceFor(Remedy::UnlockKeychain, surface)));
}

/// Replies are stored as evidence, and an error page may quote the request.
HttpResult without(const QString &key, const char *standIn, HttpResult result)
{
    constexpr qsizetype shortestUnmistakableKey = 8;
    if (key.size() >= shortestUnmistakableKey) {
        result.body.replace(key.toLatin1(), standIn);
        for (QByteArray &value : result.headers) {
            value.replace(key.toLatin1(), standIn);
        }
    }
    return result;
}

} // namespace

StoreLink::StoreLink(const StoreProfile &profile, std::unique_ptr<Backend> backend,
                     StoreRegistry &registry, Environment &environment,
                     const QString &keyForThisRun)
    : m_profile(profile),
      m_backend(std::move(backend)),
      m_registry(registry),
      m_environment(environment),
      m_keyForThisRun(keyForThisRun),
      m_keySource(keyForThisRun.isEmpty() ? KeySource::Keychain : KeySource::Launch)
{}

LinkStatus StoreLink::status() const
{
    const Instant now = m_environment.clock.now();
    LinkStatus status{.gate = Gate::Open};
    if (m_profile.archived) {
        status = {.gate = Gate::Removed, .problem = tr("The store has been removed.")};
    } else if (!m_key) {
        status = {.gate = Gate::FetchingKey, .problem = tr("Waiting for the keychain.")};
    } else if (!*m_key) {
        status = {.gate = Gate::NoKey, .problem = m_key->error().message};
    } else if (m_pause) {
        status = *m_pause;
    } else if (m_profile.waitFrom <= now && now < m_profile.waitUntil) {
        // Bounded at both ends, so that a clock that is set back does not stretch the wait.
        status = {.gate = Gate::Waiting,
                  .problem = tr("The store is limiting requests, at most until %1.")
                                 .arg(shortTimeText(std::chrono::ceil<std::chrono::minutes>(
                                     m_profile.waitUntil)))};
    } else if (m_profile.paused) {
        status = {.gate = Gate::Paused,
                  .problem = tr("Sending is paused. %1").arg(advice(Remedy::Resume))};
    }
    status.unreachable = m_unreachable;
    status.keySource = m_keySource;
    return status;
}

Result<void> StoreLink::refresh()
{
    const Result<StoreProfile> stored = m_registry.byId(m_profile.id);
    if (!stored) {
        return failureOf(stored);
    }
    if (stored->revision == m_profile.revision) {
        m_profile = *stored;
        return {};
    }
    return m_environment.backendFor(*stored).map([&](std::unique_ptr<Backend> &&backend) {
        m_profile = *stored;
        m_backend = std::move(backend);
        m_pause.reset();
        m_token.forget();
        if (m_hasAskedForKey) {
            fetchKey();
        }
    });
}

void StoreLink::whenKeyKnown(QObject *context, Callback<void> done)
{
    if (!m_hasAskedForKey) {
        fetchKey();
    }
    if (m_key) {
        done(m_key->map([](const QString &) {}));
        return;
    }
    connect(
        this, &StoreLink::statusChanged, context,
        [this, context, done = std::move(done)] { whenKeyKnown(context, done); },
        Qt::SingleShotConnection);
}

void StoreLink::setKeyForThisRun(const QString &key)
{
    m_keyForThisRun = key;
    m_keySource = key.isEmpty() ? KeySource::Keychain : KeySource::Memory;
}

void StoreLink::withTokenFor(Action action, QObject *context, const Callback<QString> &done)
{
    if (m_backend->needsStorefront(action)) {
        m_token.whenKnown(context, done);
    } else {
        done(QString());
    }
}

void StoreLink::fetchKey()
{
    m_hasAskedForKey = true;
    m_key.reset();
    const auto take = [this, revision = m_profile.revision](const Result<QString> &stored) {
        if (revision == m_profile.revision) {
            m_key = usableKey(stored, m_profile.name, m_environment.surface);
            emit statusChanged();
        }
    };
    if (m_keyForThisRun.isEmpty()) {
        m_environment.secrets.read(apiKeyEntry(m_profile.uid), this, take);
    } else {
        take(m_keyForThisRun);
    }
}

bool StoreLink::mayHaveTokenAtHand() const
{
    return m_token.checkTenant() && (m_keyForThisRun.isEmpty() || !m_token.forThisRun().isEmpty());
}

QList<Action> StoreLink::heldActions() const
{
    QList<Action> held = m_token.obstacle() ? allValues<Action>() : QList<Action>();
    held.removeIf([this](Action action) { return !m_backend->needsStorefront(action); });
    return held;
}

int StoreLink::freeSlots() const
{
    // A page that probes an unreachable store must not make a refund wait for its answer.
    const int probes = m_pageSlot.expired() ? 1 : 2;
    return std::max(0, (m_unreachable ? probes : mostRequestsInFlight) - m_slotsTaken);
}

StoreLink::Slot StoreLink::takeSlot()
{
    ++m_slotsTaken;
    return {nullptr, [link = QPointer(this)](void *) {
                if (link) {
                    --link->m_slotsTaken;
                    // Later, since a slot may be dropped in the middle of a destructor.
                    link->m_environment.clock.after({}, link,
                                                    [link] { link->serveWaitingReads(); });
                }
            }};
}

void StoreLink::withSlot(std::deque<std::function<void()>> &queue, QObject *context,
                         std::function<void(const Slot &)> task)
{
    whenKeyKnown(context, [this, &queue, context = QPointer(context),
                           task = std::move(task)](const Result<void> &) {
        queue.emplace_back([this, context, task] {
            if (context) {
                task(takeSlot());
            }
        });
        m_environment.clock.after({}, this, [this] { serveWaitingReads(); });
    });
}

void StoreLink::serveWaitingReads()
{
    const auto serveFirstOf = [](std::deque<std::function<void()>> &queue) {
        const std::function<void()> read = std::move(queue.front());
        queue.pop_front();
        read();
    };
    // First the orders that a person is waiting to see, since there are never many.
    while (freeSlots() > 0 && !m_waitingReads.empty()) {
        serveFirstOf(m_waitingReads);
    }
    emit slotFreed();
    // A page leaves a slot for the next refund, unless one probe is all that is allowed.
    while ((freeSlots() > 1 || m_slotsTaken == 0) && !m_waitingPages.empty()) {
        serveFirstOf(m_waitingPages);
    }
}

void StoreLink::write(const Intent &intent, QObject *context,
                      std::function<void(const Reply &)> done, const std::optional<Order> &checked)
{
    const HttpRequest request = checked ? m_backend->checkedWriteRequest(intent, *checked)
                                        : m_backend->writeRequest(intent);
    const auto take = [this, intent, checked, done](const HttpResult &result) {
        Reply reply = m_backend->readReply(intent, result);
        if (reply.kind == ReplyKind::Unauthorized && m_backend->writesWithToken(intent.action)
            && m_token.obstacle()) {
            reply.problem = tokenProblem(*m_token.obstacle());
        }
        if (reply.payment && checked) {
            reply.order = withPayment(*checked, *reply.payment);
        }
        if (reply.order) {
            reply.order = withMeanings(*reply.order, m_profile.statusMeanings);
        }
        done(reply);
        if (reply.order) {
            emit orderSeen(*reply.order);
        }
    };
    withTokenFor(
        intent.action, context,
        [this, request, context, take, usesToken = m_backend->writesWithToken(intent.action),
         done = std::move(done)](const Result<QString> &token) {
            if (token) {
                exchange(request, context, take, usesToken ? *token : QString());
            } else {
                done({.kind = ReplyKind::Unauthorized, .problem = tokenProblem(token.error())});
            }
        });
}

void StoreLink::callInSlot(const HttpRequest &request, QObject *context,
                           const std::function<void(const Reading<HttpResult> &)> &done)
{
    if (const std::optional<ReadFailure> obstacle = obstacleToReading()) {
        done(tl::unexpected(*obstacle));
        return;
    }
    exchange(request, context, done);
}

void StoreLink::whenSlotFree(QObject *context, std::function<void(const Slot &)> task)
{
    withSlot(m_waitingReads, context, std::move(task));
}

void StoreLink::readOrderInSlot(const OrderId &id, QObject *context,
                                std::function<void(const Reading<Order> &)> done)
{
    if (const std::optional<ReadFailure> obstacle = obstacleToReading()) {
        done(tl::unexpected(*obstacle));
        return;
    }
    exchange(m_backend->orderRequest(id), context,
             [this, id, done = std::move(done)](const HttpResult &result) {
                 Reading<Order> order = m_backend->readOrder(id, result);
                 if (order) {
                     order = withMeanings(*order, m_profile.statusMeanings);
                     emit orderSeen(*order);
                 }
                 done(order);
             });
}

void StoreLink::readDetailsInSlot(const Order &order, QObject *context,
                                  const std::function<void(const Reading<Order> &)> &done)
{
    const auto take = [this, order, done](const HttpResult &result) {
        Reading<Order> whole = m_backend->readDetails(order, result);
        if (whole) {
            emit orderSeen(*whole);
        } else if (const std::optional<Error> refusal = m_token.obstacle()) {
            whole.error().problem = tokenProblem(*refusal);
        }
        done(whole);
    };
    withTokenFor(Action::Return, context, [=, this](const Result<QString> &token) {
        const Reading<HttpRequest> request = m_backend->detailsRequest(order);
        if (!token) {
            done(heldForToken(token.error()));
        } else if (const std::optional<ReadFailure> obstacle = obstacleToReading()) {
            done(tl::unexpected(*obstacle));
        } else if (request) {
            exchange(*request, context, take, *token);
        } else {
            done(tl::unexpected(request.error()));
        }
    });
}

void StoreLink::readDetails(const Order &order, QObject *context,
                            std::function<void(const Reading<Order> &)> done)
{
    withSlot(m_waitingReads, context,
             [this, order, context, done = std::move(done)](const Slot &slot) {
                 readDetailsInSlot(order, context,
                                   [slot, done](const Reading<Order> &whole) { done(whole); });
             });
}

void StoreLink::readOrder(const OrderId &id, QObject *context,
                          std::function<void(const Reading<Order> &)> done)
{
    withSlot(m_waitingReads, context,
             [this, id, context, done = std::move(done)](const Slot &slot) {
                 readOrderInSlot(id, context,
                                 [slot, done](const Reading<Order> &order) { done(order); });
             });
}

void StoreLink::readPage(const PageQuery &query, QObject *context,
                         std::function<void(const Reading<OrderPage> &)> done)
{
    withSlot(
        m_waitingPages, context, [this, query, context, done = std::move(done)](const Slot &slot) {
            if (const std::optional<ReadFailure> obstacle = obstacleToReading()) {
                done(tl::unexpected(*obstacle));
                return;
            }
            m_pageSlot = slot;
            exchange(m_backend->pageRequest(query), context,
                     [this, slot, done](const HttpResult &result) {
                         Reading<OrderPage> page = m_backend->readPage(result);
                         if (page) {
                             for (Order &order : page->orders) {
                                 order = withMeanings(std::move(order), m_profile.statusMeanings);
                             }
                             emit pageSeen(page->orders);
                         }
                         done(page);
                     });
        });
}

std::optional<ReadFailure> StoreLink::obstacleToReading() const
{
    if (!m_profile.readsOrders) {
        return ReadFailure{ReadFault::NotOffered, {"no_reads", MessageId::ReadsTurnedOff}};
    }
    const LinkStatus now = status();
    if (!allowsReading(now.gate)) {
        return ReadFailure{ReadFault::StorePaused,
                           {"store_paused", Message::verbatim(now.problem)}};
    }
    return std::nullopt;
}

void StoreLink::exchange(HttpRequest request, QObject *context, Transport::Handler done,
                         const QString &token)
{
    const bool usesToken = !token.isEmpty();
    const QString secret = usesToken ? token : m_key.value().value();
    if (usesToken) {
        m_backend->authorizeStorefront(request, secret);
    } else {
        m_backend->authorize(request, secret);
    }
    m_environment.transport.send(
        request, context,
        [link = QPointer(this), secret, usesToken, revision = m_profile.revision,
         done = std::move(done)](const HttpResult &result) {
            if (link) {
                link->observe(result, revision, usesToken);
                done(without(secret, usesToken ? "[token]" : "[API key]", result));
            }
        });
}

void StoreLink::observe(const HttpResult &result, qint64 revision, bool usedToken)
{
    if (revision != m_profile.revision || result.delivery == Delivery::Lost) {
        return;
    }
    const std::optional<Reply> reply = generalReply(result);
    const ReplyKind kind = reply ? reply->kind : ReplyKind::Success;
    const bool wasUnreachable = std::exchange(m_unreachable, kind == ReplyKind::NeverConnected);

    if (usedToken && (kind == ReplyKind::Unauthorized || kind == ReplyKind::Redirected)) {
        m_token.noteRefused(result.status);
    } else if (kind == ReplyKind::Unauthorized) {
        m_pause = {.gate = Gate::KeyRefused,
                   .problem =
                       tr("The store did not accept the API key. %1").arg(advice(Remedy::SetKey))};
    } else if (kind == ReplyKind::Redirected) {
        m_pause = {.gate = Gate::Redirected,
                   .problem = toText(reply->problem.message) + ' ' + advice(Remedy::EditAddress)};
    } else if (kind == ReplyKind::RateLimited) {
        const Instant now = m_environment.clock.now();
        const Instant earlier = m_profile.waitFrom <= now ? m_profile.waitUntil : now;
        m_profile.waitFrom = now;
        m_profile.waitUntil = std::max(earlier, now + retryAfter(result, now));
        // If this is not stored, the worst that follows is another 429.
        std::ignore = m_registry.setWait(m_profile.id, m_profile.waitFrom, m_profile.waitUntil);
    } else if (wasUnreachable == m_unreachable) {
        return;
    }
    emit statusChanged();
    if (wasUnreachable && !m_unreachable) {
        emit cameBack();
    }
}

} // namespace portal
