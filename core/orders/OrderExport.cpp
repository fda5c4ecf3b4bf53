#include "core/orders/OrderExport.h"

#include "core/base/Text.h"
#include "core/orders/ExportStatus.h"
#include "core/sheets/CellKind.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/ColumnTopic.h"
#include "core/sheets/Encoding.h"
#include "core/text/StatusWords.h"
#include "core/text/TypedInput.h"

#include <QHash>

namespace portal {
namespace {

constexpr std::array exportedFigures{std::pair(ExportField::Total, &Order::total),
                                     std::pair(ExportField::CardCharged, &Order::cardCharged),
                                     std::pair(ExportField::Refunded, &Order::refunded),
                                     std::pair(ExportField::GiftCard, &Order::giftCard),
                                     std::pair(ExportField::StoreCredit, &Order::storeCredit)};

/// An error about the whole file. Skipping rows would not mend it.
tl::unexpected<Error> needsAnswer(const QString &question)
{
    return failure(ErrorCode::InvalidInput, question);
}

QString undecodedQuestion()
{
    return Tr::tr("It has letters that cannot be read. %1").arg(encodingAdvice());
}

QString oneLine(const QString &cell)
{
    return clipped(cell.simplified(), 320);
}

QString firstFilledOf(const QStringList &cells, const QList<int> &columns)
{
    const auto found =
        std::ranges::find_if(columns, [&](int column) { return !cells.value(column).isEmpty(); });
    return found == columns.end() ? QString() : oneLine(cells[*found]);
}

QString orderNumberIn(const QString &cell)
{
    const QString number = referenceIn(cell).value_or(QString());
    return typedOrderNumber(number).value_or(QString(number).remove('#'));
}

/// A dash stands for none.
std::optional<OrderId> orderIdIn(const QString &cell)
{
    const QString text = referenceIn(cell).value_or(QString());
    return plainStatus(text).isEmpty() ? std::nullopt : OrderId::fromStore(text);
}

} // namespace

Result<OrderExport> OrderExport::of(Sheet sheet, const ExportChoices &choices)
{
    const Result<Layout> layout = layoutOfExport(sheet, choices.columns);
    if (!layout) {
        return failureOf(layout);
    }
    return mapAll(choices.ignoredColumns, [&](const QString &name) { return layout->column(name); })
        .and_then([&](const QList<int> &ignored) {
            return columnsOfExport(*layout, choices.columns).map([&](ExportColumns columns) {
                columns.removeIf(
                    [&](const ExportColumns::iterator &match) { return ignored.contains(*match); });
                return OrderExport(std::move(sheet), *layout, columns, choices, ignored);
            });
        });
}

OrderExport::OrderExport(Sheet sheet, Layout layout, ExportColumns columns, ExportChoices choices,
                         const QList<int> &ignored)
    : m_sheet(std::move(sheet)),
      m_layout(std::move(layout)),
      m_columns(std::move(columns)),
      m_choices(std::move(choices)),
      m_emailColumns(allColumnsOf(ExportField::Email, m_layout, m_columns)),
      m_phoneColumns(allColumnsOf(ExportField::Phone, m_layout, m_columns)),
      m_zone(zoneOfHeading(cell(m_layout.names(), ExportField::CreatedAt)))
{
    if (!m_columns.contains(ExportField::Id)) {
        m_question = Tr::tr("No column is known to hold the order's id, which the store needs for "
                            "a refund. Say which one does.");
        return;
    }
    QList<int> statusColumns = allColumnsOf(ExportField::Status, m_layout, m_columns);
    statusColumns.removeIf([&](int column) { return ignored.contains(column); });
    const QList<int> accountedFor =
        m_columns.values() + statusColumns + m_emailColumns + m_phoneColumns + ignored;
    for (int column = 0; column < m_layout.width(); ++column) {
        if (!accountedFor.contains(column)) {
            m_unmatchedColumns << column;
        }
    }
    m_signs = StatusSigns(m_layout, statusColumns, m_unmatchedColumns, m_choices.meanings);
    learnSpellings();
    groupRows();
    checkOrders();
    if (m_question.isEmpty() && !m_columns.contains(ExportField::Status)
        && !m_choices.columns.contains(ExportField::Status)) {
        m_question = questionAboutStatus();
    }
}

/// A status can stand under any language's heading, so columns of words are not passed over.
QString OrderExport::questionAboutStatus() const
{
    QStringList candidates;
    for (const int column : m_unmatchedColumns) {
        const QString name = m_layout.names().value(column);
        const QStringList samples = m_layout.samples(column);
        const bool holdsWords = !samples.isEmpty() && std::ranges::none_of(samples, hasDigit);
        if (holdsWords && topicOf(name) == ColumnTopic::Unknown && !m_signs.readsEveryCellOf(column)
            && !Layout::plainName(name).endsWith("type")
            && currencyIn(samples.first()) != samples.first().toUpper()) {
            candidates << m_layout.choices()[column];
        }
    }
    return candidates.isEmpty() ? QString()
                                : Tr::tr("No column is known to hold the status. Say which does, "
                                         "or that none does (--map status=). It may be %1.")
                                      .arg(clipped(candidates.join(", "), 200));
}

Order OrderExport::orderAt(qsizetype index) const
{
    return orderOf(rowsAt(m_rowsOfOrders[index])).value();
}

QStringList OrderExport::notes() const
{
    QStringList notes;
    if (!m_columns.contains(ExportField::CreatedAt)) {
        notes << Tr::tr("No column is taken for the date, so these orders have none.");
    }
    if (!m_droppedDates.isEmpty()) {
        notes << Tr::tr("The date of %Ln order(s) cannot be read, such as \"%1\". Write it as "
                        "2030-01-31.",
                        nullptr, int(m_droppedDates.size()))
                     .arg(clipped(m_droppedDates.first(), 40));
    }
    if (m_doubtfulTotals > 0) {
        notes << Tr::tr("The total of %Ln order(s) is left unknown: \"%1\" may hold the amount of "
                        "each line.",
                        nullptr, int(m_doubtfulTotals))
                     .arg(clipped(cell(m_layout.names(), ExportField::Total), 40));
    }
    QStringList unmatched;
    for (const int column : m_unmatchedColumns) {
        if (const QString name = m_layout.names().value(column);
            !name.isEmpty() && !m_signs.readsEveryCellOf(column)) {
            unmatched << oneLine(name);
        }
    }
    if (!unmatched.isEmpty()) {
        notes
            << Tr::tr("Columns that match no field: %1.").arg(clipped(unmatched.join(", "), 2000));
    }
    return notes;
}

void OrderExport::learnSpellings()
{
    DecimalMarkFinder finder;
    QSet<DateOrder> evident;
    for (qsizetype place = m_layout.firstDataRow(); place < m_sheet.rows.size(); ++place) {
        const QStringList cells = m_sheet.rows.at(place).cells();
        for (const auto &[field, member] : exportedFigures) {
            finder.take(cell(cells, field));
        }
        const QString date = cell(cells, ExportField::CreatedAt);
        const bool fitsDayFirst = timeIn(date, DateOrder::DayFirst).has_value();
        if (fitsDayFirst != timeIn(date, DateOrder::MonthFirst).has_value()) {
            evident << (fitsDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst);
        }
    }
    m_choices.mark = m_choices.mark ? m_choices.mark : finder.mark();
    if (!m_choices.dateOrder && evident.size() == 1) {
        m_choices.dateOrder = *evident.cbegin();
    }
}

/// An export with a row for each item may give the id on only one of an order's rows.
void OrderExport::groupRows()
{
    QHash<QString, qsizetype> byId;
    QHash<QString, qsizetype> byNumber;
    QList<qsizetype> withoutId;
    const int keyColumn = m_columns.value(ExportField::Number, m_columns.value(ExportField::Id));
    for (qsizetype place = m_layout.firstDataRow(); place < m_sheet.rows.size(); ++place) {
        const QStringList cells = m_sheet.rows.at(place).cells();
        if (m_layout.isFurniture(m_sheet, place, cells, keyColumn)) {
            continue;
        }
        const std::optional<OrderId> usable = orderIdIn(cell(cells, ExportField::Id));
        if (!usable) {
            withoutId << place;
        } else {
            const qsizetype index = byId.value(usable->text(), m_rowsOfOrders.size());
            byId[usable->text()] = byNumber[orderNumberIn(cell(cells, ExportField::Number))] =
                index;
            (index < m_rowsOfOrders.size() ? m_rowsOfOrders[index] : m_rowsOfOrders.emplaceBack())
                << place;
        }
    }
    for (const qsizetype place : std::as_const(withoutId)) {
        const QStringList cells = m_sheet.rows.at(place).cells();
        const QString number = orderNumberIn(cell(cells, ExportField::Number));
        const Result<QString> id = referenceIn(cell(cells, ExportField::Id));
        if (!number.isEmpty() && byNumber.contains(number)) {
            m_rowsOfOrders[byNumber[number]] << place;
        } else {
            m_skipped.append({m_sheet.rows.at(place).number,
                              id ? Tr::tr("It has no order id.") : id.error().message,
                              {},
                              number});
        }
    }
}

/// Reads each order once, to learn what must be asked, skipped or said.
void OrderExport::checkOrders()
{
    m_rowsOfOrders.removeIf([this](const QList<qsizetype> &places) {
        const QList<QStringList> rows = rowsAt(places);
        const Result<Order> order = orderOf(rows);
        const int number = m_sheet.rows.at(places.first()).number;
        if (!order && order.error().code != ErrorCode::InvalidInput) {
            m_skipped.append({number, order.error().message,
                              orderIdIn(cell(rows.first(), ExportField::Id)).value(),
                              orderNumberIn(cell(rows.first(), ExportField::Number))});
        } else if (!order && m_question.isEmpty()) {
            m_question = Tr::tr("Row %1: %2").arg(number).arg(order.error().message);
        }
        if (!order) {
            return true;
        }
        for (const QStringList &row : rows) {
            learnWords(m_signs.signsIn(row));
        }
        if (!order->createdAt) {
            if (const QString date = cell(mergedCellsOf(rows), ExportField::CreatedAt);
                !date.isEmpty()) {
                m_droppedDates << date;
            }
        }
        m_doubtfulTotals += int(hasDoubtfulFigure(rows, ExportField::Total));
        return false;
    });
}

void OrderExport::learnWords(const QList<StatusSign> &signs)
{
    // A column with more distinct words is not a status column. Orders with any further word stay
    // blocked.
    constexpr qsizetype mostWords = 100;
    for (const StatusSign &sign : signs) {
        const auto isSame = [&](const StatusSign &other) {
            return other.word == sign.word || plainStatus(other.word) == plainStatus(sign.word);
        };
        if (!sign.isBuiltIn && m_ownWords.size() < mostWords
            && std::ranges::none_of(m_ownWords, isSame)) {
            m_ownWords << sign;
        }
        if (isUndecoded(sign.word) && m_question.isEmpty()) {
            m_question = undecodedQuestion();
        }
    }
}

/// With a row for each item, figures that differ between an order's rows belong to the items and
/// not to the order. So may any under "Amount".
bool OrderExport::hasDoubtfulFigure(const QList<QStringList> &rows, ExportField field) const
{
    QStringList figures;
    for (const QStringList &row : rows) {
        if (const QString figure = cell(row, field);
            rows.size() > 1 && !figure.isEmpty() && !withoutMinus(figure)) {
            figures << figure;
        }
    }
    return figures.size() > 1
           && (figures.count(figures.first()) < figures.size()
               || Layout::plainName(cell(m_layout.names(), field)).startsWith("amount"));
}

QList<QStringList> OrderExport::rowsAt(const QList<qsizetype> &places) const
{
    QList<QStringList> rows;
    for (const qsizetype place : places) {
        rows << m_sheet.rows[place].cells();
    }
    return rows;
}

Result<Order> OrderExport::orderOf(const QList<QStringList> &rows) const
{
    using enum ExportField;
    const QStringList cells = mergedCellsOf(rows);
    for (const QStringList &row : rows) {
        if (!cell(row, Number).isEmpty() && cell(row, Number) != cell(cells, Number)
            && orderNumberIn(cell(row, Number)) != orderNumberIn(cell(cells, Number))) {
            return unreadableSheet(
                Tr::tr("Its id also stands beside the number %1, so it may have been cut short.")
                    .arg(clipped(cell(row, Number), 40)));
        }
    }
    Order order{.id = orderIdIn(cell(rows.first(), Id)).value(),
                .number = orderNumberIn(cell(cells, Number))};
    order.cardLast4 = cell(cells, CardLast4).isEmpty()
                          ? QString()
                          : cell(cells, CardLast4).right(4).rightJustified(4, '0');
    order.isTest =
        QStringList{"true", "yes", "y", "1"}.contains(cell(cells, IsTest), Qt::CaseInsensitive);
    readStatus(order, rows);
    readPeopleAndItems(order, rows, cells);

    QStringList texts{order.customerName, order.customerEmail, order.customerPhone,
                      cell(cells, Total), cell(cells, Currency)};
    for (const OrderItem &item : std::as_const(order.items)) {
        texts << item.name << item.sku;
    }
    if (std::ranges::any_of(texts, isUndecoded)) {
        return needsAnswer(undecodedQuestion());
    }
    return readFigures(order, cells)
        .and_then([&] { return readDate(order, cell(cells, CreatedAt)); })
        .map([&] { return order; });
}

/// The first cell of each column that says something.
QStringList OrderExport::mergedCellsOf(const QList<QStringList> &rows) const
{
    using enum ExportField;
    QStringList cells(m_layout.width());
    for (QStringList row : rows) {
        // A ledger's refund has a negative total, which is not the order's.
        if (withoutMinus(cell(row, Total))) {
            row[m_columns[Total]].clear();
        }
        for (int column = 0; column < row.size(); ++column) {
            if (cells[column].isEmpty()) {
                cells[column] = row[column];
            }
        }
        if (isAboveZero(cell(row, Refunded)) && !isAboveZero(cell(cells, Refunded))) {
            cells[m_columns[Refunded]] =
                withoutMinus(cell(row, Refunded)).value_or(cell(row, Refunded));
        }
    }
    for (const auto &[field, member] : exportedFigures) {
        if (field != Refunded && hasDoubtfulFigure(rows, field)) {
            cells[m_columns[field]].clear();
        }
    }
    return cells;
}

void OrderExport::readStatus(Order &order, const QList<QStringList> &rows) const
{
    const auto signOf = [](OrderStage stage) { return StatusSign{nameOf(stage), stage}; };
    QList<StatusSign> signs;
    for (const QStringList &row : rows) {
        signs << m_signs.signsIn(row);
        if (saysSomething(cell(row, ExportField::CancelledAt))) {
            signs << signOf(OrderStage::Cancelled);
        }
        if (const QString total = cell(row, ExportField::Total);
            withoutMinus(total) && isAboveZero(total)) {
            signs << signOf(OrderStage::PartlyRefunded);
        }
    }
    const StatusSign gravest = gravestOf(signs);
    order.status = gravest.word;
    order.stage = gravest.stage;
    order.fulfilment = fulfilmentOfStatus(order.status);
}

void OrderExport::readPeopleAndItems(Order &order, const QList<QStringList> &rows,
                                     const QStringList &cells) const
{
    using enum ExportField;
    const QString fullName = oneLine(cell(cells, FirstName) + ' ' + cell(cells, LastName));
    order.customerName =
        cell(cells, CustomerName).isEmpty() ? fullName : oneLine(cell(cells, CustomerName));
    order.customerEmail = emailIn(firstFilledOf(cells, m_emailColumns));
    order.customerPhone = firstFilledOf(cells, m_phoneColumns).remove('\'');
    for (const QStringList &row : rows) {
        if (!cell(row, ItemName).isEmpty() || !cell(row, ItemSku).isEmpty()) {
            const qint64 quantity =
                qint64(std::clamp(cell(row, ItemQuantity).toDouble(), 0.0, 1e9));
            order.items.append({oneLine(cell(row, ItemName)), oneLine(cell(row, ItemSku)),
                                quantity > 0 ? std::optional(quantity) : std::nullopt});
        }
    }
}

Result<void> OrderExport::readFigures(Order &order, const QStringList &cells) const
{
    const QString named = cell(cells, ExportField::Currency);
    order.currency = currencyIn(named.isEmpty() ? cell(cells, ExportField::Total) : named);
    if (order.currency.isEmpty() && !named.isEmpty() && named.back().isLetter()) {
        return unreadableSheet(
            Tr::tr("\"%1\" is not a currency's code, such as USD.").arg(clipped(named, 40)));
    }
    order.currency = order.currency.isEmpty() ? m_choices.currency : order.currency;
    for (const auto &[field, member] : exportedFigures) {
        const QString text = cell(cells, field);
        if (text.isEmpty()) {
            continue;
        }
        if (order.currency.isEmpty()) {
            return needsAnswer(
                Tr::tr("It does not say which currency %1 is in. Name the currency, or its column.")
                    .arg(clipped(text, 40)));
        }
        const QList<Money> amounts = namesMinorUnits(m_layout.names().value(m_columns[field]))
                                         ? minorAmountsIn(text, order.currency)
                                         : amountsIn(text, order.currency, m_choices.mark);
        if (amounts.size() > 1) {
            return needsAnswer(Tr::tr("%1 Say which decimal mark the file uses.")
                                   .arg(ambiguityOf(text, m_choices.mark)));
        }
        if (amounts.isEmpty() || !fitsCurrency(text, order.currency)) {
            return unreadableSheet(Tr::tr("%1: \"%2\" is not an amount of %3.")
                                       .arg(toText(field), clipped(text, 40), order.currency));
        }
        order.*member = amounts.first();
    }
    return {};
}

Result<void> OrderExport::readDate(Order &order, const QString &cell) const
{
    order.createdAt = timeIn(cell, m_choices.dateOrder.value_or(DateOrder::DayFirst), m_zone);
    if (!m_choices.dateOrder && order.createdAt != timeIn(cell, DateOrder::MonthFirst, m_zone)) {
        return needsAnswer(
            Tr::tr("The date \"%1\" is ambiguous. Say whether the day or the month comes first.")
                .arg(clipped(cell, 40)));
    }
    return {};
}

} // namespace portal
