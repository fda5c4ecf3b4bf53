#pragma once

#include "app/cli/Console.h"
#include "core/domain/operation/Evidence.h"
#include "core/domain/operation/Operation.h"
#include "core/domain/operation/Saved.h"
#include "core/domain/order/Order.h"
#include "core/domain/store/StoreProfile.h"
#include "core/services/orders/OrderService.h"
#include "core/text/Status.h"

/// Values as the CLI prints them. The JSON fields are a contract: see docs/reference/cli.md.
namespace portal::cli {

// Null for what is empty or absent.
QJsonValue jsonOf(const QString &text);
QJsonValue jsonOf(const std::optional<Money> &money);
QJsonValue jsonOf(const std::optional<Instant> &instant);

template<typename T>
QJsonValue jsonOf(const std::optional<T> &value)
{
    if constexpr (std::is_enum_v<T>) {
        return value ? nameOf(*value) : QJsonValue();
    } else {
        return value ? *value : QJsonValue();
    }
}

QJsonObject toJson(const Operation &operation, const QString &store);
QJsonObject toJson(const ReturnView &view, const OrderId &order);
QJsonObject toJson(const HistoryEntry &entry);
QJsonObject toJson(const Order &order);
QJsonObject toJson(const StoreProfile &profile);

/// Text only: where an operation stands, and the command that could come next.
void printStatus(const Console &console, const Operation &operation, const Status &status);

void printOperation(const Console &console, const Operation &operation, const QString &store);
void printReplay(const Console &console, const Operation &operation, const QString &store);
void printOperations(const Console &console, const QList<Operation> &operations,
                     const QString &store);

Table tableOf(const QList<HistoryEntry> &history);
Table tableOfReturns(const QList<ReturnView> &returns);
Table tableOf(const QList<LabelledText> &facts);
QString timeText(const std::optional<Instant> &instant);

} // namespace portal::cli
