#pragma once

#include "core/batches/ColumnContents.h"

namespace portal {

/// What a column of a batch's file is taken for.
enum class ColumnRole {
    Unknown, ///< a person must say
    Order,
    Amount, ///< paid where the store refunds amounts, and otherwise checked against the order
    Total,
    Email,
    Currency,
    Filter, ///< only the rows with certain values count
    Ignored,
    Sku, ///< with the next, it names the items to refund
    Quantity,
};

template<>
inline constexpr auto enumNames<ColumnRole> =
    std::array{"unknown",  "order",  "amount",  "total", "email",
               "currency", "filter", "ignored", "sku",   "quantity"};

constexpr bool isForOneColumn(ColumnRole role)
{
    return role == ColumnRole::Order || role == ColumnRole::Amount || role == ColumnRole::Email
           || role == ColumnRole::Currency || role == ColumnRole::Sku
           || role == ColumnRole::Quantity;
}

/// What a person says about a column.
struct ColumnAnswer
{
    QString column; ///< its name or letter
    ColumnRole role = ColumnRole::Unknown;
    QStringList wanted; ///< the values that a filter keeps, or that a column is ignored for
    /// Set for a remembered answer: what kind of values the column held in that earlier file.
    std::optional<ColumnShape> earlierShape;
};

using ColumnAnswers = QList<ColumnAnswer>;

/// Adds the answer. It replaces any earlier one for that column, and takes a role that only one
/// column can have away from the others.
ColumnAnswers withAnswer(ColumnAnswers answers, const ColumnAnswer &answer);

struct BatchColumn
{
    int index = 0;
    QString name; ///< empty where it has no heading
    bool isHidden = false;
    ColumnContents contents; ///< of the rows that the filters keep
    QStringList samples;     ///< the first distinct cells, of any row
    ColumnRole role = ColumnRole::Unknown;
    std::optional<ColumnAnswer> answer;
    QString question; ///< while its role is unknown

    /// Its heading in quotation marks, or else its letter.
    QString label() const;
    /// The first few, as "5.00; 7.50".
    QString samplesText() const;
    bool isRemembered() const { return answer && answer->earlierShape; }
    /// False for a cell that this column's filter leaves out.
    bool keeps(const QString &cell) const;
};

struct BatchColumns
{
    QList<BatchColumn> all;

    std::optional<int> indexOf(ColumnRole role) const;
    QList<BatchColumn> withRoles(const QList<ColumnRole> &roles) const;
    /// What a person must answer before any row is judged.
    QStringList questions() const;
};

} // namespace portal
