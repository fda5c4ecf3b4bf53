#pragma once

#include "core/sheets/Sheet.h"

namespace portal {

/// Where a sheet's table stands among its titles and totals, and what its columns are called.
class Layout final
{
public:
    /// How surely a row that has this name in it is the heading; 0 for a name that says nothing.
    using Weigh = std::function<int(const QString &plainName)>;

    /// Fails for a sheet with too many rows.
    static Result<Layout> of(const Sheet &sheet, const Weigh &weigh);

    /// "Order #" and "order_no." are both "orderno". What stands in brackets is dropped.
    static QString plainName(const QString &name);

    /// Empty where the sheet has no heading.
    const QStringList &names() const { return m_names; }
    /// None of its names is known, so it may be no heading at all.
    bool isHeadingAGuess() const { return m_isHeadingAGuess; }
    /// The place in Sheet::rows of the first row below the titles and the heading.
    qsizetype firstDataRow() const { return m_firstDataRow; }
    int width() const { return int(m_samples.size()); }
    /// The column's first values.
    QStringList samples(int column) const { return m_samples.value(column); }

    /// The columns that have one of these plain names, in the order of the names.
    QList<int> columnsNamed(const QStringList &plainNames) const;
    /// By its name, or else its letter.
    Result<int> column(const QString &nameOrLetter) const;
    /// "B: Order No (1001)", for each column, to choose from.
    QStringList choices() const;

    /// Whether that row is a line of totals, a rule or the heading again. `keyColumn` names what a
    /// row of data is about.
    bool isFurniture(const Sheet &sheet, qsizetype row, const QStringList &cells,
                     int keyColumn) const;

private:
    QStringList m_names;
    bool m_isHeadingAGuess = false;
    qsizetype m_firstDataRow = 0;
    bool m_dataStartsWithTotal = false;
    QList<QStringList> m_samples;
};

/// What Layout::column() takes for that column, whatever the others are called.
QString columnChoiceFor(int column);

} // namespace portal
