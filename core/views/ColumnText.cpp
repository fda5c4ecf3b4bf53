#include "core/views/ColumnText.h"

#include "core/base/Text.h"
#include "core/sheets/Layout.h"

namespace portal {
namespace {

QString wantedText(const QStringList &wanted)
{
    return '"' + clipped(wanted.join(Tr::tr("\" or \"")).simplified(), 60) + '"';
}

QString roleText(const ColumnAnswer &answer, const BatchPreview &preview)
{
    switch (answer.role) {
    case ColumnRole::Unknown:
        return Tr::tr("Not known");
    case ColumnRole::Order:
        return Tr::tr("The orders");
    case ColumnRole::Amount:
        return preview.mayCarryAmounts ? Tr::tr("The amount to refund")
                                       : Tr::tr("The amount, which must be the whole");
    case ColumnRole::Total:
        return Tr::tr("The order's total, checked");
    case ColumnRole::Email:
        return Tr::tr("The customer's email, checked");
    case ColumnRole::Currency:
        return Tr::tr("The currency, checked");
    case ColumnRole::Filter:
        return Tr::tr("Only rows that say %1").arg(wantedText(answer.wanted));
    case ColumnRole::Ignored:
        return Tr::tr("Ignored");
    case ColumnRole::Sku:
        return Tr::tr("The SKU of the item to refund");
    case ColumnRole::Quantity:
        return Tr::tr("The quantity to refund");
    }
    Q_UNREACHABLE();
}

ColumnView viewOf(const BatchColumn &column, const BatchPreview &preview)
{
    using enum ColumnRole;
    const QString key = columnChoiceFor(column.index);
    const ColumnAnswer current{key, column.role, column.answer.value_or(ColumnAnswer()).wanted};
    ColumnView view{.title = (key + ' ' + clipped(column.name, 40)).simplified(),
                    .samples = column.samplesText(),
                    .takenFor = roleText(current, preview)};
    if (column.isHidden) {
        view.title = Tr::tr("%1 (hidden)").arg(view.title);
    }

    ColumnAnswers answers;
    for (const ColumnRole role : {Order, Amount, Total, Email, Currency, Ignored}) {
        answers.append({key, role});
    }
    if (preview.mayCarryAmounts) {
        answers.insert(2, {key, Sku});
        answers.insert(3, {key, Quantity});
    }
    const QStringList values = column.samples.mid(0, ColumnContents::mostValues);
    for (const QString &value : values) {
        answers.append({key, Filter, {value}});
    }
    if (column.role == Filter) {
        if (current.wanted.size() > 1 || !values.contains(current.wanted.value(0))) {
            answers << current;
        }
        // So that "yes" and "y" can both be kept.
        for (const QString &value : values) {
            if (!column.keeps(value)) {
                answers.append({key, Filter, current.wanted + QStringList{value}});
            }
        }
    }
    for (const ColumnAnswer &answer : std::as_const(answers)) {
        view.choices.append({roleText(answer, preview), answer});
    }
    return view;
}

} // namespace

QList<ColumnView> columnViewsOf(const BatchPreview &preview)
{
    QList<ColumnView> views;
    for (const BatchColumn &column : preview.columns.all) {
        if (!column.name.isEmpty() || !column.samples.isEmpty()) {
            views << viewOf(column, preview);
        }
    }
    return views;
}

QList<LabelledText> factsAboutColumns(const BatchPreview &preview)
{
    using enum ColumnRole;
    QStringList checked;
    QStringList filters;
    QStringList ignored;
    QStringList remembered;
    for (const BatchColumn &column : preview.columns.all) {
        const QString name = column.name.isEmpty() ? column.label() : column.name.simplified();
        if (column.role == Filter) {
            filters << Tr::tr("%1 says %2").arg(name, wantedText(column.answer->wanted));
        } else if (column.role == Ignored && !column.samples.isEmpty()) {
            ignored << name;
        } else if (QList{Total, Email, Currency}.contains(column.role)
                   || (column.role == Amount && !preview.mayCarryAmounts)) {
            checked << name;
        }
        if (column.isRemembered()) {
            remembered << name;
        }
    }
    QList<LabelledText> facts;
    const auto add = [&](const QString &label, const QString &text, const QStringList &names) {
        if (!names.isEmpty()) {
            facts.append({label, text.arg(clipped(names.join(", "), 120))});
        }
    };
    add(Tr::tr("Only"), Tr::tr("Rows where %1"), filters);
    add(Tr::tr("Checked"), Tr::tr("%1, against what is known of each order"), checked);
    add(Tr::tr("Ignored"), "%1", ignored);
    add(Tr::tr("As before"), Tr::tr("%1, as answered for a file with these headings"), remembered);
    return facts;
}

} // namespace portal
