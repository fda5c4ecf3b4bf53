#include "core/sheets/Sheet.h"

#include "core/base/Text.h"

#include <QLocale>

namespace portal {
namespace {

constexpr char cellEnd = '\x1f';

// A workbook can repeat one long text in every cell at no cost in size.
constexpr qint64 mostTextBytes = 150'000'000;

} // namespace

QStringList SheetRow::cells() const
{
    QStringList cells = QString::fromUtf8(packed).split(QLatin1Char(cellEnd));
    for (QString &cell : cells) {
        cell = std::move(cell).trimmed();
    }
    return cells;
}

qsizetype SheetRow::width() const
{
    return packed.count(cellEnd) + 1;
}

void SheetBuilder::setCell(int column, QByteArrayView utf8)
{
    utf8 = utf8.trimmed();
    if (utf8.isEmpty()) {
        return;
    }
    if (column >= Sheet::mostColumns) {
        refuse(Tr::tr("It has more than %L1 columns. Put each order on a row of its own.")
                   .arg(Sheet::mostColumns));
        return;
    }
    const int gap = std::max(0, column - std::exchange(m_column, column));
    m_row.append(gap, cellEnd);
    m_row.append(utf8);
    std::replace(m_row.end() - utf8.size(), m_row.end(), cellEnd, ' ');
    noteText(gap + utf8.size());
}

void SheetBuilder::endRow(int number, bool isHidden)
{
    if (m_sheet.rows.size() > Sheet::mostRows + Sheet::mostRowsAboveData) {
        refuse(tooManyRowsText());
    } else if (!m_row.isEmpty()) {
        m_sheet.rows.append({number, isHidden, QByteArray(m_row.constData(), m_row.size())});
    }
    m_row.resize(0);
    m_column = 0;
}

void SheetBuilder::noteText(qsizetype bytes)
{
    m_textBytes += bytes;
    if (m_textBytes > mostTextBytes) {
        refuse(
            Tr::tr(
                "Its cells hold more than %1 MB of text. Delete the columns that are not needed.")
                .arg(mostTextBytes / 1'000'000));
    }
}

void SheetBuilder::refuse(const QString &cause)
{
    m_refusal = m_refusal.value_or(unreadableSheet(cause).value());
}

Result<Sheet> SheetBuilder::take()
{
    return m_refusal ? tl::unexpected(*m_refusal) : Result<Sheet>(std::move(m_sheet));
}

tl::unexpected<Error> unreadableSheet(const QString &cause)
{
    return failure(ErrorCode::UnreadableInput, cause);
}

QString tooManyRowsText()
{
    return Tr::tr("It has more than %1 rows. Split it into several files.")
        .arg(QLocale(QLocale::English).toString(Sheet::mostRows));
}

QString columnLetter(int column)
{
    return (column < 26 ? QString() : columnLetter(column / 26 - 1)) + QChar(u'A' + column % 26);
}

} // namespace portal
