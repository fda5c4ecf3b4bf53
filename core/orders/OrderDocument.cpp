#include "core/orders/OrderDocument.h"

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
constexpr std::array timeFields{&Order::createdAt, &Order::updatedAt};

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

class Reader
{
public:
    explicit Reader(const QByteArray &document) : m_values(QCborValue::fromCbor(document).toArray())
    {}

    bool atEnd() const { return m_next >= m_values.size(); }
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

private:
    QCborArray m_values;
    qsizetype m_next = 0;
};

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
        write(writer, order.*field ? std::optional(toEpochMs(*(order.*field))) : std::nullopt);
    }
    for (const OrderItem &item : order.items) {
        writer.append(item.name);
        writer.append(item.sku);
        write(writer, item.quantity);
        write(writer, item.total);
    }
    writer.endArray();
    return document;
}

Order fromDocument(const QByteArray &document)
{
    Reader reader(document);
    Order order;
    order.id = OrderId::fromStore(reader.text()).value_or(OrderId());
    order.stage = OrderStage(
        std::clamp<qint64>(reader.number().value_or(0), 0, enumNames<OrderStage>.size() - 1));
    order.isTest = reader.number() == 1;
    for (const auto field : textFields) {
        order.*field = reader.text();
    }
    for (const auto field : moneyFields) {
        order.*field = reader.money(order.currency);
    }
    for (const auto field : timeFields) {
        if (const std::optional<qint64> time = reader.number()) {
            order.*field = fromEpochMs(*time);
        }
    }
    while (!reader.atEnd()) {
        order.items.append(
            {reader.text(), reader.text(), reader.number(), reader.money(order.currency)});
    }
    return order;
}

Order laidOver(Order newer, const Order &older)
{
    if (newer.status.isEmpty()) {
        newer.stage = older.stage;
    }
    for (const auto field : textFields) {
        if ((newer.*field).isEmpty()) {
            newer.*field = older.*field;
        }
    }
    for (const auto field : moneyFields) {
        // What had been refunded under another status is no longer known.
        const bool isOutdated = field == &Order::refunded && newer.stage != older.stage;
        if (!(newer.*field) && !isOutdated) {
            newer.*field = older.*field;
        }
    }
    for (const auto field : timeFields) {
        if (!(newer.*field)) {
            newer.*field = older.*field;
        }
    }
    if (newer.items.isEmpty()) {
        newer.items = older.items;
    }
    newer.isTest = newer.isTest || older.isTest;
    return newer;
}

} // namespace portal
