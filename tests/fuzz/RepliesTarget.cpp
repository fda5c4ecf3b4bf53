#include "core/backends/Backends.h"
#include "core/backends/JsonFields.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/Payouts.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/orders/OrderDocument.h"
#include "core/orders/search/SearchText.h"
#include "core/text/OrderText.h"
#include "tests/fuzz/Targets.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace portal::test {
namespace {

QList<Intent> intentsOn(const Order &order)
{
    QList<Intent> intents{intentFor({}, Action::Refund, order.id),
                          intentFor({}, Action::Cancel, order.id)};
    const QList<ReturnableItem> items = refundableItemsOf(order, {});
    RefundInput input;
    for (const ReturnableItem &line : items) {
        input.items.append({line.item.id, (line.left + 1) / 2});
    }
    if (const RuleResult<Money> price = priceOf(input.items, items)) {
        input.amount = *price;
        intents << partialRefundIntent({}, order.id, 1, input);
    }
    return intents;
}

/// Does with the order what the local copy and the window do.
QString brokenBy(const Order &order)
{
    std::ignore = indexTokensOf(searchTextOf(order), labelsOf(order));
    std::ignore = itemsOf(order) + totalsOf(order) + tendersOf(order);
    std::ignore = owedOn(order);
    const QByteArray document = toDocument(order);
    if (toDocument(fromDocument(document)) != document) {
        return "an order changes in the local copy";
    }
    if (order.payments && leftOf(order).minor > std::max<qint64>(0, order.cardCharged->minor)) {
        return "more is left to refund than was paid";
    }
    return {};
}

QString brokenByWriting(const Backend &backend, const StoreKind &kind, const Order &order,
                        const QList<HttpResult> &results)
{
    for (Intent intent : intentsOn(order)) {
        intent.rules = kind.actions[intent.action].rules;
        const Step step = afterPrecheck({withOrder(intent, order)}, order, {});
        if (step.next.state != State::Sending) {
            continue;
        }
        const std::optional<Money> amount = step.next.expectation.amount;
        if (order.payments && intent.action == Action::Refund
            && (amount->minor <= 0 || amount->minor > leftOf(order).minor)) {
            return "a refund of nothing, or of more than is left, would be sent";
        }
        std::ignore = partsOf(step.next, order);
        const ApiCall<Reply> call = backend.write(step.next, order);
        for (const HttpResult &result : results) {
            const Reply reply = call.read(result);
            if (reply.kind == ReplyKind::Success
                && (result.status / 100 != 2 || reply.paid.value_or(Money()).minor < 0)) {
                return "an error, or a payment below zero, is read as success";
            }
            if (reply.order) {
                std::ignore = withPayoutShownBy(
                    moves::succeeded(step.next, reply.outcome, reply.paid, {}), *reply.order, {});
            }
        }
    }
    return {};
}

} // namespace

QString fuzzReplies(const QByteArray &input)
{
    const QJsonDocument json = QJsonDocument::fromJson(input);
    const StoreKind &kind = storeKindNamed(json["kind"].toString());
    const auto backend = makeBackend(
        {.kind = kind.name, .address = QUrl("https://shop.example"), .account = "shop"});
    const QJsonValue first = json["bodies"][0];
    const std::optional<OrderId> id =
        OrderId::fromStore(idFrom((first["order"].isObject() ? first["order"] : first)["id"]));
    if (!backend || !id) {
        return {};
    }
    QList<HttpResult> results;
    QString broken;
    for (const QJsonValue body : json["bodies"].toArray()) {
        const HttpResult &result = results.emplaceBack(HttpResult{
            Delivery::Answered,
            results.isEmpty() ? 200 : json["status"].toInt(),
            {{"date", "Tue, 01 Jan 2030 00:00:00 GMT"}},
            QJsonDocument::fromVariant(body.toVariant()).toJson(QJsonDocument::Compact)});
        for (const PageQuery &query :
             {PageQuery(), PageQuery{.updatedSince = serverTimeOf(result)}}) {
            for (const Order &order :
                 (*backend)->readPage(query).read(result).value_or(OrderPage()).orders) {
                broken += brokenBy(order);
            }
        }
        if (const ClaimProtocol *claims = (*backend)->claimProtocol()) {
            std::ignore = claims->create({*id}).read(result);
            std::ignore = claims->find(*id).read(result);
        }
    }
    Reading<Order> order = (*backend)->readOrder(*id).read(results.first());
    if (!order) {
        return broken;
    }
    for (const FurtherRead &further : (*backend)->furtherReads(*order)) {
        for (const HttpResult &result : std::as_const(results)) {
            further.call.read(result).value_or([](Order &) {})(*order);
        }
    }
    return broken + brokenBy(*order) + brokenByWriting(**backend, kind, *order, results);
}

} // namespace portal::test
