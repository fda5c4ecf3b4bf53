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
    m_link.client().readPage({}, this, [this](const Reading<OrderPage> &page) { checkList(page); });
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
    if (!m_link.kind().listsChangesApart) {
        checkChanges(*page, page);
        return;
    }
    m_link.client().readPage({.updatedSince = page->latestChange}, this,
                             [this, listed = *page](const Reading<OrderPage> &changes) {
                                 checkChanges(listed, changes);
                             });
}

void ConnectionCheck::checkChanges(const OrderPage &listed, const Reading<OrderPage> &changes)
{
    if (!changes && changes.error().problem.code == forbiddenCode) {
        emit found({"order_list", Health::Failed, toText(changes.error().problem.message)});
    } else {
        emit found({"order_list", Health::Ok, tr("Orders are listed, so sync and search work.")});
    }
    if (listed.orders.isEmpty()) {
        emit found({"order_read", Health::Warning,
                    tr("Reading one order was not checked: the store lists none.")});
        emit finished();
        return;
    }
    m_link.client().readOrder(listed.orders.first().id, this,
                              [this](const Reading<Order> &order) { checkOrder(order); });
}

void ConnectionCheck::explainRefusedKey()
{
    foundAnswer();
    const Message refused = m_link.status().problem;
    const std::optional<SettingsHint> hint = m_link.backend().hintAboutKey();
    if (!hint) {
        emit found({"key", Health::Failed, toText(refused + m_link.kind().needs)});
        return;
    }
    const Message advice(MessageId::AdviceOnChangingSetting,
                         m_link.kind().setting(hint->settings.firstKey())->option());
    emit found({"key", Health::Failed, toText(refused + hint->reason + advice),
                Suggestion{toText(hint->label), {.settings = hint->settings}}});
}

void ConnectionCheck::explainFailedList(const ReadFailure &read)
{
    const QString address = m_link.profile().address.toString();
    const QString pause =
        allowsReading(m_link.status().gate) ? "" : toText(m_link.status().problem);
    const bool offersNone = meansNoSuchRead(read);

    Finding finding{"address", Health::Failed,
                    address + ": " + (pause.isEmpty() ? toText(read.problem.message) : pause)};
    if (offersNone) {
        finding.health = Health::Warning;
        finding.message =
            read.evidence.httpStatus
                ? tr("%1 answers, but nothing shows that it is the store, or that it runs on %2.")
                      .arg(address, m_link.kind().title)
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
        m_link.client().readDetails(
            *order, this, [this, reads = m_link.client().detailReadsOf(*order)](const auto &whole) {
                checkDetails(whole, reads);
            });
        return;
    }
    if (const ReadFailure &read = order.error(); !m_link.kind().worksWithoutReads) {
        emit found({"order_read", Health::Failed,
                    tr("Reading one order failed. %1").arg(toText(read.problem.message))});
    } else if (meansNoSuchRead(read)) {
        emit found({"order_read", Health::Warning,
                    tr("%1 Operations go out with no check before them.")
                        .arg(toText(read.problem.message))});
    } else {
        emit found(
            {"order_read", Health::Failed,
             tr("Reading one order failed. %1 Sending waits for this read. %2")
                 .arg(toText(read.problem.message), toText(Message(MessageId::AdviceOnReads))),
             Suggestion{tr("Turn order reads off"), {.readsOrders = false}}});
    }
    emit finished();
}

void ConnectionCheck::checkDetails(const Reading<Order> &whole, const QList<FurtherRead> &reads)
{
    // A store that has not been given a secret for an optional read is not at fault.
    const bool isSetUp = std::ranges::none_of(reads, [this](const FurtherRead &read) {
        const std::optional<SecretFault> fault = m_link.credentials().faultOf(read.call.secret);
        return fault && !fault->isRefused
               && !m_link.credentials().forThisRun().contains(read.call.secret);
    });
    if (whole && whole->returns) {
        emit found({"returns", Health::Ok, tr("The order's returns can be read.")});
    } else if (!whole
               && std::ranges::count(reads, FurtherRead::Need::BeforeSending, &FurtherRead::need)
                      > 0) {
        emit found({"order_read", Health::Failed, toText(whole.error().problem.message)});
    } else if (!whole && isSetUp) {
        emit found({"returns", Health::Warning, toText(whole.error().problem.message)});
    }
    emit finished();
}

void ConnectionCheck::foundAnswer()
{
    emit found({"address", Health::Ok, tr("%1 answers.").arg(m_link.profile().address.toString())});
}

} // namespace portal
