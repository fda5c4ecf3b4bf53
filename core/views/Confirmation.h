#pragma once

#include "core/domain/operation/Operation.h"
#include "core/domain/order/Order.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/store/StoreProfile.h"
#include "core/text/Status.h"
#include "core/text/TypedConfirmation.h"

namespace portal {

/// What a person reads before an action is saved.
struct Confirmation
{
    QString question;
    QList<LabelledText> facts;
    QStringList warnings;
    QString button; ///< says what it does: "Refund $29.90"
    std::optional<TypedConfirmation> typedConfirmation;
    QString amount;      ///< what a consent to it covers; the facts show it
    QStringList reasons; ///< the store's own, where a reason is asked for with it
};

/// The store, the order and the customer.
QList<LabelledText> factsAbout(const Order &order, const StoreProfile &store);

/// For a refund or a cancellation. `order` is nothing where only the id is known.
Confirmation confirmationFor(const Intent &intent, const std::optional<Order> &order,
                             const StoreProfile &store);

/// What a person reads before a decision on an operation is recorded.
Confirmation confirmationFor(const Operation &operation, Decision decision,
                             const std::optional<Order> &order, const StoreProfile &store = {});

/// For orders that are known from an export, and so cannot be checked before they are paid.
QString warningAboutExport(Instant exportedAt);

/// "Send it", "Mark done" or "Mark not done".
QString toText(Decision decision);

} // namespace portal
