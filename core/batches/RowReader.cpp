#include "core/batches/RowReader.h"

#include "core/batches/BatchLayout.h"
#include "core/domain/Text.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/Encoding.h"

namespace portal {

RowReader::RowReader(const Sheet &sheet, const Layout &layout, const BatchColumns &columns,
                     bool paysAmounts)
    : m_sheet(sheet),
      m_layout(layout),
      m_columns(columns),
      m_order(columns.indexOf(ColumnRole::Order).value()),
      m_amount(columns.indexOf(ColumnRole::Amount)),
      m_email(columns.indexOf(ColumnRole::Email).value_or(-1)),
      m_currency(columns.indexOf(ColumnRole::Currency).value_or(-1)),
      m_filters(columns.withRoles({ColumnRole::Filter}))
{
    for (const BatchColumn &total : columns.withRoles({ColumnRole::Total})) {
        m_totals.append({total.index, {total.label(), {}, namesMinorUnits(total.name)}});
    }
    if (!m_amount) {
        return;
    }
    const BatchColumn &amounts = columns.all[*m_amount];
    const BatchColumn next = columns.all.value(*m_amount + 1);
    m_maySplitAmounts =
        sheet.separator == ',' && !next.answer && (paysAmounts || next.name.isEmpty());
    m_dropsMinus = amounts.contents.negative > 0 && amounts.contents.positive == 0;
    m_common.isInMinorUnits = namesMinorUnits(amounts.name);
    m_common.currencyOfHeading = currencyOfHeading(amounts.name).value_or(QString());
    DecimalMarkFinder finder;
    for (qsizetype place = layout.firstDataRow(); place < sheet.rows.size(); ++place) {
        finder.take(*claimsOf(sheet.rows[place].cells()).amount);
    }
    m_common.mark = finder.mark();
}

bool RowReader::isHeading(qsizetype place) const
{
    return place == m_layout.firstDataRow() - 1 && !m_layout.isHeadingAGuess();
}

std::optional<Judgement> RowReader::faultOf(qsizetype place, const QStringList &cells) const
{
    const QString cell = cells.value(m_order);
    if (place < m_layout.firstDataRow() && m_layout.isHeadingAGuess()) {
        return Judgement{Verdict::LeftOut, Tr::tr("It is taken for a title or a heading.")};
    }
    if (place < m_layout.firstDataRow()) {
        return cells.size() == 1 && typedOrderNumber(cell)
                   ? Judgement{Verdict::Invalid,
                               Tr::tr("It stands above the heading. Move it below.")}
                   : Judgement{Verdict::LeftOut, Tr::tr("It stands above the heading.")};
    }
    if (m_layout.isFurniture(m_sheet, place, cells, m_order)) {
        return Judgement{Verdict::LeftOut,
                         Tr::tr("It is a line of totals, a rule, or the heading again.")};
    }
    if (cell.isEmpty()) {
        return Judgement{Verdict::Invalid,
                         Tr::tr("It names no order in column %1.").arg(columnLetter(m_order))};
    }
    if (isUndecoded(cell)) {
        return Judgement{Verdict::Invalid,
                         Tr::tr("Its order cannot be read. %1").arg(encodingAdvice())};
    }
    if (m_sheet.rows[place].isHidden) {
        return Judgement{
            Verdict::Blocked,
            Tr::tr("It is hidden or filtered out in the workbook. Show it, or delete it.")};
    }
    // As from 1,001 or 29,90 with no quotes around it.
    const qsizetype named = m_layout.names().size();
    if (named > 0 && m_order < named && cells.size() > named && typedOrderNumber(cells[named])
        && !m_columns.all[named].answer) {
        return Judgement{Verdict::Invalid, Tr::tr("It has a figure beyond the last heading, so a "
                                                  "separator may have split one of its cells.")};
    }
    if (m_maySplitAmounts && mayBeSplitAmount(m_layout, cells, *m_amount)) {
        return Judgement{Verdict::Invalid,
                         Tr::tr("\"%1\" may be one amount that its comma has split. Write the "
                                "amount with a decimal point and no comma.")
                             .arg(clipped(cells.mid(*m_amount, 2).join(','), 40))};
    }
    return std::nullopt;
}

const BatchColumn *RowReader::filterAgainst(const QStringList &cells) const
{
    const auto found = std::ranges::find_if(m_filters, [&](const BatchColumn &column) {
        return !column.keeps(cells.value(column.index));
    });
    return found == m_filters.end() ? nullptr : &*found;
}

RowClaims RowReader::claimsOf(const QStringList &cells) const
{
    RowClaims claims = m_common;
    claims.email = cells.value(m_email);
    claims.currency = cells.value(m_currency);
    if (m_amount) {
        const QString cell = cells.value(*m_amount);
        claims.amount = m_dropsMinus ? withoutMinus(cell).value_or(cell) : cell;
    }
    for (auto [index, total] : m_totals) {
        total.cell = cells.value(index);
        if (!total.cell.isEmpty()) {
            claims.totals << total;
        }
    }
    return claims;
}

const BatchColumn *RowReader::differenceBetween(qsizetype place, qsizetype other) const
{
    const QStringList cells = m_sheet.rows[place].cells();
    const QStringList others = m_sheet.rows[other].cells();
    const auto found = std::ranges::find_if(m_columns.all, [&](const BatchColumn &column) {
        return column.index != m_order && column.index != m_amount
               && cells.value(column.index).compare(others.value(column.index), Qt::CaseInsensitive)
                      != 0;
    });
    return found == m_columns.all.end() ? nullptr : &*found;
}

} // namespace portal
