#include "core/desk/Doctor.h"

#include "core/desk/Desk.h"

namespace portal {

Doctor::Doctor(Desk &desk, OpenStore &store) : m_desk(desk), m_store(store) {}

void Doctor::start()
{
    checkOutbox();
    if (m_store.profile().paused) {
        emit found({"sending", Health::Warning, tr("Paused. \"resume\" ends that.")});
    }
    m_desk.environment().secrets.read(
        apiKeyEntry(m_store.profile().uid), this,
        [this](const Result<QString> &entry) { checkKeychain(entry); });
}

void Doctor::checkOutbox()
{
    const Result<OutboxCounts> counts =
        m_desk.outbox().checkIntegrity().and_then([this] { return m_store.operations.counts(); });
    if (!counts) {
        emit found({"outbox", Health::Failed, counts.error().message});
        return;
    }
    emit found({"outbox", counts->inReview > 0 ? Health::Warning : Health::Ok,
                tr("Sound. Unsettled: %1, of which in review: %2.")
                    .arg(counts->total())
                    .arg(counts->inReview)});
}

void Doctor::checkKeychain(const Result<QString> &entry)
{
    QString message = tr("It holds a key for this store.");
    if (!entry) {
        message = entry.error().message;
    } else if (entry->isEmpty()) {
        message = tr("It works, and holds no key for this store.");
    }
    if (!m_desk.options().apiKey.isEmpty()) {
        message += ' ' + tr("MERCHANT_PORTAL_API_KEY is set, and is used instead.");
    }
    emit found({"keychain", entry ? Health::Ok : Health::Warning, message});
    m_store.link->whenKeyKnown(this, [this](const Result<void> &key) { checkKey(key); });
}

void Doctor::checkKey(const Result<void> &key)
{
    if (!key) {
        emit found({"key", Health::Failed, key.error().message});
        emit finished();
        return;
    }
    m_store.link->readPage({}, this, [this](const Reading<OrderPage> &page) { checkList(page); });
}

void Doctor::checkList(const Reading<OrderPage> &page)
{
    if (!page) {
        explainFailedList(page.error());
        emit finished();
        return;
    }
    emit found(
        {"address", Health::Ok, tr("%1 answers.").arg(m_store.profile().address.toString())});
    emit found({"key", Health::Ok,
                tr("Accepted for reading. Its right to refund shows only at a "
                   "refund.")});
    emit found({"order_list", Health::Ok, tr("Offered, so sync and search work.")});
    if (page->orders.isEmpty()) {
        emit found({"order_read", Health::Warning, tr("Not checked: the store lists no order.")});
        emit finished();
        return;
    }
    m_store.link->readOrder(page->orders.first().id, this,
                            [this](const Reading<Order> &order) { checkOrder(order); });
}

void Doctor::explainFailedList(const ReadFailure &read)
{
    const QString address = m_store.profile().address.toString();
    const LinkStatus link = m_store.link->status();
    const Finding unverified{"key", Health::Warning, tr("Could not be verified.")};

    if (link.gate == Gate::KeyRefused) {
        emit found({"address", Health::Ok, tr("%1 answers.").arg(address)});
        emit found({"key", Health::Failed,
                    link.problem + ' '
                        + tr("If the store expects it in another header, use \"store edit "
                             "--auth-header\".")});
    } else if (read.fault == ReadFault::NotOffered || read.fault == ReadFault::NoSuchOrder) {
        emit found({"address", Health::Warning,
                    read.evidence.httpStatus ? tr("%1 answers, but nothing shows that it is the "
                                                  "store. It should be the part before /v1.")
                                                   .arg(address)
                                             : tr("%1 was not called.").arg(address)});
        emit found(unverified);
        emit found({"order_list", Health::Warning, read.problem.message});
    } else {
        emit found(
            {"address", Health::Failed,
             address + ": " + (link.problem.isEmpty() ? read.problem.message : link.problem)});
        emit found(unverified);
    }
}

void Doctor::checkOrder(const Reading<Order> &order)
{
    if (order) {
        emit found(
            {"order_read", Health::Ok, tr("Offered, so each order is checked before a send.")});
    } else {
        const ReadFault fault = order.error().fault;
        const bool blocksSending =
            fault != ReadFault::NotOffered && fault != ReadFault::NoSuchOrder;
        emit found({"order_read", blocksSending ? Health::Failed : Health::Warning,
                    order.error().problem.message + ' '
                        + (blocksSending ? tr("Sending waits for this read. If the store has none, "
                                              "use \"store edit --reads off\".")
                                         : tr("Operations go out with no check before them."))});
    }
    emit finished();
}

} // namespace portal
