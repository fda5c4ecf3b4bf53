#include "core/stores/StoreClient.h"

#include "core/domain/order/Payments.h"
#include "core/stores/StoreLink.h"

#include <QPointer>

namespace portal {

namespace {

/// Replies are stored as evidence, and an error page may quote a secret. `spellings` are by name.
HttpResult withSecretsStruckOut(HttpResult result, const QMultiMap<QString, QString> &spellings)
{
    constexpr qsizetype shortestUnmistakable = 8;
    for (const auto &[name, spelling] : spellings.asKeyValueRange()) {
        if (spelling.size() >= shortestUnmistakable) {
            const QByteArray standIn = '[' + name.toLatin1() + ']';
            result.body.replace(spelling.toLatin1(), standIn);
            for (QByteArray &value : result.headers) {
                value.replace(spelling.toLatin1(), standIn);
            }
        }
    }
    return result;
}

bool toleratesNothing(const ReadFailure & /*failure*/)
{
    return false;
}

Order withDetails(Order order, const OrderDetails &add)
{
    add(order);
    return order;
}

} // namespace

StoreClient::StoreClient(StoreLink &link, Environment &environment)
    : m_link(link), m_environment(environment)
{}

void StoreClient::write(const Intent &intent, const std::optional<Order> &checked, QObject *context,
                        const std::function<void(const Reply &)> &done)
{
    const ApiCall<Reply> call = m_link.backend().write(intent, checked);
    // It never waits for the keychain, since its pre-check would grow old meanwhile.
    const SecretResult secret =
        m_link.credentials()
            .known(call.secret)
            .value_or(tl::unexpected(
                SecretFault{.problem = {"store_paused", MessageId::WaitingForKeychain}}));
    if (!secret) {
        done({.kind = ReplyKind::Unauthorized, .problem = secret.error().problem});
        return;
    }
    exchange(call.request, call.secret, *secret, context,
             [this, call, checked, done](const HttpResult &result) {
                 Reply reply = call.read(result);
                 if (const auto fault = m_link.credentials().faultOf(call.secret);
                     fault && reply.kind == ReplyKind::Unauthorized) {
                     reply.problem = fault->problem;
                 }
                 if (reply.payment && checked) {
                     reply.order = withPayment(*checked, *reply.payment);
                 }
                 if (reply.order) {
                     reply.order = withMeanings(*reply.order);
                 }
                 done(reply);
                 if (reply.order) {
                     emit orderSeen(*reply.order);
                 }
             });
}

void StoreClient::readOrderInSlot(const OrderId &id, QObject *context, const Answer<Order> &done)
{
    const auto finish = [this, done](Reading<Order> order) {
        if (order) {
            order = withMeanings(*order);
            emit orderSeen(*order);
        }
        done(order);
    };
    callInSlot(m_link.backend().readOrder(id), context, [=, this](const Reading<Order> &order) {
        if (!order) {
            finish(order);
            return;
        }
        QList<FurtherRead> reads = m_link.backend().furtherReads(*order);
        reads.removeIf(
            [](const FurtherRead &read) { return read.need != FurtherRead::Need::Always; });
        readFurther(reads, toleratesNothing, m_link.profile().revision, context,
                    [order, finish](const Reading<OrderDetails> &details) {
                        finish(details.map(std::bind_front(withDetails, *order)));
                    });
    });
}

QList<FurtherRead> StoreClient::detailReadsOf(const Order &order) const
{
    QList<FurtherRead> reads = m_link.backend().furtherReads(order);
    reads.removeIf([](const FurtherRead &read) { return read.need == FurtherRead::Need::Always; });
    return reads;
}

void StoreClient::readDetailsInSlot(const Order &order, const QList<FurtherRead> &reads,
                                    const Tolerance &canDoWithout, QObject *context,
                                    const Answer<OrderDetails> &done)
{
    readFurther(reads, canDoWithout, m_link.profile().revision, context,
                [this, order, done](const Reading<OrderDetails> &details) {
                    if (details) {
                        emit orderSeen(withDetails(order, *details));
                    }
                    done(details);
                });
}

/// `revision` is that of the profile for which the requests were written.
void StoreClient::readFurther(const QList<FurtherRead> &reads, const Tolerance &canDoWithout,
                              qint64 revision, QObject *context, const Answer<OrderDetails> &done)
{
    if (reads.isEmpty()) {
        done([](Order &) {});
        return;
    }
    const auto goOn = [=, this](const Reading<OrderDetails> &found) {
        if (!found
            && (reads.first().need != FurtherRead::Need::Optional
                || !canDoWithout(found.error()))) {
            done(found);
            return;
        }
        const OrderDetails addFound = found.value_or([](Order &) {});
        readFurther(reads.mid(1), canDoWithout, revision, context,
                    [addFound, done](const Reading<OrderDetails> &rest) {
                        done(rest.map([&](const OrderDetails &addRest) -> OrderDetails {
                            return [addFound, addRest](Order &to) {
                                addFound(to);
                                addRest(to);
                            };
                        }));
                    });
    };
    m_link.credentials().whenKnown(
        reads.first().call.secret, context, [=, this](const SecretResult &secret) {
            const FurtherRead &read = reads.first();
            if (revision != m_link.profile().revision) {
                // A new secret must not go to the old address.
                done(tl::unexpected(ReadFailure{ReadFault::StorePaused,
                                                {"store_paused", MessageId::ProfileChanged}}));
            } else if (secret && read.obstacle) {
                goOn(tl::unexpected(*read.obstacle));
            } else {
                callInSlot(read.call, context, goOn);
            }
        });
}

void StoreClient::readOrder(const OrderId &id, QObject *context, const Answer<Order> &done)
{
    m_link.whenSlotFree(context, [=, this](const Permit &slot) {
        readOrderInSlot(id, context, [slot, done](const Reading<Order> &order) { done(order); });
    });
}

void StoreClient::readDetails(const Order &order, QObject *context, const Answer<Order> &done)
{
    m_link.whenSlotFree(context, [=, this](const Permit &slot) {
        readDetailsInSlot(order, detailReadsOf(order), toleratesNothing, context,
                          [slot, order, done](const Reading<OrderDetails> &details) {
                              done(details.map(std::bind_front(withDetails, order)));
                          });
    });
}

void StoreClient::readPage(const PageQuery &query, QObject *context, const Answer<OrderPage> &done)
{
    const auto read = [=, this](const Permit &slot) {
        const auto finish = [slot, done](const Reading<OrderPage> &page) { done(page); };
        callInSlot(m_link.backend().readPage(query), context, [=, this](Reading<OrderPage> page) {
            if (!page) {
                finish(page);
                return;
            }
            const auto takeDetails = [=, this](const Reading<OrderDetails> &details) mutable {
                if (!details) {
                    finish(tl::unexpected(details.error()));
                    return;
                }
                for (Order &order : page->orders) {
                    order = withMeanings(withDetails(std::move(order), *details));
                }
                emit pageSeen(page->orders);
                completePage(*page, context, finish);
            };
            readFurther(m_link.backend().furtherReadsOfPage(page->orders), toleratesNothing,
                        m_link.profile().revision, context, takeDetails);
        });
    };
    m_link.whenKeyKnown(context, [=, this](const Result<void> &) {
        m_link.requestSlots().whenFreeForPage(context, read);
    });
}

/// Reads the orders that the page only names, one after the other.
void StoreClient::completePage(OrderPage page, QObject *context, const Answer<OrderPage> &done)
{
    if (page.ordersToRead.isEmpty()) {
        done(page);
        return;
    }
    const OrderId id = page.ordersToRead.takeFirst();
    readOrderInSlot(id, context, [=, this](const Reading<Order> &order) mutable {
        if (order) {
            page.orders << *order;
        } else if (order.error().fault == ReadFault::NoSuchOrder
                   || order.error().problem.code == unreadablePaymentsCode) {
            ++page.skipped;
        } else {
            done(tl::unexpected(order.error()));
            return;
        }
        completePage(page, context, done);
    });
}

void StoreClient::exchangeForReading(const HttpRequest &request, const QString &secretName,
                                     QObject *context, const Answer<HttpResult> &done)
{
    const std::optional<SecretResult> secret = m_link.credentials().known(secretName);
    const LinkStatus status = m_link.status();
    if (secretName != apiKeyName && secret && !*secret) {
        done(tl::unexpected(secret->error().toReadFailure()));
    } else if (!m_link.profile().readsOrders) {
        done(tl::unexpected(
            ReadFailure{ReadFault::NotOffered, {"no_reads", MessageId::ReadsTurnedOff}}));
    } else if (!allowsReading(status.gate)) {
        done(tl::unexpected(ReadFailure{ReadFault::StorePaused, {"store_paused", status.problem}}));
    } else if (!secret) {
        done(tl::unexpected(
            ReadFailure{ReadFault::StorePaused, {"store_paused", MessageId::WaitingForKeychain}}));
    } else {
        exchange(request, secretName, secret->value(), context,
                 [this, secretName, done](const HttpResult &result) {
                     const std::optional<SecretFault> fault =
                         m_link.credentials().faultOf(secretName);
                     if (fault && fault->isRefused && !isSuccessStatus(result)) {
                         done(tl::unexpected(ReadFailure{ReadFault::StorePaused, fault->problem,
                                                         evidenceOf(result)}));
                     } else {
                         done(result);
                     }
                 });
    }
}

void StoreClient::exchange(HttpRequest request, const QString &secretName, const QString &secret,
                           QObject *context, const Transport::Handler &done)
{
    const HttpRequest bare = request;
    m_link.backend().authorize(request, secretName, secret);
    QMultiMap<QString, QString> spellings(m_link.credentials().inMemory());
    if (!m_link.kind().keyParts.isEmpty()) {
        for (const QString &part : secret.split(':')) {
            spellings.insert(secretName, part);
        }
    }
    // A backend may have encoded the secret, as Basic authentication does.
    for (const auto &[header, value] : request.headers.asKeyValueRange()) {
        if (!bare.headers.contains(header)) {
            spellings.insert(secretName, QString::fromLatin1(value.split(' ').last()));
        }
    }
    m_environment.transport.send(request, context,
                                 [self = QPointer(this), revision = m_link.profile().revision,
                                  spellings, secretName, done](const HttpResult &result) {
                                     if (!self) {
                                         return;
                                     }
                                     // A reply to the profile as it was says nothing about the
                                     // profile as it is now.
                                     if (revision == self->m_link.profile().revision) {
                                         self->observe(result, secretName);
                                     }
                                     done(withSecretsStruckOut(result, spellings));
                                 });
}

/// Trouble with a secret other than the API key holds back only the calls that need that secret.
void StoreClient::observe(const HttpResult &result, const QString &secretName)
{
    using enum ConnectionSign::Kind;
    ConnectionSign sign = m_link.backend().signOf(result, m_environment.clock.now());
    if (secretName != apiKeyName && (sign.kind == Unauthorized || sign.kind == Moved)) {
        m_link.credentials().noteRefused(secretName);
        emit m_link.statusChanged();
        sign.kind = Answered;
    }
    m_link.health().observe(sign);
}

Order StoreClient::withMeanings(const Order &order) const
{
    return portal::withMeanings(order, m_link.profile().statusMeanings);
}

} // namespace portal
