#include "core/orders/OrderExport.h"

#include "core/domain/Text.h"
#include "core/orders/ExportStatus.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"

#include <QHash>

namespace portal {
namespace {

constexpr std::array exportedFigures{std::pair(ExportField::Total, &Order::total),
                                     std::pair(ExportField::CardCharged, &Order::cardCharged),
                                     std::pair(ExportField::Refunded, &Order::refunded),
                                     std::pair(ExportField::GiftCard, &Order::giftCard),
                                     std::pair(ExportField::StoreCredit, &Order::storeCredit)};

/// A fault of the whole file, for which skipping its rows would be no answer.
tl::unexpected<Error> needsAnswer(const QString &question)
{
    return failure(ErrorCode::InvalidInput, question);
}

bool isAboveZero(const QString &cell)
{
    return std::ranges::any_of(cell, [](QChar each) { return each.digitValue() > 0; });
}

} // namespace

Result<OrderExport> OrderExport::of(Sheet sheet, const ExportChoices &choices)
{
    return layoutOfExport(sheet, choices.columns).and_then([&](const Layout &layout) {
        return columnsOfExport(layout, choices.columns).map([&](const ExportColumns &columns) {
            return OrderExport(std::move(sheet), layout, columns, choices);
        });
    });
}

OrderExport::OrderExport(Sheet sheet, Layout layout, ExportColumns columns, ExportChoices choices)
    : m_sheet(std::move(sheet)),
      m_layout(std::move(layout)),
      m_columns(std::move(columns)),
      m_choices(std::move(choices)),
      m_statusColumns(statusColumnsOf(m_layout, m_columns))
{
    if (!m_columns.contains(ExportField::Id)) {
        m_question = Tr::tr("No column is known to hold the order's id, which the store needs for "
                            "a refund. Say which one does.");
        return;
    }
    learnSpellings();
    groupRows();
    m_rowsOfOrders.removeIf([this](const QList<qsizetype> &places) {
        const Result<Order> order = orderOf(places);
        const int number = m_sheet.rows.at(places.first()).number;
        if (!order && order.error().code != ErrorCode::InvalidInput) {
            m_skipped.append({number, order.error().message});
        } else if (!order && m_question.isEmpty()) {
            m_question = Tr::tr("Row %1: %2").arg(number).arg(order.error().message);
        }
        return !order;
    });
}

Order OrderExport::orderAt(qsizetype index) const
{
    return orderOf(m_rowsOfOrders[index]).value();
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
    QList<std::pair<qsizetype, QString>> withoutId;
    const int keyColumn = m_columns.value(ExportField::Number, m_columns.value(ExportField::Id));
    for (qsizetype place = m_layout.firstDataRow(); place < m_sheet.rows.size(); ++place) {
        const QStringList cells = m_sheet.rows.at(place).cells();
        if (m_layout.isFurniture(m_sheet, place, cells, keyColumn)) {
            continue;
        }
        const Result<QString> id = referenceIn(cell(cells, ExportField::Id));
        const std::optional<OrderId> usable = OrderId::fromStore(id.value_or(QString()));
        if (!id) {
            m_skipped.append({m_sheet.rows.at(place).number, id.error().message});
        } else if (!usable) {
            withoutId.append({place, cell(cells, ExportField::Number)});
        } else {
            const qsizetype index = byId.value(usable->text(), m_rowsOfOrders.size());
            byId[usable->text()] = byNumber[cell(cells, ExportField::Number)] = index;
            (index < m_rowsOfOrders.size() ? m_rowsOfOrders[index] : m_rowsOfOrders.emplaceBack())
                << place;
        }
    }
    for (const auto &[place, number] : std::as_const(withoutId)) {
        if (!number.isEmpty() && byNumber.contains(number)) {
            m_rowsOfOrders[byNumber[number]] << place;
        } else {
            m_skipped.append({m_sheet.rows.at(place).number, Tr::tr("It has no order id.")});
        }
    }
}

Result<Order> OrderExport::orderOf(const QList<qsizetype> &places) const
{
    using enum ExportField;
    Order order;
    QStringList cells(m_layout.width());
    QStringList statuses;
    bool isMisencoded = false;
    const auto line = [&](const QStringList &row, ExportField field) {
        const QString text = clipped(cell(row, field).simplified(), 320);
        isMisencoded = isMisencoded || text.contains(QChar::ReplacementCharacter);
        return text;
    };
    for (const qsizetype place : places) {
        const QStringList row = m_sheet.rows[place].cells();
        if (!cell(cells, Number).isEmpty() && !cell(row, Number).isEmpty()
            && cell(cells, Number) != cell(row, Number)) {
            return unreadableSheet(
                Tr::tr(
                    "Row %1 has the same id and another number, so the id may have been cut short.")
                    .arg(m_sheet.rows[place].number));
        }
        for (const int column : m_columns) {
            cells[column] = cells[column].isEmpty() ? row.value(column) : cells[column];
        }
        if (isAboveZero(cell(row, Refunded)) && !isAboveZero(cell(cells, Refunded))) {
            cells[m_columns[Refunded]] = cell(row, Refunded);
        }
        for (const int column : m_statusColumns) {
            statuses << clipped(row.value(column).simplified(), 320);
        }
        if (!cell(row, ItemName).isEmpty() || !cell(row, ItemSku).isEmpty()) {
            const qint64 quantity =
                qint64(std::clamp(cell(row, ItemQuantity).toDouble(), 0.0, 1e9));
            order.items.append({line(row, ItemName), line(row, ItemSku),
                                quantity > 0 ? std::optional(quantity) : std::nullopt});
        }
    }
    const QString number = referenceIn(cell(cells, Number)).value_or(QString());
    order.id = OrderId::fromStore(referenceIn(cell(cells, Id)).value()).value();
    order.number = typedOrderNumber(number).value_or(QString(number).remove('#'));
    order.status = gravestOf(statuses);
    order.stage = stageOfExported(order.status);
    if (!isClosed(order.stage) && isAboveZero(cell(cells, CancelledAt))) {
        order.status = nameOf(OrderStage::Cancelled);
        order.stage = OrderStage::Cancelled;
    }
    order.customerName = line(cells, CustomerName);
    order.customerEmail = emailIn(line(cells, Email));
    order.customerPhone = line(cells, Phone).remove('\'');
    order.cardLast4 = cell(cells, CardLast4).isEmpty()
                          ? QString()
                          : cell(cells, CardLast4).right(4).rightJustified(4, '0');
    order.isTest =
        QStringList{"true", "yes", "y", "1"}.contains(cell(cells, IsTest), Qt::CaseInsensitive);
    if (isMisencoded || order.status.contains(QChar::ReplacementCharacter)) {
        return needsAnswer(Tr::tr(
            "It has letters that are not UTF-8. Save the file as \"CSV UTF-8\" or as .xlsx."));
    }
    return readFigures(order, cells)
        .and_then([&] { return readDate(order, cell(cells, CreatedAt)); })
        .map([&] { return order; });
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
    order.createdAt = timeIn(cell, m_choices.dateOrder.value_or(DateOrder::DayFirst));
    if (!m_choices.dateOrder && order.createdAt != timeIn(cell, DateOrder::MonthFirst)) {
        return needsAnswer(
            Tr::tr("The date \"%1\" is ambiguous. Say whether the day or the month comes first.")
                .arg(clipped(cell, 40)));
    }
    if (!order.createdAt && !cell.isEmpty()) {
        return unreadableSheet(
            Tr::tr("\"%1\" is not a date. Write it as 2030-01-31.").arg(clipped(cell, 40)));
    }
    return {};
}

} // namespace portal
