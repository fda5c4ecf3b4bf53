#include "core/batches/BatchLayout.h"

#include "core/base/Text.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/ColumnTopic.h"

#include <QRegularExpression>
#include <QSet>

namespace portal {
namespace {

/// "Total" and "Refunded amount" describe the order's past, and are not among these.
QRegularExpressionMatch matchAmountName(const QString &plainName)
{
    static const QRegularExpression amount(
        R"(\A(?:(?:partial|total|requested)?refund(?:amount|amt|value|total)?|(?:amount)?torefund)"
        R"(|amount|amt|(?:(?:ruck)?erstattungs)?betrag|montant(?:arembourser|duremboursement)?|)"
        R"((?:importe|monto)(?:areembolsar|del?reembolso)?)(?:in|en)?(?:cents|pence|minor|([a-z]{3}))?\z)");
    return amount.match(plainName);
}

/// Figures below such a name may be numbers of something else than orders.
bool namesOtherNumbers(const QString &plainName)
{
    static const QRegularExpression other(
        R"(\A(?:(?:id|no|numero|ref|reference|referencia|code|codigo)(?:de|du|del|dela)?)?)"
        R"((?:[a-z]{0,10}(?:ticket|invoice|case)s?|customer|rma|sku|phone|name|total|kunden?|)"
        R"(rechnung(?:s|en)?|vorgangs?|artikel|telefono?|telephone|cliente?s?|factur[ae]s?|dossier|caso)?)"
        R"((?:id|no|nr|number|nummer|ref|reference|referenz)?\z)");
    return !plainName.isEmpty() && other.match(plainName).hasMatch();
}

/// Rows of one width are a table, whose other column may hold tickets.
bool hasRowsOfOneWidth(const Sheet &sheet)
{
    QSet<qsizetype> widths;
    return std::ranges::any_of(sheet.rows, [&](const SheetRow &row) {
        const qsizetype width = row.width();
        const bool isRepeated = width > 1 && widths.contains(width);
        widths << width;
        return isRepeated;
    });
}

} // namespace

bool namesAmount(const QString &plainName)
{
    const QRegularExpressionMatch match = matchAmountName(plainName);
    return match.hasMatch() && (!match.hasCaptured(1) || minorDigits(match.captured(1).toUpper()));
}

Result<Layout> layoutOfBatch(const Sheet &sheet, const QStringList &chosen)
{
    QStringList sure = names::orderId() + names::orderNumber();
    for (const QString &name : chosen) {
        // A letter would match a title's word by chance.
        if (name.size() > 2 && !name.endsWith(':')) {
            sure << Layout::plainName(name);
        }
    }
    const QStringList checked = names::email() + names::currency();
    return Layout::of(sheet, [&](const QString &name) {
        return sure.contains(name)
                   ? 2
                   : int(checked.contains(name) || namesAmount(name) || namesOtherNumbers(name));
    });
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

std::optional<QString> currencyOfHeading(const QString &name)
{
    static const QRegularExpression aside(R"([(\[]([^()\[\]]*)[)\]]|([\p{Sc}%?]))");
    static const QRegularExpression harmless(
        R"(\b(?:in|gross|incl(?:uding)?\.? (?:tax|vat))\b|[\s,])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unit(minorUnitWords, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sign(R"(\A[A-Z]{0,3}\p{Sc}\z)");
    const QString plainName = Layout::plainName(name);
    QString currency =
        namesAmount(plainName) ? matchAmountName(plainName).captured(1).toUpper() : QString();
    for (const QRegularExpressionMatch &match : aside.globalMatch(name)) {
        QString words = match.captured(match.lastCapturedIndex()).toUpper();
        if (namesMinorUnits(name)) {
            words.remove(unit);
        }
        words.remove(harmless);
        if (!words.isEmpty() && !minorDigits(words) && !sign.match(words).hasMatch()) {
            return std::nullopt;
        }
        currency = currency.isEmpty() ? words : currency;
    }
    return currency;
}

bool mayBeSplitAmount(const Layout &layout, const QStringList &cells, int column)
{
    static const QRegularExpression head(R"(\A[^.,]*\d(?:\.\d{3})*\z)");
    static const QRegularExpression tail(R"(\A\d{1,3}(?:\.\d+)?\s*(?:\p{Sc}|[A-Z]{3})?\z)");
    using enum ColumnTopic;
    if (!head.match(cells.value(column)).hasMatch()
        || !tail.match(cells.value(column + 1)).hasMatch()) {
        return false;
    }
    const QString next = layout.names().value(column + 1);
    return !QList{Reference, Address, Item, Quantity, Total, PartOfTotal}.contains(topicOf(next))
           && !names::orderNumber().contains(Layout::plainName(next));
}

void unfoldList(Sheet &sheet, const MayBeAmount &mayBeAmount)
{
    if ((sheet.separator != ',' && sheet.separator != ';') || hasRowsOfOneWidth(sheet)) {
        return;
    }
    if (const QStringList line = sheet.rows.first().cells();
        sheet.rows.size() == 1 && line.size() == 2 && mayBeAmount(line[0], line[1])) {
        return;
    }
    SheetBuilder unfolded;
    for (const SheetRow &row : std::as_const(sheet.rows)) {
        const QStringList cells = row.cells();
        for (const QString &cell : cells) {
            // "1001, 25" is more likely an order and an amount.
            const bool isOneLineOfLikeCells = sheet.rows.size() == 1
                                              && cell.size() == cells.first().size()
                                              && !cell.contains('.') && !cell.contains(',');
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
