#include "core/batches/ColumnRoles.h"

#include "core/base/Text.h"
#include "core/batches/BatchLayout.h"
#include "core/batches/ColumnQuestions.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/ColumnTopic.h"

#include <QRegularExpression>

namespace portal {
namespace {

Result<void> applyAnswer(BatchColumns &columns, int index, const ColumnAnswer &answer)
{
    BatchColumn &column = columns.all[index];
    if (column.answer && column.role != answer.role) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("Column %1 is given two meanings. Choose one.").arg(column.label()));
    }
    const QStringList wanted = column.answer.value_or(ColumnAnswer()).wanted + answer.wanted;
    column.role = answer.role;
    column.answer = answer;
    column.answer->wanted = wanted;
    return {};
}

/// For the columns whose heading is enough.
void assignByName(BatchColumns &columns, const Layout &layout)
{
    const auto assign = [&](ColumnRole role, std::optional<int> index) {
        if (index && !columns.indexOf(role) && columns.all[*index].role == ColumnRole::Unknown) {
            columns.all[*index].role = role;
        }
    };
    assign(ColumnRole::Order, evidentOrderColumn(layout));
    for (const int index : layout.columnsNamed(names::email())) {
        assign(ColumnRole::Email, index);
    }
    for (const int index : layout.columnsNamed(names::currency())) {
        assign(ColumnRole::Currency, index);
    }
    const bool isShop = isShopExport(layout);
    for (BatchColumn &column : columns.all) {
        if (isShop && column.role == ColumnRole::Unknown && namesShopHistory(column.name)) {
            column.role = ColumnRole::Ignored;
        }
    }
}

void readContents(BatchColumns &columns, const Sheet &sheet, const Layout &layout)
{
    const std::optional<int> order = columns.indexOf(ColumnRole::Order);
    const QList<BatchColumn> filters = columns.withRoles({ColumnRole::Filter});
    QList<bool> mayHoldDecimals;
    for (const BatchColumn &column : std::as_const(columns.all)) {
        const bool followsAmount =
            namesAmount(Layout::plainName(layout.names().value(column.index - 1)));
        mayHoldDecimals << (sheet.separator == ',' && followsAmount && !column.answer
                            && (column.name.isEmpty()
                                || topicOf(column.name) == ColumnTopic::Comment));
    }
    qint64 keptRows = 0;
    for (qsizetype place = layout.firstDataRow(); place < sheet.rows.size(); ++place) {
        const QStringList cells = sheet.rows[place].cells();
        if (order
            && (cells.value(*order).isEmpty() || layout.isFurniture(sheet, place, cells, *order))) {
            continue;
        }
        const bool isKept = std::ranges::all_of(filters, [&](const BatchColumn &filter) {
            return filter.keeps(cells.value(filter.index));
        });
        keptRows += int(isKept);
        for (int index = 0; index < cells.size(); ++index) {
            BatchColumn &column = columns.all[index];
            const QString &cell = cells[index];
            if (cell.isEmpty()) {
                continue;
            }
            if (column.samples.size() <= ColumnContents::mostValues
                && !column.samples.contains(cell, Qt::CaseInsensitive)) {
                column.samples << cell;
            }
            // The row of a split amount is invalid by itself, and says nothing about this column.
            const bool isSplitOff =
                mayHoldDecimals[column.index] && mayBeSplitAmount(layout, cells, column.index - 1);
            const bool isSettled = column.role == ColumnRole::Order
                                   || (column.role == ColumnRole::Ignored && !column.answer);
            if (isKept && !isSettled && !isSplitOff) {
                column.contents.take(cell);
            }
        }
    }
    for (BatchColumn &column : columns.all) {
        column.contents.blank = keptRows - column.contents.filled;
    }
}

/// Takes the column that is named as the amount, unless another could be it as well.
void assignAmount(BatchColumns &columns)
{
    QList<BatchColumn *> named;
    QList<BatchColumn *> rivals;
    for (BatchColumn &column : columns.all) {
        const ColumnContents &contents = column.contents;
        const bool isNamed = namesAmount(Layout::plainName(column.name));
        if (column.role != ColumnRole::Unknown) {
            continue;
        }
        if (isNamed && (contents.hasDigits || contents.filled == 0)) {
            named << &column;
        }
        if (isNamed ? contents.hasDigits
                    : contents.isMostly({CellKind::Count, CellKind::Money})
                          && topicOf(column.name) == ColumnTopic::Unknown
                          && speaksOfPayingBack(column.name)) {
            rivals << &column;
        }
    }
    QStringList labels;
    std::ranges::transform(rivals, std::back_inserter(labels), &BatchColumn::label);
    if (const std::optional<int> amount = columns.indexOf(ColumnRole::Amount)) {
        // Choosing the amount column also rules out the other candidates, if the person has been
        // shown them.
        for (BatchColumn *rival :
             columns.all[*amount].isRemembered() ? QList<BatchColumn *>() : rivals) {
            rival->role = ColumnRole::Ignored;
            rival->answer = {columnChoiceFor(rival->index), ColumnRole::Ignored};
        }
    } else if (rivals.size() > 1) {
        for (BatchColumn *rival : std::as_const(rivals)) {
            rival->question =
                Tr::tr("Several columns could be the amount to refund: %1. Which is it?")
                    .arg(labels.join(", "));
        }
    } else if (!named.isEmpty() && (rivals.isEmpty() || named.contains(rivals.first()))) {
        (rivals.isEmpty() ? named : rivals).first()->role = ColumnRole::Amount;
    }
}

/// Only where the headings leave no doubt: "Quantity ordered" need not be the quantity to refund.
void assignItems(BatchColumns &columns)
{
    static const QRegularExpression sku(
        R"(\A(?:item|product|variant)?sku\z|\Aartikel(?:nummer|nr)\z|\Augs\z)");
    static const QRegularExpression quantity(
        R"(\A(?:refund)?(?:quantity|qty|units|menge|anzahl|quantite|cantidad)(?:torefund)?\z)");
    const auto only = [&](ColumnRole role, const QRegularExpression &name) -> BatchColumn * {
        if (const std::optional<int> chosen = columns.indexOf(role)) {
            return &columns.all[*chosen];
        }
        QList<BatchColumn *> named;
        for (BatchColumn &column : columns.all) {
            if (column.role == ColumnRole::Unknown && !column.isHidden
                && Layout::plainName(column.name).contains(name)) {
                named << &column;
            }
        }
        return named.size() == 1 ? named.first() : nullptr;
    };
    BatchColumn *skus = only(ColumnRole::Sku, sku);
    BatchColumn *quantities = only(ColumnRole::Quantity, quantity);
    if (skus && quantities && !columns.indexOf(ColumnRole::Amount)) {
        skus->role = ColumnRole::Sku;
        quantities->role = ColumnRole::Quantity;
    }
}

void assignTotals(BatchColumns &columns)
{
    for (BatchColumn &column : columns.all) {
        if (column.role == ColumnRole::Unknown && topicOf(column.name) == ColumnTopic::Total
            && column.contents.hasDigits) {
            column.role = ColumnRole::Total;
        }
    }
}

/// Ignores what is harmless, and puts a question to the rest.
void settleTheRest(BatchColumns &columns, bool paysAmounts)
{
    const FileTraits file{.paysAmounts = paysAmounts,
                          .hasAmount = columns.indexOf(ColumnRole::Amount).has_value(),
                          .hasTotal = columns.indexOf(ColumnRole::Total).has_value(),
                          .hasSku = columns.indexOf(ColumnRole::Sku).has_value(),
                          .hasQuantity = columns.indexOf(ColumnRole::Quantity).has_value()};
    for (BatchColumn &column : columns.all) {
        if (column.question.isEmpty()) {
            column.question = questionAbout(column, file);
        }
        if (!column.question.isEmpty()) {
            column.role = ColumnRole::Unknown;
        } else if (column.role == ColumnRole::Unknown) {
            column.role = ColumnRole::Ignored;
        }
    }
}

} // namespace

Result<BatchColumns> columnsOfBatch(const Sheet &sheet, const Layout &layout,
                                    const ColumnAnswers &answers, bool paysAmounts)
{
    BatchColumns columns;
    for (int index = 0; index < layout.width(); ++index) {
        columns.all.append(
            {index, layout.names().value(index), sheet.hiddenColumns.contains(index)});
    }
    for (const ColumnAnswer &answer : answers) {
        const Result<void> applied = layout.column(answer.column).and_then([&](int index) {
            return applyAnswer(columns, index, answer);
        });
        if (!applied) {
            return failureOf(applied);
        }
    }
    assignByName(columns, layout);
    readContents(columns, sheet, layout);
    assignAmount(columns);
    if (paysAmounts) {
        assignItems(columns);
    }
    assignTotals(columns);
    settleTheRest(columns, paysAmounts);
    return columns;
}

} // namespace portal
