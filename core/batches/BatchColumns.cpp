#include "core/batches/BatchColumns.h"

#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"

namespace portal {
namespace {

/// "Total" and "Refunded amount" describe the order's past, and are not among these.
QStringList amountNames()
{
    return {"refundamount", "amounttorefund", "torefund", "refundamountcents", "amount", "amt",
            "amountcents",  "amountminor",    "betrag",   "montant",           "importe"};
}

/// Figures below one of these may be numbers of something else than orders.
QStringList doubtfulNames()
{
    return {"id",
            "no",
            "nr",
            "number",
            "name",
            "ref",
            "reference",
            "ticket",
            "tickets",
            "ticketid",
            "ticketno",
            "ticketnumber",
            "case",
            "caseid",
            "caseno",
            "casenumber",
            "invoice",
            "invoices",
            "invoiceid",
            "invoiceno",
            "invoicenumber",
            "customer",
            "customerid",
            "customerno",
            "customernumber",
            "rma",
            "sku",
            "phone",
            "total"};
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
    if (all.size() == 1
        && !layout.columnsNamed(doubtfulNames() + amountNames()).contains(all.first())) {
        return all.first();
    }
    return std::nullopt;
}

} // namespace

Result<Layout> layoutOfBatch(const Sheet &sheet, const QString &chosen)
{
    // A letter would match a title's word by chance.
    const QStringList sure = names::orderId() + names::orderNumber()
                             + QStringList{chosen.size() > 2 ? Layout::plainName(chosen) : "order"};
    const QStringList likely = doubtfulNames() + amountNames() + names::email() + names::currency();
    return Layout::of(sheet, [&](const QString &name) {
        return sure.contains(name) ? 2 : int(likely.contains(name));
    });
}

Result<BatchColumns> columnsOfBatch(const Layout &layout, const QString &chosen)
{
    BatchColumns columns{evidentOrderColumn(layout), firstNamed(layout, amountNames()),
                         firstNamed(layout, names::email()), firstNamed(layout, names::currency())};
    if (chosen.isEmpty()) {
        return columns;
    }
    return layout.column(chosen).map([&](int column) {
        columns.order = column;
        return columns;
    });
}

void unfoldList(Sheet &sheet)
{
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
