#include "core/orders/OrderDocument.h"

#include "core/domain/operation/Keys.h"
#include "core/domain/order/Erasure.h"
#include "core/domain/order/Payments.h"
#include "core/orders/ExportStatus.h"
#include "core/text/StatusWords.h"

#include <QCborArray>
#include <QCborStreamWriter>

namespace portal {
namespace {

constexpr std::array textFields{&Order::number,       &Order::status,       &Order::currency,
                                &Order::cardLast4,    &Order::customerName, &Order::customerEmail,
                                &Order::customerPhone};
constexpr std::array moneyFields{&Order::subtotal,    &Order::discount, &Order::shipping,
                                 &Order::tax,         &Order::total,    &Order::cardCharged,
                                 &Order::storeCredit, &Order::giftCard, &Order::refunded};
constexpr std::array idFields{&Order::chargeId, &Order::personId, &Order::customerRef};
constexpr std::array timeFields{&Order::createdAt, &Order::updatedAt};
constexpr std::array laterTextFields{&Order::shippingMethod, &Order::paymentMethod,
                                     &Order::adminUrl};
constexpr std::array laterMoneyFields{&Order::shippingPaid, &Order::shippingTax};

void write(QCborStreamWriter &writer, std::optional<qint64> number)
{
    if (number) {
        writer.append(*number);
    } else {
        writer.appendNull();
    }
}

void write(QCborStreamWriter &writer, const std::optional<Money> &money)
{
    write(writer, money ? std::optional(money->minor) : std::nullopt);
}

void write(QCborStreamWriter &writer, const std::optional<Instant> &time)
{
    write(writer, time ? std::optional(toEpochMs(*time)) : std::nullopt);
}

void write(QCborStreamWriter &writer, const OrderReturn &subject)
{
    writer.startArray();
    writer.append(subject.id);
    writer.append(subject.status);
    write(writer, qint64(subject.stage));
    writer.append(subject.reason);
    write(writer, subject.refunded);
    for (const auto &[id, quantity] : subject.lines) {
        writer.append(id);
        writer.append(quantity);
    }
    writer.endArray();
}

/// One array after the items, which a document of format 2 lacks.
void writeIdsAndReturns(QCborStreamWriter &writer, const Order &order)
{
    writer.startArray();
    for (const auto field : idFields) {
        writer.append(order.*field);
    }
    for (const OrderItem &item : order.items) {
        writer.append(item.id);
        writer.append(item.variantId);
    }
    if (order.returns) {
        writer.startArray();
        for (const OrderReturn &each : *order.returns) {
            write(writer, each);
        }
        writer.endArray();
    }
    writer.endArray();
}

/// One more array, only for an order whose store lists them.
void writePayments(QCborStreamWriter &writer, const Order &order)
{
    writer.startArray();
    write(writer, qint64(order.isPastCancelling));
    for (const OrderPayment &payment : *order.payments) {
        writer.startArray();
        writer.append(payment.id);
        writer.append(payment.captured.minor);
        for (const OrderRefund &refund : payment.refunds) {
            writer.append(refund.amount.minor);
            writer.append(refund.key);
            write(writer, refund.createdAt);
        }
        writer.endArray();
    }
    writer.endArray();
}

void writeRefundDetails(QCborStreamWriter &writer, const OrderRefund &refund)
{
    writer.startArray();
    writer.append(refund.id);
    write(writer, qint64(refund.stage));
    for (const auto &[id, quantity] : refund.items) {
        writer.append(id);
        writer.append(quantity);
    }
    writer.endArray();
}

/// The last array, which a document of format 4 or older lacks.
void writeDetails(QCborStreamWriter &writer, const Order &order)
{
    writer.startArray();
    writer.append(order.otherNumber);
    write(writer, order.returned);
    write(writer, qint64(order.isBeingEdited));
    for (const OrderItem &item : order.items) {
        write(writer, qint64(item.isPaidFor));
    }
    for (const OrderPayment &payment : order.payments.value_or(QList<OrderPayment>())) {
        writer.append(payment.provider);
        for (const OrderRefund &refund : payment.refunds) {
            writeRefundDetails(writer, refund);
        }
    }
    for (const QString &key : order.markedDone) {
        writer.append(key);
    }
    writer.endArray();
}

void write(QCborStreamWriter &writer, const Address &address)
{
    writer.startArray();
    for (const auto &[name, field] : Address::fields()) {
        writer.append(address.*field);
    }
    writer.endArray();
}

void write(QCborStreamWriter &writer, const Shipment &shipment)
{
    writer.append(shipment.carrier);
    writer.append(shipment.trackingNumber);
    writer.append(shipment.trackingUrl);
    write(writer, shipment.shippedAt);
    write(writer, shipment.deliveredAt);
}

void write(QCborStreamWriter &writer, const OrderDispute &dispute)
{
    writer.append(dispute.id);
    writer.append(dispute.status);
    writer.append(dispute.reason);
    write(writer, dispute.amount);
    write(writer, dispute.openedAt);
    write(writer, dispute.answerBy);
}

template<typename T>
void write(QCborStreamWriter &writer, const std::optional<QList<T>> &list)
{
    if (!list) {
        writer.appendNull();
        return;
    }
    writer.startArray();
    for (const T &each : *list) {
        write(writer, each);
    }
    writer.endArray();
}

/// What a document of format 6 or older lacks.
void writeDelivery(QCborStreamWriter &writer, const Order &order)
{
    write(writer, qint64(order.isErased));
    for (const auto field : laterTextFields) {
        writer.append(order.*field);
    }
    for (const auto field : laterMoneyFields) {
        write(writer, order.*field);
    }
    write(writer, order.shippingAddress);
    write(writer, order.billingAddress);
    write(writer, order.shipments);
    write(writer, order.disputes);
    for (const OrderItem &item : order.items) {
        write(writer, item.tax);
        write(writer, item.returned);
    }
    for (const OrderPayment &payment : order.payments.value_or(QList<OrderPayment>())) {
        writer.append(payment.reference);
        write(writer, payment.refundStep);
    }
    for (const OrderPayment &payment : order.payments.value_or(QList<OrderPayment>())) {
        write(writer, qint64(payment.isManual));
    }
}

class Reader
{
public:
    explicit Reader(const QCborValue &array) : m_values(array.toArray()) {}

    bool atEnd() const { return m_next >= m_values.size(); }
    bool atArray() const { return m_values.at(m_next).isArray(); }
    Reader array() { return Reader(m_values.at(m_next++)); }

    template<typename Enum>
    Enum stage()
    {
        return Enum(std::clamp<qint64>(number().value_or(0), 0, enumNames<Enum>.size() - 1));
    }

    QString text() { return m_values.at(m_next++).toString(); }

    std::optional<qint64> number()
    {
        const QCborValue value = m_values.at(m_next++);
        return value.isInteger() ? std::optional(value.toInteger()) : std::nullopt;
    }

    std::optional<Money> money(const QString &currency)
    {
        const std::optional<qint64> minor = number();
        return minor ? std::optional(Money{*minor, currency}) : std::nullopt;
    }

    std::optional<Instant> time()
    {
        const std::optional<qint64> milliseconds = number();
        return milliseconds ? std::optional(fromEpochMs(*milliseconds)) : std::nullopt;
    }

private:
    QCborArray m_values;
    qsizetype m_next = 0;
};

OrderReturn readReturn(Reader reader, const QString &currency)
{
    OrderReturn subject{reader.text(), reader.text(), reader.stage<ReturnStage>(), reader.text(),
                        reader.money(currency)};
    while (!reader.atEnd()) {
        subject.lines.append({reader.text(), reader.number().value_or(0)});
    }
    return subject;
}

void readIdsAndReturns(Reader reader, Order &order)
{
    for (const auto field : idFields) {
        order.*field = reader.text();
    }
    for (OrderItem &item : order.items) {
        item.id = reader.text();
        item.variantId = reader.text();
    }
    if (reader.atArray()) {
        order.returns.emplace();
        for (Reader list = reader.array(); !list.atEnd();) {
            order.returns->append(readReturn(list.array(), order.currency));
        }
    }
}

void readPayments(Reader reader, Order &order)
{
    order.isPastCancelling = reader.number() == 1;
    order.payments.emplace();
    while (!reader.atEnd()) {
        Reader fields = reader.array();
        const auto amount = [&] { return Money{fields.number().value_or(0), order.currency}; };
        OrderPayment payment{fields.text(), amount()};
        while (!fields.atEnd()) {
            payment.refunds.append(
                {amount(), paymentKeyIn(fields.text(), order.id), fields.time()});
        }
        order.payments->append(payment);
    }
}

void readRefundDetails(Reader reader, OrderRefund &refund)
{
    refund.id = reader.text();
    refund.stage = reader.stage<RefundStage>();
    while (!reader.atEnd()) {
        refund.items.append({reader.text(), reader.number().value_or(0)});
    }
}

void readDetails(Reader reader, Order &order)
{
    order.otherNumber = reader.text();
    order.returned = reader.money(order.currency);
    order.isBeingEdited = reader.number() == 1;
    for (OrderItem &item : order.items) {
        item.isPaidFor = reader.number() == 1;
    }
    if (order.payments) {
        for (OrderPayment &payment : *order.payments) {
            payment.provider = reader.text();
            for (OrderRefund &refund : payment.refunds) {
                readRefundDetails(reader.array(), refund);
            }
        }
    }
    while (!reader.atEnd()) {
        order.markedDone << reader.text();
    }
}

Address readAddress(Reader reader)
{
    Address address;
    for (const auto &[name, field] : Address::fields()) {
        address.*field = reader.text();
    }
    return address;
}

template<typename T, typename ReadOne>
std::optional<QList<T>> readList(Reader &reader, ReadOne readOne)
{
    const bool isKnown = reader.atArray();
    QList<T> list;
    for (Reader fields = reader.array(); !fields.atEnd();) {
        list << readOne(fields);
    }
    return isKnown ? std::optional(list) : std::nullopt;
}

void readDelivery(Reader &reader, Order &order)
{
    order.isErased = reader.number() == 1;
    for (const auto field : laterTextFields) {
        order.*field = reader.text();
    }
    for (const auto field : laterMoneyFields) {
        order.*field = reader.money(order.currency);
    }
    order.shippingAddress = readAddress(reader.array());
    order.billingAddress = readAddress(reader.array());
    order.shipments = readList<Shipment>(reader, [](Reader &each) {
        return Shipment{each.text(), each.text(), each.text(), each.time(), each.time()};
    });
    order.disputes = readList<OrderDispute>(reader, [&](Reader &each) {
        return OrderDispute{each.text(), each.text(), each.text(), each.money(order.currency),
                            each.time(), each.time()};
    });
    for (OrderItem &item : order.items) {
        item.tax = reader.money(order.currency);
        item.returned = reader.number().value_or(0);
    }
    if (order.payments) {
        for (OrderPayment &payment : *order.payments) {
            payment.reference = reader.text();
            payment.refundStep = std::max<qint64>(1, reader.number().value_or(1));
        }
        // A document may end before these.
        for (OrderPayment &payment : *order.payments) {
            payment.isManual = reader.number() == 1;
        }
    }
}

/// Only some replies have the providers' own ids.
void keepReferences(QList<OrderPayment> &payments, const QList<OrderPayment> &older)
{
    for (OrderPayment &payment : payments) {
        const auto known = std::ranges::find(older, payment.id, &OrderPayment::id);
        if (payment.reference.isEmpty() && known != older.end()) {
            payment.reference = known->reference;
        }
    }
}

/// Up to format 4, every order that was not closed was stored as open.
OrderStage finerStageOf(const Order &order)
{
    const OrderStage stage =
        order.payments ? withPayments(order, *order.payments).stage : stageOfExported(order.status);
    return isClosed(order.stage) || isClosed(stage) ? order.stage : stage;
}

} // namespace

QByteArray toDocument(const Order &order)
{
    QByteArray document;
    QCborStreamWriter writer(&document);
    writer.startArray();
    writer.append(order.id.text());
    write(writer, qint64(order.stage));
    write(writer, qint64(order.isTest));
    for (const auto field : textFields) {
        writer.append(order.*field);
    }
    for (const auto field : moneyFields) {
        write(writer, order.*field);
    }
    for (const auto field : timeFields) {
        write(writer, order.*field);
    }
    for (const OrderItem &item : order.items) {
        writer.append(item.name);
        writer.append(item.sku);
        write(writer, item.quantity);
        write(writer, item.total);
    }
    writeIdsAndReturns(writer, order);
    if (order.payments) {
        writePayments(writer, order);
    } else {
        writer.appendNull();
    }
    writeDetails(writer, order);
    writer.append(order.exportFault);
    write(writer, qint64(order.fulfilment));
    writeDelivery(writer, order);
    writer.endArray();
    return document;
}

Order fromDocument(const QByteArray &document)
{
    Reader reader(QCborValue::fromCbor(document));
    Order order;
    order.id = OrderId::fromStore(reader.text()).value_or(OrderId());
    order.stage = reader.stage<OrderStage>();
    order.isTest = reader.number() == 1;
    for (const auto field : textFields) {
        order.*field = reader.text();
    }
    for (const auto field : moneyFields) {
        order.*field = reader.money(order.currency);
    }
    for (const auto field : timeFields) {
        order.*field = reader.time();
    }
    while (!reader.atEnd() && !reader.atArray()) {
        order.items.append(
            {reader.text(), reader.text(), reader.number(), reader.money(order.currency)});
    }
    readIdsAndReturns(reader.array(), order);
    const bool hasPayments = reader.atArray();
    if (const Reader payments = reader.array(); hasPayments) {
        readPayments(payments, order);
    }
    if (reader.atArray()) {
        readDetails(reader.array(), order);
        order.exportFault = reader.text();
    } else {
        order.stage = finerStageOf(order);
    }
    // A document of format 5 or older ends before this.
    order.fulfilment =
        reader.atEnd() ? fulfilmentOfStatus(order.status) : reader.stage<Fulfilment>();
    if (!reader.atEnd()) {
        readDelivery(reader, order);
    }
    return order;
}

Order laidOver(Order newer, const Order &older)
{
    if (newer.status.isEmpty()) {
        newer.stage = older.stage;
        newer.fulfilment = older.fulfilment;
    }
    // What had been refunded under another status is no longer known.
    if (!newer.refunded && newer.stage == older.stage) {
        newer.refunded = older.refunded;
    }
    const std::optional<Money> refunded = newer.refunded;
    const auto keepIfEmpty = [&](auto field) {
        if ((newer.*field).isEmpty()) {
            newer.*field = older.*field;
        }
    };
    const auto keepIfAbsent = [&](auto field) {
        if (!(newer.*field)) {
            newer.*field = older.*field;
        }
    };
    std::ranges::for_each(textFields, keepIfEmpty);
    std::ranges::for_each(idFields, keepIfEmpty);
    std::ranges::for_each(laterTextFields, keepIfEmpty);
    std::ranges::for_each(moneyFields, keepIfAbsent);
    std::ranges::for_each(laterMoneyFields, keepIfAbsent);
    std::ranges::for_each(timeFields, keepIfAbsent);
    newer.refunded = refunded;
    keepIfEmpty(&Order::shippingAddress);
    keepIfEmpty(&Order::billingAddress);
    keepIfAbsent(&Order::shipments);
    keepIfAbsent(&Order::disputes);
    if (newer.payments && older.payments) {
        keepReferences(*newer.payments, *older.payments);
    }
    if (newer.items.isEmpty()) {
        newer.items = older.items;
    }
    if (!newer.returns) {
        newer.returns = older.returns;
    }
    if (!newer.payments && older.payments) {
        newer.isPastCancelling = older.isPastCancelling;
        newer.markedDone = older.markedDone;
        newer = withPayments(newer, *older.payments);
    }
    newer.isTest = newer.isTest || older.isTest;
    return newer.isErased || older.isErased ? withoutCustomer(newer) : newer;
}

} // namespace portal
