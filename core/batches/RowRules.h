#pragma once

#include "core/domain/books/Batch.h"
#include "core/domain/operation/Inputs.h"
#include "core/text/TypedAmount.h"

/// What becomes of one row of a batch. Nobody looks at each order of a batch, so it is blocked
/// wherever a single action would warn of paying twice.
namespace portal {

struct Judgement
{
    Verdict verdict;
    QString message;
    bool needsFurtherRefund = false; ///< it is blocked only because its number is taken
};

Judgement needsOwnDecision(const QString &doubt);
Judgement paymentsNotRead();

/// What a row says beside its order. A column that the file lacks is absent.
struct RowClaims
{
    struct Total
    {
        QString column;
        QString cell;
        bool isInMinorUnits = false;
    };

    std::optional<QString> amount;
    QString email;
    QString currency;
    std::optional<DecimalMark> mark;
    bool isInMinorUnits = false;
    QString currencyOfHeading; ///< of amounts that are paid
    QList<Total> totals;
};

/// The amount that the row asks to be refunded, or the verdict on a row that gives none.
tl::expected<Money, Judgement> amountAskedBy(const RowClaims &claims,
                                             const std::optional<Order> &order);

/// Nothing where the action may be saved. `earlier` are this outbox's operations on the order.
std::optional<Judgement> obstacleTo(const Intent &intent, const std::optional<Order> &order,
                                    const QList<Operation> &earlier);

/// Nothing where the row agrees with the order.
std::optional<Judgement> disagreementOf(const RowClaims &claims, const Intent &intent,
                                        const std::optional<Order> &order);

/// What a person should know about a row that is ready.
QString remarksOn(const Intent &intent, const std::optional<Order> &order,
                  const QList<Operation> &earlier);

bool hasSeveralTenders(const Order &order);

} // namespace portal
