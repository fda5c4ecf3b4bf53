#include "core/batches/BatchColumns.h"

#include "core/domain/Text.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"

#include <QRegularExpression>
#include <QSet>

namespace portal {
namespace {

/// "Total" and "Refunded amount" describe the order's past, and are not among these.
QRegularExpressionMatch matchAmountName(const QString &plainName)
{
    static const QRegularExpression amount(
        R"(\A(?:(?:partial|total|requested)?refund(?:amount|amt|value|total)?|(?:amount)?torefund)"
        R"(|amount|amt|betrag|montant|importe)(?:in)?(?:cents|pence|minor|([a-z]{3}))?\z)");
    return amount.match(plainName);
}

bool namesAmount(const QString &plainName)
{
    const QRegularExpressionMatch match = matchAmountName(plainName);
    return match.hasMatch() && (!match.hasCaptured(1) || minorDigits(match.captured(1).toUpper()));
}

/// Figures below such a name may be numbers of something else than orders.
bool namesOtherNumbers(const QString &plainName)
{
    static const QRegularExpression other(
        R"(\A(?:[a-z]{0,10}(?:ticket|invoice|case)s?|customer|rma|sku|phone|name|total)?)"
        R"((?:id|no|nr|number|ref|reference)?\z)");
    return !plainName.isEmpty() && other.match(plainName).hasMatch();
}

/// Figures below such a name describe the order, and ask for no payment.
bool namesFactOfOrder(const QString &name)
{
    static const QRegularExpression fact(
        R"(\A(?:(?:order|grand|sub|tax|shipping|discount|item)?total(?:paid|price)?|tax(?:es)?)"
        R"(|refunded(?:amount|total)?|(?:card)?charged|paid|qty|quantity|items|year|zip(?:code)?)"
        R"(|post(?:al)?code|.*(?:(?<!pa)id|no|nr|number|ref|reference|date|phone))\z)");
    const QString plainName = Layout::plainName(name);
    return fact.match(plainName).hasMatch() || namesOtherNumbers(plainName)
           || names::orderNumber().contains(plainName);
}

bool holdsAmounts(const QStringList &samples)
{
    const auto isAmount = [](const QString &cell) {
        // No currency in use is finer.
        return !amountsIn(cell, "KWD", {}).isEmpty();
    };
    return !samples.isEmpty() && 2 * std::ranges::count_if(samples, isAmount) >= samples.size();
}

/// Where several would do, the one that has figures and speaks of a refund is the instruction.
std::optional<int> amountColumn(const Layout &layout)
{
    std::optional<int> best;
    int highest = 0;
    for (int column = 0; column < layout.names().size(); ++column) {
        const QString name = Layout::plainName(layout.names()[column]);
        const int rank = 1 + int(name.contains("refund"))
                         + 2 * int(std::ranges::any_of(layout.samples(column), hasDigit));
        if (namesAmount(name) && rank > highest) {
            best = column;
            highest = rank;
        }
    }
    return best;
}

std::optional<int> firstNamed(const Layout &layout, const QStringList &names)
{
    const QList<int> columns = layout.columnsNamed(names);
    return columns.isEmpty() ? std::nullopt : std::optional(columns.first());
}

std::optional<int> evidentOrderColumn(const Layout &layout)
{
    const auto filled = [&](QList<int> columns) {
        columns.removeIf([&](int column) { return layout.samples(column).isEmpty(); });
        return columns;
    };
    // No ticket's or invoice's id can be mistaken for an order's where both are UUIDs.
    const auto holdsUuids = [&](int column) {
        return looksLikeUuid(layout.samples(column).first());
    };
    const QList<int> ids = filled(layout.columnsNamed(names::orderId()));
    const QList<int> numbers = filled(orderNumberColumns(layout));
    if (ids.size() == 1 && (numbers.isEmpty() || holdsUuids(ids.first()))) {
        return ids.first();
    }
    if (!numbers.isEmpty() || !ids.isEmpty()) {
        return numbers.size() == 1 ? std::optional(numbers.first()) : std::nullopt;
    }
    if (const QList<int> bare = filled(layout.columnsNamed({"id"}));
        bare.size() == 1 && holdsUuids(bare.first())) {
        return bare.first();
    }
    QList<int> all(layout.width());
    std::iota(all.begin(), all.end(), 0);
    all = filled(all);
    if (all.size() != 1) {
        return std::nullopt;
    }
    const QString name = Layout::plainName(layout.names().value(all.first()));
    return namesOtherNumbers(name) || namesAmount(name) ? std::nullopt : std::optional(all.first());
}

/// Rows of one width are a table, whose other column may hold tickets.
bool hasRowsOfOneWidth(const Sheet &sheet)
{
    QSet<qsizetype> widths;
    return std::ranges::any_of(sheet.rows, [&](const SheetRow &row) {
        const qsizetype width = row.cells().size();
        const bool isRepeated = width > 1 && widths.contains(width);
        widths << width;
        return isRepeated;
    });
}

} // namespace

Result<Layout> layoutOfBatch(const Sheet &sheet, const QString &chosen)
{
    // A letter would match a title's word by chance.
    const QStringList sure = names::orderId() + names::orderNumber()
                             + QStringList{chosen.size() > 2 ? Layout::plainName(chosen) : "order"};
    const QStringList checked = names::email() + names::currency();
    return Layout::of(sheet, [&](const QString &name) {
        return sure.contains(name)
                   ? 2
                   : int(checked.contains(name) || namesAmount(name) || namesOtherNumbers(name));
    });
}

Result<BatchColumns> columnsOfBatch(const Layout &layout, const QString &chosen)
{
    BatchColumns columns{evidentOrderColumn(layout), amountColumn(layout),
                         firstNamed(layout, names::email()), firstNamed(layout, names::currency())};
    if (chosen.isEmpty()) {
        return columns;
    }
    return layout.column(chosen).map([&](int column) {
        columns.order = column;
        columns.amount = columns.amount == column ? std::nullopt : columns.amount;
        return columns;
    });
}

Result<QString> currencyOfHeading(const QString &name)
{
    static const QRegularExpression aside(R"([(\[]([^()\[\]]*)[)\]]|([\p{Sc}%?]))");
    static const QRegularExpression harmless(
        R"(\b(?:in|gross|incl(?:uding)?\.? (?:tax|vat))\b|[\s,])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unit(minorUnitWords, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sign(R"(\A[A-Z]{0,3}\p{Sc}\z)");
    QString currency = matchAmountName(Layout::plainName(name)).captured(1).toUpper();
    for (const QRegularExpressionMatch &match : aside.globalMatch(name)) {
        QString words = match.captured(match.lastCapturedIndex()).toUpper();
        if (namesMinorUnits(name)) {
            words.remove(unit);
        }
        words.remove(harmless);
        if (!words.isEmpty() && !minorDigits(words) && !sign.match(words).hasMatch()) {
            return unreadableSheet(
                Tr::tr("The figures under \"%1\" may be something else than amounts of money. If "
                       "each is the amount to refund, rename the column \"Amount\".")
                    .arg(clipped(name, 60)));
        }
        currency = currency.isEmpty() ? words : currency;
    }
    return currency;
}

Result<void> checkNoStrayAmounts(const Layout &layout, const BatchColumns &columns)
{
    for (int column = 0; column < layout.width(); ++column) {
        const QString name = layout.names().value(column);
        if (column != columns.order && !namesFactOfOrder(name)
            && holdsAmounts(layout.samples(column))) {
            return unreadableSheet(
                Tr::tr("Column %1 may hold amounts. To refund those, give it the heading "
                       "\"Amount\". To refund whole orders, delete it.")
                    .arg(name.isEmpty() ? columnLetter(column) : '"' + clipped(name, 60) + '"'));
        }
    }
    return {};
}

bool mayBeSplitAmount(const Layout &layout, const QStringList &cells, int column)
{
    static const QRegularExpression head(R"(\A[^.,]*\d(?:\.\d{3})*\z)");
    static const QRegularExpression tail(R"(\A\d{1,3}(?:\.\d+)?\s*(?:\p{Sc}|[A-Z]{3})?\z)");
    return head.match(cells.value(column)).hasMatch()
           && tail.match(cells.value(column + 1)).hasMatch()
           && !namesFactOfOrder(layout.names().value(column + 1));
}

void unfoldList(Sheet &sheet)
{
    if ((sheet.separator != ',' && sheet.separator != ';') || hasRowsOfOneWidth(sheet)) {
        return;
    }
    SheetBuilder unfolded;
    for (const SheetRow &row : std::as_const(sheet.rows)) {
        const QStringList cells = row.cells();
        for (const QString &cell : cells) {
            // "1001, 25" is more likely an order and an amount.
            const bool isOneLineOfLikeCells = sheet.rows.size() == 1
                                              && cell.size() == cells.first().size()
                                              && !cell.contains('.');
            if (!(cell.startsWith('#') || isOneLineOfLikeCells) || !looksLikeReference(cell)) {
                return;
            }
            unfolded.setCell(0, cell.toUtf8());
            unfolded.endRow(row.number, row.isHidden);
        }
    }
    if (const Result<Sheet> list = unfolded.take()) {
        sheet.rows = list->rows;
    }
}

} // namespace portal
