#include "core/batches/ColumnQuestions.h"

#include "core/base/Text.h"
#include "core/batches/BatchLayout.h"
#include "core/orders/ExportStatus.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/ColumnTopic.h"
#include "core/sheets/Encoding.h"

#include <QRegularExpression>

namespace portal {
namespace {

/// Its label, with some of its cells.
QString withSamples(const BatchColumn &column)
{
    return column.samples.isEmpty() ? column.label()
                                    : QString("%1 (%2)").arg(column.label(), column.samplesText());
}

bool holdsOpenStatuses(const ColumnContents &contents)
{
    return contents.values.size() <= ColumnContents::mostValues
           && std::ranges::all_of(contents.values, [](const QString &word) {
                  return stageOfExported(word) == OrderStage::Open
                         || stageOfTranslated(word) == OrderStage::Open;
              });
}

/// An empty cell under "Approved by" or "Refund due" is a decision too.
bool decidesByItsGaps(const BatchColumn &column, ColumnTopic topic)
{
    static const QRegularExpression history(R"((?:status|ed\W?(?:at|on))\W*\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const bool asksForRefund = speaksOfPayingBack(column.name) && !column.name.contains(history)
                               && topic != ColumnTopic::Comment
                               && (topic != ColumnTopic::Reference || column.contents.filled > 0)
                               && topic != ColumnTopic::PartOfTotal;
    return column.contents.blank > 0 && (asksForRefund || speaksOfDeciding(column.name));
}

bool isHarmless(const BatchColumn &column, ColumnTopic topic, const FileTraits &file)
{
    using enum CellKind;
    const ColumnContents &contents = column.contents;
    const bool holdsAmounts = contents.isMostly({Money, Percent})
                              || (contents.holdsFigures() && speaksOfPayingBack(column.name));
    const bool mayInstruct = holdsAmounts || contents.holdsDecisions();
    if (contents.filled == 0) {
        return true;
    }
    switch (topic) {
    case ColumnTopic::Name:
        // Figures may be customer numbers, but not under a heading such as "Reduce by".
        return !mayInstruct && (!contents.holdsFigures() || wordsOf(column.name).size() == 1);
    case ColumnTopic::Reference:
        return !mayInstruct && (contents.hasDigits || contents.isAll({Contact}));
    case ColumnTopic::Comment:
        return !mayInstruct && (file.hasAmount || !contents.holdsFigures());
    case ColumnTopic::Address:
        // "NO" is Norway.
        return !holdsAmounts && !contents.isAll({Yes, No});
    case ColumnTopic::Status:
        return holdsOpenStatuses(contents);
    case ColumnTopic::Approval:
        return contents.isAll({Yes});
    case ColumnTopic::Item:
        return (file.hasAmount || file.hasSku) && !mayInstruct;
    case ColumnTopic::Quantity:
        return (file.hasAmount || file.hasTotal) && !file.hasSku && !mayInstruct;
    case ColumnTopic::PartOfTotal:
        return file.hasTotal && contents.holdsFigures();
    case ColumnTopic::Total:
    case ColumnTopic::Unknown:
        break;
    }
    // Dates with gaps may mark the rows that are done, or approved.
    return !isUndecoded(column.name) && !contents.isUndecoded
           && (contents.isAll({Contact}) || (contents.isAll({Date}) && contents.blank == 0));
}

QString undecodedText(const BatchColumn &column)
{
    return Tr::tr("Column %1 has characters that cannot be read. %2")
        .arg(withSamples(column), encodingAdvice());
}

QString questionAboutUnknown(const BatchColumn &column, const FileTraits &file)
{
    const ColumnContents &contents = column.contents;
    const bool namesOrders =
        (names::orderNumber() + names::orderId()).contains(Layout::plainName(column.name));
    const ColumnTopic topic = namesOrders ? ColumnTopic::Reference : topicOf(column.name);
    const bool decides = decidesByItsGaps(column, topic) && !contents.holdsFigures();
    if (!decides && isHarmless(column, topic, file)) {
        return {};
    }
    if (isUndecoded(column.name) || contents.isUndecoded) {
        return undecodedText(column);
    }

    QString question = Tr::tr("Column %1 is not known, and may say which rows to pay. Can it be "
                              "ignored, or do only some rows count?");
    if (decides || contents.holdsDecisions()) {
        question = Tr::tr("Column %1 holds decisions. Which rows are to be paid?");
    } else if (column.isHidden) {
        question = Tr::tr("Column %1 is hidden in the workbook, and may say what to pay. Show it, "
                          "or say that it can be ignored.");
    } else if (file.hasSku && topic == ColumnTopic::Quantity) {
        question = Tr::tr("Column %1 holds quantities too. Which column has those to refund?");
    } else if (file.paysAmounts && !file.hasAmount
               && (topic == ColumnTopic::Item || topic == ColumnTopic::Quantity)) {
        question =
            Tr::tr("Column %1 makes this a list of items. To refund those, the file needs one "
                   "column of SKUs and one of quantities. Otherwise give each order's "
                   "amount, or ignore the column if whole orders are meant.");
    } else if (!file.hasAmount && (topic == ColumnTopic::Item || topic == ColumnTopic::Quantity)) {
        question = Tr::tr(
            "Column %1 makes this a list of items, and this batch cannot refund single items. "
            "Give each order's amount, or ignore the column if whole orders are meant.");
    } else if (contents.holdsFigures()) {
        question =
            Tr::tr("Column %1 holds figures. Is it the amount to refund, or can it be ignored?");
    }
    return question.arg(withSamples(column));
}

QString questionAboutAmount(const BatchColumn &column, const FileTraits &file)
{
    static const QStringList percentWords{"percent", "percentage", "pct", "prozent"};
    const ColumnContents &contents = column.contents;
    const bool namesPercent = column.name.contains('%')
                              || std::ranges::any_of(wordsOf(column.name), [](const QString &word) {
                                     return percentWords.contains(word);
                                 });
    QString question;
    if (contents.isUndecoded || (isUndecoded(column.name) && !currencyOfHeading(column.name))) {
        return undecodedText(column);
    }
    if (column.isHidden) {
        question = Tr::tr("Column %1 is hidden in the workbook, so it is not taken for the amount. "
                          "Show it, or say that it can be ignored.");
    } else if (namesPercent || contents.isMostly({CellKind::Percent})) {
        question = Tr::tr("Column %1 holds percentages, and a batch pays only amounts of money. "
                          "Work them out in the file first.");
    } else if (column.answer && contents.negative > 0 && contents.positive > 0) {
        question = Tr::tr("Column %1 has figures above and below zero, and only one kind can be "
                          "refunds. Leave out the rows of the other.");
    } else if (!column.answer && topicOf(column.name) == ColumnTopic::Approval
               && contents.values.contains("1")
               && contents.values.size() == 1 + contents.values.count("0")) {
        question = Tr::tr("Column %1 may hold amounts, or decisions. Which is it?");
    } else if (!column.answer && contents.holdsOnlyNegatives()) {
        question =
            Tr::tr("The figures in column %1 are below zero. Are they the amounts to refund?");
    } else if (!column.answer && file.paysAmounts && !currencyOfHeading(column.name)) {
        question = Tr::tr("The figures in column %1 may be something else than money. Are they the "
                          "amounts to refund?");
    }
    return question.isEmpty() ? question : question.arg(withSamples(column));
}

QString questionAboutItems(const BatchColumn &column, const FileTraits &file)
{
    if (!file.paysAmounts) {
        return Tr::tr("Column %1 names items, and this batch pays back only whole orders.")
            .arg(column.label());
    }
    if (file.hasAmount) {
        return Tr::tr("Column %1 names items, and another has amounts. Which is to be paid?")
            .arg(column.label());
    }
    if (!file.hasSku || !file.hasQuantity) {
        return Tr::tr("To refund items, the file needs one column of SKUs and one of quantities. "
                      "Which is the other, beside %1?")
            .arg(column.label());
    }
    return column.contents.isUndecoded ? undecodedText(column) : QString();
}

bool hasOutgrownItsAnswer(const BatchColumn &column)
{
    const ColumnShape shape = column.contents.shape();
    const bool dependsOnShape =
        column.role == ColumnRole::Amount
        || (column.role == ColumnRole::Ignored && shape != ColumnShape::Words);
    if (!column.isRemembered()) {
        return false;
    }
    const QStringList &seen = column.answer->wanted;
    const bool hasNewValue =
        column.role == ColumnRole::Ignored && !seen.isEmpty()
        && std::ranges::any_of(column.contents.values, [&](const QString &value) {
               return !seen.contains(value, Qt::CaseInsensitive);
           });
    return hasNewValue || (dependsOnShape && shape != column.answer->earlierShape);
}

} // namespace

QString questionAbout(const BatchColumn &column, const FileTraits &file)
{
    if (hasOutgrownItsAnswer(column)) {
        return Tr::tr("Column %1 holds other values than when you last said what it is. "
                      "What is it now?")
            .arg(withSamples(column));
    }
    switch (column.role) {
    case ColumnRole::Unknown:
        return questionAboutUnknown(column, file);
    case ColumnRole::Amount:
        return questionAboutAmount(column, file);
    case ColumnRole::Sku:
    case ColumnRole::Quantity:
        return questionAboutItems(column, file);
    case ColumnRole::Filter:
        if (column.contents.filled + column.contents.blank > 0) {
            return {};
        }
        return std::ranges::any_of(column.samples, isUndecoded)
                   ? undecodedText(column)
                   : Tr::tr(
                         "No row is left where column %1 says \"%2\". Which rows are to be paid?")
                         .arg(withSamples(column),
                              clipped(column.answer->wanted.join("\", \""), 80));
    case ColumnRole::Total:
    case ColumnRole::Currency:
        return column.contents.isUndecoded ? undecodedText(column) : QString();
    case ColumnRole::Order:
    case ColumnRole::Email:
    case ColumnRole::Ignored:
        break;
    }
    return {};
}

} // namespace portal
