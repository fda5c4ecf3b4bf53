#pragma once

#include "core/backends/medusa/MedusaJson.h"

#include <QJsonArray>

/// Orders in the shape that Medusa 2 sends, for tests that start no server.
namespace portal::test {

inline QJsonObject medusaRefund(const QJsonValue &amount, const QJsonValue &note = {})
{
    static int count = 0;
    return {{"id", QString("ref_%1").arg(++count, 6, 10, QChar('0'))},
            {"amount", amount},
            {"note", note},
            {"created_at", "2030-01-01T00:00:00.000Z"}};
}

/// As Medusa books refunds that have finished, one after the other.
inline QJsonArray medusaTransactions(const QJsonArray &payments)
{
    QJsonArray transactions;
    for (const QJsonValue payment : payments) {
        for (const QJsonValue refund : payment["refunds"].toArray()) {
            transactions << QJsonObject{{"reference", "refund"}, {"reference_id", refund["id"]}};
        }
    }
    return transactions;
}

inline QJsonObject medusaPayment(const QJsonValue &captured, const QJsonArray &refunds = {},
                                 const QString &id = "pay_1", const QString &currency = "usd")
{
    return {{"id", id},
            {"currency_code", currency},
            {"captures", QJsonArray{QJsonObject{{"amount", captured}}}},
            {"refunds", refunds}};
}

/// Of three kettles for 50 in all. Its id is "order_" and its number.
inline QJsonObject medusaOrder(const QJsonArray &payments, int number = 1)
{
    const QJsonObject kettles{{"id", "item_1"},
                              {"title", "Kettle"},
                              {"variant_sku", "KET-01"},
                              {"quantity", 3},
                              {"total", 50}};
    return {{"id", QString("order_%1").arg(number)},
            {"display_id", number},
            {"status", "pending"},
            {"currency_code", payments.at(0)["currency_code"].toString("usd")},
            {"created_at", "2029-12-01T00:00:00.000Z"},
            {"total", 50},
            {"items", QJsonArray{kettles}},
            {"transactions", medusaTransactions(payments)},
            {"payment_collections", QJsonArray{QJsonObject{{"payments", payments}}}}};
}

/// Three kettles for 50 and a mug for 11.90, shipped for 5.95: 67.85, with 19% tax in each.
inline Order taxedOrder(const QJsonArray &refunds = {}, int number = 1)
{
    QJsonObject json = medusaOrder({medusaPayment(67.85, refunds)}, number);
    QJsonObject kettles = json["items"][0].toObject();
    kettles["tax_total"] = 7.98;
    json["items"] = QJsonArray{kettles, QJsonObject{{"id", "item_2"},
                                                    {"title", "Mug"},
                                                    {"variant_sku", "MUG-02"},
                                                    {"quantity", 1},
                                                    {"total", 11.9},
                                                    {"tax_total", 1.9}}};
    json["total"] = 67.85;
    json["tax_total"] = 10.83;
    json["shipping_total"] = 5.95;
    json["shipping_tax_total"] = 0.95;
    return medusa::orderFrom(json, {}).value();
}

inline Order paidOrder(const QJsonArray &payments, int number = 1)
{
    return medusa::orderFrom(medusaOrder(payments, number), {}).value();
}

} // namespace portal::test
