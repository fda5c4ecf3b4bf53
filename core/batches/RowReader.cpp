#include "core/batches/RowReader.h"

#include "core/base/Text.h"
#include "core/batches/BatchLayout.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/ColumnTopic.h"
#include "core/sheets/Encoding.h"
#include "core/text/TypedInput.h"

#include <QRegularExpression>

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
    m_hasNumbers = namesOnlyOrderNumbers(columns.all[m_order].name);
    m_hasIds = names::orderId().contains(Layout::plainName(columns.all[m_order].name));
    for (const BatchColumn &total : columns.withRoles({ColumnRole::Total})) {
        m_totals.append({total.index, {total.label(), {}, namesMinorUnits(total.name)}});
    }
    for (qsizetype place = 0; place < sheet.rows.size() && !m_caveat; ++place) {
        if (!isHeading(place) && changesWhatFollows(place, sheet.rows[place].cells())) {
            m_caveat = place;
        }
    }
    if (!m_amount) {
        return;
    }
    const BatchColumn &amounts = columns.all[*m_amount];
    const BatchColumn next = columns.all.value(*m_amount + 1);
    m_maySplitAmounts =
        sheet.separator == ',' && !next.answer && (paysAmounts || next.name.isEmpty());
    m_listsItems = std::ranges::any_of(columns.all, [](const BatchColumn &column) {
        return topicOf(column.name) == ColumnTopic::Item;
    });
    m_dropsMinus = amounts.contents.holdsOnlyNegatives();
    m_common.isInMinorUnits = namesMinorUnits(amounts.name);
    m_common.currencyOfHeading = currencyOfHeading(amounts.name).value_or(QString());
    DecimalMarkFinder finder;
    for (qsizetype place = layout.firstDataRow(); place < sheet.rows.size(); ++place) {
        finder.take(*claimsOf(sheet.rows[place].cells()).amount);
    }
    m_common.mark = finder.mark();
}

Result<QString> RowReader::referenceOf(const QStringList &cells) const
{
    return referenceIn(orderCell(cells)).map([this](const QString &reference) {
        const bool isDigits =
            std::ranges::all_of(reference, [](QChar each) { return each.isDigit(); });
        return m_hasNumbers && isDigits && !reference.isEmpty() ? '#' + reference : reference;
    });
}

bool RowReader::isHeading(qsizetype place) const
{
    return place == m_layout.firstDataRow() - 1 && !m_layout.isHeadingAGuess();
}

/// Whether the row changes the meaning of the rows below, as "5.00 each", "Do not refund:" or
/// another table's heading does.
bool RowReader::changesWhatFollows(qsizetype place, const QStringList &cells) const
{
    constexpr auto inAnyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression amount(
        R"(\p{Sc} ?\d|\d ?[\p{Sc}%]|(?<![\d.,])\d+[.,]\d\d(?![.,]?\d))");
    static const QRegularExpression sum("total|sum|gesamt|somme", inAnyCase);
    static const QRegularExpression unit(QString(R"(\b(?:%1)\b)").arg(minorUnitWords), inAnyCase);
    static const QRegularExpression refusal(
        R"((?:\bnot|n['’]t|\bno|\balready) (?:to |be )*(?:refund|pay|paid|cancel)|)"
        R"(\b(?:nicht|keine?|bereits|schon|pas|aucune?|d[eé]j[aà]|non|no|ya|sin) (?:\w+ )?)"
        R"((?:(?:zu)?(?:r[uü]ck)?(?:erstatt|(?:ge|be|aus)?zahl)|storn|rembours|pay[eé]|annul|reembols|pag[ao]|cancel|anul))",
        inAnyCase | QRegularExpression::UseUnicodePropertiesOption);
    // Whole lines only: "Orders to be refunded" is an ordinary title.
    static const QRegularExpression exception(
        R"(\A\W*(?:(?:except|excluding|außer|sauf|excepto)\b.*|)"
        R"((?:rejected|declined|denied|refunded|abgelehnte|erstattete)(?: \w+)?|)"
        R"(\w+ (?:refus[eé]|rejet[eé]|rembours[eé]|rechazad|denegad|reembolsad)[eoa]?s|)"
        R"((?:shipping|postage|tax) only|(?:only|nur|solo) (?:shipping|postage|tax|versand\w*|envío))\W*\z)",
        inAnyCase | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression order(R"(\d{3}|\A\S*\d\S*\z)");
    const QString cell = cells.value(m_order);
    const bool isTitle = place < m_layout.firstDataRow();
    if (!isTitle
        && (cell.contains(order)
            || (cell.isEmpty() && cells.size() - cells.count(QString()) > 1))) {
        return false;
    }
    const QString text = cells.join(' ').left(600).trimmed();
    const bool statesUnit =
        m_amount && text.contains(unit) && !namesMinorUnits(m_columns.all[*m_amount].name);
    const bool statesAmount =
        !m_amount && text.contains(amount) && !text.contains(sum) && (isTitle || !isFigure(text));
    if (statesUnit || statesAmount || text.contains(refusal) || text.contains(exception)) {
        return true;
    }
    const bool startsAnotherTable =
        !cell.isEmpty() && cell == m_layout.names().value(m_order) && cells != m_layout.names();
    return !isTitle && (startsAnotherTable || (text.endsWith(':') && !text.contains(sum)));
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
    if (m_caveat && place > *m_caveat) {
        const SheetRow &caveat = m_sheet.rows[*m_caveat];
        return Judgement{Verdict::Blocked,
                         Tr::tr("Row %1 says \"%2\", which may change what the rows below it ask "
                                "for. Delete that row, or split the file there.")
                             .arg(QString::number(caveat.number),
                                  clipped(caveat.cells().join(' ').simplified(), 60))};
    }
    if (m_sheet.rows[place].isHidden) {
        return Judgement{Verdict::Blocked, Tr::tr("It is hidden, filtered out or struck through in "
                                                  "the workbook. Restore it, or delete it.")};
    }
    // A row with more cells than the heading may be 1,001 or 29,90 written without quotes.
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

ItemClaim RowReader::itemOf(qsizetype place, const QStringList &cells) const
{
    const auto cellOf = [&](ColumnRole role) {
        return cells.value(m_columns.indexOf(role).value_or(-1));
    };
    return {m_sheet.rows[place].number, cellOf(ColumnRole::Sku), cellOf(ColumnRole::Quantity)};
}

QString RowReader::differenceBetween(qsizetype place, qsizetype other) const
{
    const QStringList cells = m_sheet.rows[place].cells();
    const QStringList others = m_sheet.rows[other].cells();
    for (int index = 0; index < std::max(cells.size(), others.size()); ++index) {
        if (index != m_order && index != m_amount
            && cells.value(index).compare(others.value(index), Qt::CaseInsensitive) != 0) {
            return Tr::tr("another value in column %1").arg(m_columns.all[index].label());
        }
    }
    return m_listsItems ? Tr::tr("the same item, which may be a second one") : QString();
}

} // namespace portal
