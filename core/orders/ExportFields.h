#pragma once

#include "core/base/EnumNames.h"
#include "core/sheets/Layout.h"

#include <QMap>

namespace portal {

/// What an order export can say.
enum class ExportField {
    Id,
    Number,
    Status,
    CreatedAt,
    Currency,
    Total,
    CardCharged,
    Refunded,
    CustomerName,
    Email,
    Phone,
    CardLast4,
    GiftCard,
    StoreCredit,
    CancelledAt,
    IsTest,
    ItemName,
    ItemSku,
    ItemQuantity,
    FirstName,
    LastName
};
template<>
inline constexpr auto enumNames<ExportField> =
    std::array{"id",       "number",       "status",    "created_at",    "currency",
               "total",    "card_charged", "refunded",  "customer_name", "email",
               "phone",    "card_last4",   "gift_card", "store_credit",  "cancelled_at",
               "is_test",  "item_name",    "item_sku",  "item_quantity", "first_name",
               "last_name"};

QString toText(ExportField field);

using ExportColumns = QMap<ExportField, int>;

/// A column's name or letter for each field that a person has corrected; empty for "none".
using ExportCorrections = QMap<ExportField, QString>;

Result<Layout> layoutOfExport(const Sheet &sheet, const ExportCorrections &corrections);

/// Matches columns by name.
Result<ExportColumns> columnsOfExport(const Layout &layout, const ExportCorrections &corrections);

/// The field's own column, and then any other that is named like it, unless there is to be none.
QList<int> allColumnsOf(ExportField field, const Layout &layout, const ExportColumns &columns);

} // namespace portal
