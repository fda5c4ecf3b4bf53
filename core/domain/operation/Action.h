#pragma once

#include "core/base/EnumNames.h"

namespace portal {

enum class Action {
    Refund,
    Cancel,
    Return,  ///< records that goods are coming back, and pays nothing
    Receive, ///< restocks a return's goods, and refunds them
    Reorder,
    AddProduct,
    AddVariant,
    AddCollection,
};
template<>
inline constexpr auto enumNames<Action> =
    std::array{"refund",  "cancel",          "return",          "receive",
               "reorder", "catalog_product", "catalog_variant", "catalog_collection"};

/// Whether it takes an order and nothing else, and so can be asked for in a batch.
constexpr bool isForWholeOrder(Action action)
{
    return action == Action::Refund || action == Action::Cancel;
}

/// Whether it returns money to the customer. The schema's view `paid_rivals` lists the same.
constexpr bool paysBack(Action action)
{
    return isForWholeOrder(action) || action == Action::Receive;
}

/// Whether its pre-check needs the order's returns.
constexpr bool concernsReturns(Action action)
{
    return action == Action::Return || action == Action::Receive;
}

constexpr bool concernsCatalog(Action action)
{
    return action == Action::AddProduct || action == Action::AddVariant
           || action == Action::AddCollection;
}

} // namespace portal
