#include "core/batches/ColumnMemory.h"

#include "core/batches/BatchLayout.h"
#include "core/sheets/ColumnTopic.h"
#include "core/storage/Database.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portal {
namespace {

bool isWorthRemembering(const BatchColumns &columns, const BatchColumn &column)
{
    const bool mayAskForLess =
        namesAmount(Layout::plainName(column.name)) || topicOf(column.name) == ColumnTopic::Item
        || (speaksOfPayingBack(column.name) && column.contents.holdsFigures());
    // An answer that makes whole orders be paid despite amounts or items is never remembered.
    const bool paysWholeDespiteIt =
        column.role == ColumnRole::Ignored && mayAskForLess && !columns.indexOf(ColumnRole::Amount);
    // Without a heading, the same column of another file could hold anything.
    return column.answer && !column.name.isEmpty() && !paysWholeDespiteIt;
}

/// A column that was ignored while every row said "Refund" must be asked about again when a row
/// says "Replace".
QStringList valuesToRemember(const BatchColumn &column)
{
    const ColumnContents &contents = column.contents;
    if (column.role == ColumnRole::Filter) {
        return column.answer->wanted;
    }
    const bool isUniform = contents.filled > 1 && contents.values.size() == 1
                           && contents.shape() == ColumnShape::Words;
    return column.role == ColumnRole::Ignored && isUniform ? contents.values : QStringList();
}

bool stillApplies(const BatchColumns &columns, const BatchColumn &column, ColumnRole role)
{
    const auto hasTheRole = [role](const BatchColumn &other) {
        return other.answer && other.answer->role == role;
    };
    if (column.answer || (isForOneColumn(role) && std::ranges::any_of(columns.all, hasTheRole))) {
        return false;
    }
    return role != ColumnRole::Ignored || column.role == ColumnRole::Unknown
           || column.role == ColumnRole::Ignored;
}

QString compactJson(const QJsonArray &array)
{
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

} // namespace

ColumnMemory::ColumnMemory(Database &database, StoreId store, Action action)
    : m_database(database), m_store(store), m_action(action)
{}

Result<void> ColumnMemory::remember(const BatchColumns &columns)
{
    if (std::ranges::none_of(columns.all,
                             [](const BatchColumn &column) { return column.answer.has_value(); })) {
        return {};
    }
    QJsonArray answers;
    for (const BatchColumn &column : columns.all) {
        if (isWorthRemembering(columns, column)) {
            answers << QJsonObject{{"column", column.index},
                                   {"role", nameOf(column.role)},
                                   {"wanted", QJsonArray::fromStringList(valuesToRemember(column))},
                                   {"shape", nameOf(column.contents.shape())}};
        }
    }
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("REPLACE INTO column_answers VALUES (?, ?, ?, ?)", keyOf(columns)
                                                                       << compactJson(answers));
        return {};
    });
}

Result<ColumnAnswers> ColumnMemory::answersFor(const BatchColumns &columns)
{
    return m_database.read([&](Sql &sql) -> Result<ColumnAnswers> {
        const QVariant stored = sql.value(
            "SELECT answers FROM column_answers WHERE (store_id, action, headings) = (?, ?, ?)",
            keyOf(columns));
        ColumnAnswers answers;
        for (const QJsonValue each : QJsonDocument::fromJson(stored.toByteArray()).array()) {
            const int index = each["column"].toInt();
            const ColumnRole role =
                fromName<ColumnRole>(each["role"].toString()).value_or(ColumnRole::Unknown);
            if (stillApplies(columns, columns.all.value(index), role)) {
                answers.append({columnChoiceFor(index), role,
                                each["wanted"].toVariant().toStringList(),
                                fromName<ColumnShape>(each["shape"].toString())});
            }
        }
        return answers;
    });
}

QVariantList ColumnMemory::keyOf(const BatchColumns &columns) const
{
    QJsonArray headings;
    for (const BatchColumn &column : columns.all) {
        headings << column.name.simplified().toLower();
    }
    return {qint64(m_store), nameOf(m_action), compactJson(headings)};
}

} // namespace portal
