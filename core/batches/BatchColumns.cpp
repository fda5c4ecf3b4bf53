#include "core/batches/BatchColumns.h"

#include "core/base/Text.h"
#include "core/sheets/Sheet.h"

namespace portal {

ColumnAnswers withAnswer(ColumnAnswers answers, const ColumnAnswer &answer)
{
    answers.removeIf([&](const ColumnAnswer &other) {
        return other.column == answer.column
               || (isForOneColumn(answer.role) && other.role == answer.role);
    });
    return answers << answer;
}

QString BatchColumn::label() const
{
    return name.isEmpty() ? columnLetter(index) : '"' + clipped(name.simplified(), 60) + '"';
}

QString BatchColumn::samplesText() const
{
    QStringList texts;
    for (const QString &cell : samples.mid(0, 3)) {
        texts << clipped(cell.simplified(), 24);
    }
    return texts.join("; ");
}

bool BatchColumn::keeps(const QString &cell) const
{
    return role != ColumnRole::Filter || answer->wanted.contains(cell, Qt::CaseInsensitive);
}

std::optional<int> BatchColumns::indexOf(ColumnRole role) const
{
    const auto found = std::ranges::find(all, role, &BatchColumn::role);
    return found == all.end() ? std::nullopt : std::optional(found->index);
}

QList<BatchColumn> BatchColumns::withRoles(const QList<ColumnRole> &roles) const
{
    QList<BatchColumn> found;
    std::ranges::copy_if(all, std::back_inserter(found),
                         [&](const BatchColumn &column) { return roles.contains(column.role); });
    return found;
}

QStringList BatchColumns::questions() const
{
    if (!indexOf(ColumnRole::Order)) {
        return {Tr::tr("Which column holds the orders? None is clearly named so, and a ticket's or "
                       "an invoice's number would pay back the wrong order.")};
    }
    QStringList questions;
    for (const BatchColumn &column : withRoles({ColumnRole::Unknown})) {
        questions << column.question;
    }
    questions.removeDuplicates();
    return questions;
}

} // namespace portal
