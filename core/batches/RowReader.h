#pragma once

#include "core/batches/BatchColumns.h"
#include "core/batches/ItemRows.h"
#include "core/batches/RowRules.h"
#include "core/sheets/Layout.h"

namespace portal {

/// Says what each row of a batch's sheet asks for, before any order is looked at. A `place` is one
/// in Sheet::rows.
class RowReader final
{
public:
    /// `columns` must have no open question.
    RowReader(const Sheet &sheet, const Layout &layout, const BatchColumns &columns,
              bool paysAmounts);

    bool isHeading(qsizetype place) const;
    QString orderCell(const QStringList &cells) const { return cells.value(m_order); }
    /// The order's number or id. Under a heading that says "number", digits are never an id.
    Result<QString> referenceOf(const QStringList &cells) const;
    bool hasIds() const { return m_hasIds; } ///< by its heading
    /// The verdict on a row that asks for nothing, or cannot be read.
    std::optional<Judgement> faultOf(qsizetype place, const QStringList &cells) const;
    /// The filter that leaves the row out, if one does.
    const BatchColumn *filterAgainst(const QStringList &cells) const;
    RowClaims claimsOf(const QStringList &cells) const;
    ItemClaim itemOf(qsizetype place, const QStringList &cells) const;
    /// Why two rows of one order and amount may be two things to pay, as in `another value in
    /// column "SKU"`; empty where one only repeats the other.
    QString differenceBetween(qsizetype place, qsizetype other) const;

private:
    bool changesWhatFollows(qsizetype place, const QStringList &cells) const;

    const Sheet &m_sheet;
    const Layout &m_layout;
    const BatchColumns &m_columns;

    int m_order;
    std::optional<int> m_amount;
    int m_email; ///< -1 for none, like the currency
    int m_currency;
    QList<BatchColumn> m_filters;
    bool m_hasNumbers = false;
    bool m_hasIds = false;
    bool m_dropsMinus = false;
    bool m_listsItems = false;
    bool m_maySplitAmounts = false;
    QList<std::pair<int, RowClaims::Total>> m_totals;
    std::optional<qsizetype> m_caveat; ///< the first row that changes what those below it mean
    RowClaims m_common;                ///< what is the same for every row
};

} // namespace portal
