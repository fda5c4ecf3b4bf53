#include "core/batches/Previewer.h"

#include "core/batches/BatchColumns.h"
#include "core/batches/RowRules.h"
#include "core/domain/Keys.h"
#include "core/domain/OrderRules.h"
#include "core/domain/Text.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/ColumnNames.h"

namespace portal {
namespace {

// Orders and operations are fetched for so many rows at a time, which bounds the memory.
constexpr qsizetype rowsPerPage = 1000;

/// A row that names an order, while it is being judged.
struct Request
{
    qsizetype place; ///< among the preview's rows
    QString reference;
    RowClaims claims;
    std::optional<Order> order;
};

void judge(PreviewRow &row, const Judgement &judgement)
{
    row.verdict = judgement.verdict;
    row.message = judgement.message;
}

void describe(PreviewRow &row, const Intent &intent, const std::optional<Order> &order)
{
    row.orderNumber = intent.orderNumber;
    row.expectation = intent.expectation;
    row.isTest = intent.isTest;
    if (order) {
        row.customer = order->customerName.isEmpty() ? order->customerEmail : order->customerName;
        row.areItemsKnown = !order->items.isEmpty();
        row.hasSeveralItems = order->items.size() > 1 && !isPartialRefund(intent);
        row.hasSeveralTenders = hasSeveralTenders(*order);
    }
}

class Previewer final
{
public:
    Previewer(const Sheet &sheet, const Layout &layout, const BatchColumns &columns,
              BatchPreview &preview, const PreviewContext &context)
        : m_sheet(sheet),
          m_layout(layout),
          m_columns(columns),
          m_preview(preview),
          m_context(context)
    {}

    Result<void> run();

private:
    void findDecimalMark();
    void judgeAcrossRows();
    std::optional<Request> read(qsizetype place);
    std::optional<Judgement> faultOf(qsizetype place, const QStringList &cells) const;
    Result<void> judgePage(QList<Request> requests);
    void identify(Request &request, const QList<Order> &candidates);
    Judgement whyNotFound() const;
    void decide(const Request &request, const QList<Operation> &earlier);
    void disagree(const Request &request, const Judgement &judgement);
    void judgeRepeat(const Request &request);
    Judgement repeatOf(const OrderId &order) const;

    const Sheet &m_sheet;
    const Layout &m_layout;
    const BatchColumns &m_columns;
    BatchPreview &m_preview;
    const PreviewContext &m_context;
    std::optional<DecimalMark> m_mark;
    QString m_currencyOfHeading;
    QHash<QString, qsizetype> m_readyRows; ///< their places, by order id
    QHash<QString, int> m_disagreeingRows; ///< their numbers, by order id
    QList<qsizetype> m_withBlankAmount;
};

Result<void> Previewer::run()
{
    const Result<QString> currency = currencyOfHeading(m_preview.amountColumn);
    if (!currency) {
        return failureOf(currency);
    }
    m_currencyOfHeading = *currency;
    if (m_preview.mayCarryAmounts && !m_columns.amount) {
        if (const Result<void> checked = checkNoStrayAmounts(m_layout, m_columns); !checked) {
            return checked;
        }
    }
    findDecimalMark();
    m_preview.rows.reserve(m_sheet.rows.size());
    for (qsizetype first = 0; first < m_sheet.rows.size(); first += rowsPerPage) {
        QList<Request> requests;
        for (qsizetype place = first; place < std::min(first + rowsPerPage, m_sheet.rows.size());
             ++place) {
            if (const std::optional<Request> request = read(place)) {
                requests << *request;
            }
        }
        if (const Result<void> judged = judgePage(std::move(requests)); !judged) {
            return judged;
        }
    }
    judgeAcrossRows();
    return {};
}

/// With a row for each item, an amount or an email is on any one of an order's rows.
void Previewer::judgeAcrossRows()
{
    for (PreviewRow &row : m_preview.rows) {
        if (row.verdict != Verdict::Ready) {
            continue;
        }
        if (const int other = m_disagreeingRows.value(row.orderId.text()); other > 0) {
            judge(row, {Verdict::Blocked,
                        Tr::tr("Row %1 has the same order, and disagrees with it.").arg(other)});
        } else {
            addTo(m_preview.totals, row.expectation);
        }
    }
    for (const qsizetype place : std::as_const(m_withBlankAmount)) {
        if (PreviewRow &row = m_preview.rows[place]; m_readyRows.contains(row.orderId.text())) {
            judge(row, repeatOf(row.orderId));
        }
    }
}

void Previewer::findDecimalMark()
{
    DecimalMarkFinder finder;
    for (qsizetype place = m_layout.firstDataRow(); m_columns.amount && place < m_sheet.rows.size();
         ++place) {
        finder.take(m_sheet.rows[place].cells().value(*m_columns.amount));
    }
    m_mark = finder.mark();
}

std::optional<Request> Previewer::read(qsizetype place)
{
    const QStringList cells = m_sheet.rows[place].cells();
    const QString cell = cells.value(*m_columns.order);
    if (place == m_layout.firstDataRow() - 1 && !m_layout.isHeadingAGuess()) {
        return std::nullopt;
    }
    PreviewRow &row = m_preview.rows.emplaceBack();
    row.number = m_sheet.rows[place].number;
    row.text = clipped(cell.isEmpty() ? cells.join(' ').simplified() : cell.simplified(), 140);
    if (const std::optional<Judgement> fault = faultOf(place, cells)) {
        judge(row, *fault);
        return std::nullopt;
    }
    const Result<QString> reference = referenceIn(cell);
    if (!reference) {
        judge(row, {Verdict::Invalid, reference.error().message});
        return std::nullopt;
    }
    RowClaims claims{.email = cells.value(m_columns.email.value_or(-1)),
                     .currency = cells.value(m_columns.currency.value_or(-1)),
                     .mark = m_mark,
                     .currencyOfHeading = m_currencyOfHeading};
    if (m_columns.amount) {
        claims.amount = cells.value(*m_columns.amount);
        claims.isInMinorUnits = namesMinorUnits(m_layout.names()[*m_columns.amount]);
    }
    return Request{m_preview.rows.size() - 1, *reference, claims};
}

std::optional<Judgement> Previewer::faultOf(qsizetype place, const QStringList &cells) const
{
    const QString cell = cells.value(*m_columns.order);
    if (place < m_layout.firstDataRow() && m_layout.isHeadingAGuess()) {
        return Judgement{Verdict::LeftOut, Tr::tr("It is taken for a title or a heading.")};
    }
    if (place < m_layout.firstDataRow()) {
        return cells.size() == 1 && typedOrderNumber(cell)
                   ? Judgement{Verdict::Invalid,
                               Tr::tr("It stands above the heading. Move it below.")}
                   : Judgement{Verdict::LeftOut, Tr::tr("It stands above the heading.")};
    }
    if (m_layout.isFurniture(m_sheet, place, cells, *m_columns.order)) {
        return Judgement{Verdict::LeftOut,
                         Tr::tr("It is a line of totals, a rule, or the heading again.")};
    }
    if (cell.isEmpty()) {
        return Judgement{
            Verdict::Invalid,
            Tr::tr("It names no order in column %1.").arg(columnLetter(*m_columns.order))};
    }
    if (m_sheet.rows[place].isHidden) {
        return Judgement{
            Verdict::Blocked,
            Tr::tr("It is hidden or filtered out in the workbook. Show it, or delete it.")};
    }
    // As from 1,001 or 29,90 with no quotes around it.
    const qsizetype named = m_layout.names().size();
    if (named > 0 && *m_columns.order < named && cells.size() > named
        && typedOrderNumber(cells[named])) {
        return Judgement{Verdict::Invalid, Tr::tr("It has a figure beyond the last heading, so a "
                                                  "separator may have split one of its cells.")};
    }
    if (!m_preview.amountColumn.isEmpty() && m_sheet.separator == ','
        && mayBeSplitAmount(m_layout, cells, *m_columns.amount)) {
        return Judgement{Verdict::Invalid,
                         Tr::tr("\"%1\" may be one amount that its comma has split. Write the "
                                "amount with a decimal point and no comma.")
                             .arg(clipped(cells.mid(*m_columns.amount, 2).join(','), 40))};
    }
    return std::nullopt;
}

Result<void> Previewer::judgePage(QList<Request> requests)
{
    QStringList references;
    for (const Request &request : std::as_const(requests)) {
        references << request.reference;
    }
    const Result<QList<QList<Order>>> named = m_context.orders.namedBy(references);
    if (!named) {
        return failureOf(named);
    }
    QList<OrderId> ids;
    for (qsizetype index = 0; index < requests.size(); ++index) {
        identify(requests[index], named->at(index));
        ids << m_preview.rows[requests[index].place].orderId;
    }
    return m_context.operations.ofOrders(ids).map(
        [&](const QHash<QString, QList<Operation>> &earlier) {
            for (qsizetype index = 0; index < requests.size(); ++index) {
                if (!ids[index].isEmpty()) {
                    decide(requests[index], earlier.value(ids[index].text()));
                }
            }
        });
}

/// Gives the row its order's id, or else its verdict.
void Previewer::identify(Request &request, const QList<Order> &candidates)
{
    PreviewRow &row = m_preview.rows[request.place];
    if (candidates.size() == 1) {
        request.order = candidates.first();
        row.orderId = request.order->id;
        return;
    }
    const Result<OrderId> id = OrderId::fromTyped(request.reference);
    if (!candidates.isEmpty()) {
        judge(row,
              {Verdict::Blocked, Tr::tr("It could mean %1 different orders. Give the order's id.")
                                     .arg(candidates.size())});
    } else if (!typedOrderNumber(request.reference)
               && !(id && looksLikeReference(request.reference))) {
        judge(row, {Verdict::Invalid,
                    Tr::tr("\"%1\" is not one order's number or id.").arg(clipped(row.text, 60))});
    } else if (!id || (m_context.copy.isComplete() && m_context.copy.readsOffered)) {
        judge(row, whyNotFound());
    } else {
        row.orderId = *id;
    }
}

Judgement Previewer::whyNotFound() const
{
    return {Verdict::NotFound,
            m_context.copy.readsOffered
                ? Tr::tr("The local copy has no such order. Check it, or update the orders.")
                : Tr::tr("No imported export has this order. Import one that does, or give the "
                         "order's id.")};
}

void Previewer::decide(const Request &request, const QList<Operation> &earlier)
{
    PreviewRow &row = m_preview.rows[request.place];
    const std::optional<Order> &order = request.order;
    Intent intent{.key = keyFor(m_preview.action, row.orderId),
                  .action = m_preview.action,
                  .orderId = row.orderId};
    std::optional<Judgement> badAmount;
    if (!m_preview.amountColumn.isEmpty()) {
        const tl::expected<Money, Judgement> amount = amountAskedBy(request.claims, order);
        if (amount) {
            intent = partialRefundOfRow(m_preview.store.id, row.orderId, *amount);
        } else {
            badAmount = amount.error();
        }
    }
    intent.rules = m_preview.rules;
    intent = order ? withOrder(intent, *order) : intent;
    describe(row, intent, order);

    if (badAmount) {
        disagree(request, *badAmount);
    } else if (const std::optional<Judgement> obstacle = obstacleTo(intent, order, earlier)) {
        judge(row, *obstacle);
        if (obstacle->verdict == Verdict::Duplicate) {
            m_preview.joinedKeys << intent.key;
        } else if (obstacle->verdict == Verdict::Blocked && isPartialRefund(intent)) {
            // Another row may ask for less, and which of the two is meant is not known.
            m_disagreeingRows.insert(row.orderId.text(), row.number);
        }
    } else if (const auto disagreement = disagreementOf(request.claims, intent, order)) {
        disagree(request, *disagreement);
    } else if (m_readyRows.contains(row.orderId.text())) {
        judgeRepeat(request);
    } else {
        judge(row, {Verdict::Ready, remarksOn(intent, order, earlier)});
        if (const QString doubt = ambiguityOf(request.claims.amount.value_or(QString()), m_mark);
            !doubt.isEmpty() && !isPartialRefund(intent)) {
            row.message = Tr::tr("%1 It is read as the order's %2. %3")
                              .arg(doubt, amountText(row.expectation), row.message);
        }
        m_readyRows.insert(row.orderId.text(), request.place);
    }
}

void Previewer::disagree(const Request &request, const Judgement &judgement)
{
    PreviewRow &row = m_preview.rows[request.place];
    judge(row, judgement);
    if (judgement.verdict == Verdict::Invalid && request.claims.amount == QString()) {
        m_withBlankAmount << request.place;
    } else {
        m_disagreeingRows.insert(row.orderId.text(), row.number);
    }
}

void Previewer::judgeRepeat(const Request &request)
{
    PreviewRow &row = m_preview.rows[request.place];
    const PreviewRow &first = m_preview.rows[m_readyRows.value(row.orderId.text())];
    if (first.expectation.amount == row.expectation.amount) {
        judge(row, repeatOf(row.orderId));
    } else {
        disagree(request,
                 {Verdict::Blocked, Tr::tr("Row %1 has the same order with another amount. Give "
                                           "each order one row, with the sum.")
                                        .arg(first.number)});
    }
}

Judgement Previewer::repeatOf(const OrderId &order) const
{
    const QString text =
        m_preview.amountColumn.isEmpty()
            ? Tr::tr("Row %1 has the same order.")
            : Tr::tr("Row %1 has the same order. Only that row's amount is refunded.");
    return {Verdict::Duplicate, text.arg(m_preview.rows[m_readyRows.value(order.text())].number)};
}

void nameColumns(BatchPreview &preview, const Layout &layout, const BatchColumns &columns)
{
    for (const std::optional<int> column : {columns.amount, columns.email, columns.currency}) {
        if (column && column == columns.amount && preview.mayCarryAmounts) {
            preview.amountColumn = layout.names()[*column];
        } else if (column) {
            preview.checkedColumns << layout.names()[*column];
        }
    }
}

} // namespace

Result<BatchPreview> previewOf(Sheet sheet, const QString &column, BatchPreview preview,
                               const PreviewContext &context)
{
    unfoldList(sheet);
    if (context.copy.isFromExport()) {
        preview.exportedAt = context.copy.exportedAt;
    }
    preview.sheetName = sheet.name;
    preview.sheetNames = sheet.namesInWorkbook;
    const Result<Layout> layout = layoutOfBatch(sheet, column);
    if (layout && layout->firstDataRow() == sheet.rows.size()) {
        return unreadableSheet(
            Tr::tr("\"%1\" has a heading, and no rows below it.").arg(preview.source));
    }
    return layout.and_then([&](const Layout &found) { return columnsOfBatch(found, column); })
        .and_then([&](const BatchColumns &columns) {
            preview.columnChoices = layout->choices();
            preview.orderColumn = columns.order;
            nameColumns(preview, *layout, columns);
            return columns.order ? Previewer(sheet, *layout, columns, preview, context).run()
                                 : Result<void>();
        })
        .map([&] { return std::move(preview); });
}

} // namespace portal
