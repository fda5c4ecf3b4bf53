#include "core/sheets/Layout.h"

#include "core/base/Text.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/Heading.h"
#include "core/text/OperationText.h"

#include <QRegularExpression>

namespace portal {
namespace {

enum class TotalWord { None, First, Alone };

/// "Total Wine" may be a customer, whereas "Total:" and "Total orders" are not.
TotalWord totalWordIn(const QString &cell)
{
    static const QRegularExpression total(
        R"(\A\W*(?:(?:grand|sub)\W?)?(?:totals?|totale|sum|summe|gesamt(?:summe|betrag)?|zwischensumme|sous.total|somme|suma|count|anzahl|recuento))"
        R"((?:(?:\W+(?:orders|rows|refunds|bestellungen|commandes|pedidos|(?-i:[A-Z]{3})))?\W*|(\s.*))\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = total.match(cell);
    if (!match.hasMatch()) {
        return TotalWord::None;
    }
    return match.hasCaptured(1) ? TotalWord::First : TotalWord::Alone;
}

bool saysTotal(const QString &cell)
{
    return totalWordIn(cell) != TotalWord::None;
}

QString firstFilled(const QStringList &cells)
{
    const auto filled = std::ranges::find_if_not(cells, &QString::isEmpty);
    return filled == cells.end() ? QString() : *filled;
}

} // namespace

Result<Layout> Layout::of(const Sheet &sheet, const Weigh &weigh)
{
    constexpr qsizetype sampledRows = 200;
    const Heading heading =
        headingOf(sheet, [&](const QString &cell) { return weigh(plainName(cell)); });
    Layout layout;
    layout.m_names = heading.place < 0 ? QStringList() : sheet.rows[heading.place].cells();
    layout.m_isHeadingAGuess = heading.isGuess;
    layout.m_firstDataRow = heading.place + 1;
    layout.m_dataStartsWithTotal =
        saysTotal(firstFilled(sheet.rows.value(layout.m_firstDataRow).cells()));
    if (sheet.rows.size() - layout.m_firstDataRow > Sheet::mostRows) {
        return unreadableSheet(tooManyRowsText());
    }
    layout.m_samples.resize(layout.m_names.size());
    for (qsizetype place = layout.m_firstDataRow; place < sheet.rows.size(); ++place) {
        layout.m_samples.resize(std::max(layout.m_samples.size(), sheet.rows[place].width()));
    }
    for (const SheetRow &row : sheet.rows.mid(layout.m_firstDataRow, sampledRows)) {
        const QStringList cells = row.cells();

        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (!cells[column].isEmpty()) {
                layout.m_samples[column] << cells[column];
            }
        }
    }
    return layout;
}

QString Layout::plainName(const QString &name)
{
    static const QRegularExpression noise(R"(\([^()]*\)|\[[^\[\]]*\]|[^\p{L}\p{N}])");
    return name.left(200)
        .normalized(QString::NormalizationForm_KD)
        .toLower()
        .replace('#', "no")
        .replace(u'°', 'o')
        .remove(noise);
}

QList<int> Layout::columnsNamed(const QStringList &plainNames) const
{
    QStringList own;
    std::ranges::transform(m_names, std::back_inserter(own), plainName);
    QList<int> columns;
    for (const QString &wanted : plainNames) {
        for (int column = 0; column < own.size(); ++column) {
            if (own[column] == wanted && !wanted.isEmpty()) {
                columns << column;
            }
        }
    }
    return columns;
}

Result<int> Layout::column(const QString &nameOrLetter) const
{
    // "B:" is the letter even where another column is called B.
    QList<int> named =
        nameOrLetter.endsWith(':') ? QList<int>() : columnsNamed({plainName(nameOrLetter)});
    // "Amount (net)" and "Amount (gross)" have one plain name.
    const auto isSpeltOtherwise = [&](int column) {
        return m_names[column].compare(nameOrLetter.trimmed(), Qt::CaseInsensitive) != 0;
    };
    if (!std::ranges::all_of(named, isSpeltOtherwise)) {
        named.removeIf(isSpeltOtherwise);
    }
    if (named.size() == 1) {
        return named.first();
    }
    for (int column = 0; column < width(); ++column) {
        if (columnLetter(column).toLower() == plainName(nameOrLetter)) {
            return column;
        }
    }
    return failure(
        ErrorCode::InvalidInput,
        (named.isEmpty() ? Tr::tr(
             "No column is called \"%1\". Give the name or the letter of one of these:\n%2")
                         : Tr::tr("Several columns are called \"%1\". Give the letter of one:\n%2"))
            .arg(clipped(nameOrLetter, 60), choices().join('\n')));
}

QStringList Layout::choices() const
{
    QStringList choices;
    for (int column = 0; column < width(); ++column) {
        const QString sample = clipped(samples(column).value(0), 24);
        choices << QString("%1: %2 %3")
                       .arg(columnLetter(column), clipped(m_names.value(column), 40),
                            sample.isEmpty() ? sample : '(' + sample + ')')
                       .simplified();
    }
    return choices;
}

bool Layout::isFurniture(const Sheet &sheet, qsizetype row, const QStringList &cells,
                         int keyColumn) const
{
    const auto hasWord = [](const QString &cell) {
        return std::ranges::any_of(cell, [](QChar each) { return each.isLetterOrNumber(); });
    };
    if (std::ranges::none_of(cells, hasWord)) {
        return true;
    }
    const QString key = cells.value(keyColumn);
    const bool isLast = row == sheet.rows.size() - 1 && row > m_firstDataRow;
    if (!key.isEmpty()) {
        // "Total | 412" has a count where the key should be, unless every row starts so.
        const QString label = firstFilled(cells);
        return key == m_names.value(keyColumn) || (!key.front().isDigit() && saysTotal(key))
               || (label != key && !m_dataStartsWithTotal
                   && totalWordIn(label) >= (isLast ? TotalWord::First : TotalWord::Alone));
    }
    return saysTotal(firstFilled(cells))
           || (isLast && std::ranges::all_of(cells, [](const QString &cell) {
                   return cell.isEmpty() || isFigure(cell);
               }));
}

QString columnChoiceFor(int column)
{
    return columnLetter(column) + ':';
}

} // namespace portal
