#include "core/services/stores/ConnectionCheck.h"

#include "core/backends/Backends.h"
#include "core/stores/StoreLink.h"
#include "core/text/MessageText.h"

namespace portal {
namespace {

bool meansNoSuchRead(const ReadFailure &read)
{
    return read.fault == ReadFault::NotOffered || read.fault == ReadFault::NoSuchOrder;
}

} // namespace

ConnectionCheck::ConnectionCheck(StoreLink &link, QObject *parent) : QObject(parent), m_link(link)
{}

void ConnectionCheck::start()
{
    m_link.whenKeyKnown(this, [this](const Result<void> &key) { checkKey(key); });
}

void ConnectionCheck::checkKey(const Result<void> &key)
{
    if (!key) {
        emit found({"key", Health::Failed, key.error().message});
        emit finished();
        return;
    }
    m_link.readPage({}, this, [this](const Reading<OrderPage> &page) { checkList(page); });
}

void ConnectionCheck::checkList(const Reading<OrderPage> &page)
{
    if (!page) {
        if (m_link.status().gate == Gate::KeyRefused) {
            explainRefusedKey();
        } else {
            explainFailedList(page.error());
        }
        emit finished();
        return;
    }
    foundAnswer();
    emit found(
        {"key", Health::Ok,
         tr("The key is accepted for reading. Its right to refund shows only at a refund.")});
    emit found({"order_list", Health::Ok, tr("Orders are listed, so sync and search work.")});
    if (page->orders.isEmpty()) {
        emit found({"order_read", Health::Warning,
                    tr("Reading one order was not checked: the store lists none.")});
        emit finished();
        return;
    }
    m_link.readOrder(page->orders.first().id, this,
                     [this](const Reading<Order> &order) { checkOrder(order); });
}

void ConnectionCheck::explainRefusedKey()
{
    const QString header = m_link.profile().authHeader.isEmpty() ? "X-Api-Key" : QString();
    foundAnswer();
    if (const StoreKind kind = storeKindNamed(m_link.profile().kind); !kind.hasWorkarounds) {
        emit found({"key", Health::Failed, m_link.status().problem + ' ' + kind.needs});
        return;
    }
    emit found({"key", Health::Failed,
                m_link.status().problem + ' ' + m_link.advice(Remedy::EditHeader),
                Suggestion{header.isEmpty() ? tr("Try the usual header")
                                            : tr("Try the header %1").arg(header),
                           {.authHeader = header}}});
}

void ConnectionCheck::explainFailedList(const ReadFailure &read)
{
    const QString address = m_link.profile().address.toString();
    const QString pause = allowsReading(m_link.status().gate) ? "" : m_link.status().problem;
    const bool offersNone = meansNoSuchRead(read);

    Finding finding{"address", Health::Failed,
                    address + ": " + (pause.isEmpty() ? toText(read.problem.message) : pause)};
    if (offersNone) {
        finding.health = Health::Warning;
        finding.message =
            read.evidence.httpStatus
                ? tr("%1 answers, but nothing shows that it is the store, or that it runs on %2.")
                      .arg(address, storeKindNamed(m_link.profile().kind).title)
                : tr("%1 was not called.").arg(address);
    }
    if (const std::optional<QUrl> likelier = m_link.backend().likelierAddress()) {
        finding.message += ' ' + tr("The address is probably %1.").arg(likelier->toString());
        finding.suggestion = {tr("Try that address"), {.address = likelier->toString()}};
    } else if (offersNone && read.evidence.httpStatus) {
        finding.message += ' ' + tr("Check the address and the kind of store.");
    }
    emit found(finding);
    emit found({"key", Health::Warning, tr("The key could not be verified.")});
    if (offersNone && !finding.suggestion) {
        emit found({"order_list", Health::Warning, toText(read.problem.message)});
    }
}

void ConnectionCheck::checkOrder(const Reading<Order> &order)
{
    if (order) {
        emit found({"order_read", Health::Ok, tr("Each order can be checked before a send.")});
        m_link.readDetails(*order, this, [this](const auto &whole) { checkReturns(whole); });
        return;
    }
    if (const ReadFailure &read = order.error();
        !storeKindNamed(m_link.profile().kind).hasWorkarounds) {
        emit found({"order_read", Health::Failed,
                    tr("Reading one order failed. %1").arg(toText(read.problem.message))});
    } else if (meansNoSuchRead(read)) {
        emit found({"order_read", Health::Warning,
                    tr("%1 Operations go out with no check before them.")
                        .arg(toText(read.problem.message))});
    } else {
        emit found({"order_read", Health::Failed,
                    tr("Reading one order failed. %1 Sending waits for this read. %2")
                        .arg(toText(read.problem.message), m_link.advice(Remedy::TurnReadsOff)),
                    Suggestion{tr("Turn order reads off"), {.readsOrders = false}}});
    }
    emit finished();
}

void ConnectionCheck::checkReturns(const Reading<Order> &whole)
{
    // A store that is not set up for returns is not at fault.
    const std::optional<Error> obstacle = m_link.token().obstacle();
    if (whole && whole->returns) {
        emit found({"returns", Health::Ok, tr("The tenant and storefront token are accepted.")});
    } else if (!whole && m_link.backend().requiresDetails()) {
        emit found({"order_read", Health::Failed, toText(whole.error().problem.message)});
    } else if (!whole && (!obstacle || obstacle->code != ErrorCode::NoCredential)) {
        emit found({"returns", Health::Warning, toText(whole.error().problem.message)});
    }
    emit finished();
}

void ConnectionCheck::foundAnswer()
{
    emit found({"address", Health::Ok, tr("%1 answers.").arg(m_link.profile().address.toString())});
}

} // namespace portal
