#include "core/batches/Previewer.h"

#include "core/base/Text.h"
#include "core/batches/BatchLayout.h"
#include "core/batches/ColumnRoles.h"
#include "core/batches/EarlierRefunds.h"
#include "core/batches/RowReader.h"
#include "core/batches/RowRules.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/sheets/CellValues.h"
#include "core/text/OperationText.h"
#include "core/text/TypedInput.h"

#include <QCryptographicHash>

namespace portal {
namespace {

// Orders and operations are fetched for so many rows at a time, which bounds the memory.
constexpr qsizetype rowsPerFetch = 1000;

/// A row that names an order, while it is being judged.
struct Request
{
    qsizetype place; ///< among the preview's rows
    qsizetype sheetPlace;
    QString reference;
    RowClaims claims;
    bool isLeftOut = false; ///< by a filter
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
    row.summary = intent.summary;
    row.input = intent.input;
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
    Previewer(const Sheet &sheet, const Layout &layout, BatchPreview &preview,
              const PreviewContext &context)
        : m_sheet(sheet),
          m_preview(preview),
          m_context(context),
          m_reader(sheet, layout, preview.columns, preview.mayCarryAmounts),
          m_earlier{preview.digest, preview.reason, context.sources}
    {}

    Result<void> run();

private:
    Result<void> gatherItems();
    void judgeAcrossRows();
    void offerFurtherRefund();
    void pack();
    std::optional<Request> read(qsizetype place);

    Result<void> judgePage(QList<Request> requests);
    void identify(Request &request, const QList<Order> &candidates);
    Judgement whyNotFound() const;
    tl::expected<RefundInput, Judgement> partAskedBy(const Request &request,
                                                     const QList<Operation> &earlier) const;
    void decide(const Request &request, const QList<Operation> &earlier);
    std::optional<Judgement> obstacleOf(const Intent &intent, const std::optional<Order> &order,
                                        const QList<Operation> &earlier);
    void disagree(const Request &request, const Judgement &judgement);
    void judgeRepeat(const Request &request);
    Judgement repeatOf(const OrderId &order) const;

    const Sheet &m_sheet;

    BatchPreview &m_preview;
    const PreviewContext &m_context;
    RowReader m_reader;
    EarlierRefunds m_earlier;
    QHash<QString, std::pair<qsizetype, qsizetype>> m_readyRows; ///< both places, by order id
    QHash<QString, int> m_disagreeingRows;                       ///< their numbers, by order id
    QHash<QString, QList<ItemClaim>> m_items;                    ///< of all its rows, by order id
    QList<qsizetype> m_withBlankAmount;
    int m_highestSequence = 0; ///< that a partial refund of any of the orders has
};

Result<void> Previewer::run()
{
    if (const Result<void> gathered = m_preview.refundsItems ? gatherItems() : Result<void>();
        !gathered) {
        return gathered;
    }
    m_preview.rows.reserve(m_sheet.rows.size());
    for (qsizetype first = 0; first < m_sheet.rows.size(); first += rowsPerFetch) {
        QList<Request> requests;
        for (qsizetype place = first; place < std::min(first + rowsPerFetch, m_sheet.rows.size());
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
    offerFurtherRefund();
    pack();
    return {};
}

/// An order's rows can be anywhere in the file, and none can be judged without the others.
Result<void> Previewer::gatherItems()
{
    for (qsizetype place = 0; place < m_sheet.rows.size(); ++place) {
        const QStringList cells = m_sheet.rows[place].cells();
        const Result<QString> reference = m_reader.referenceOf(cells);
        if (m_reader.isHeading(place) || m_reader.faultOf(place, cells) || !reference
            || m_reader.filterAgainst(cells)) {
            continue;
        }
        const Result<QList<QList<Order>>> named = m_context.orders.namedBy({*reference});
        if (!named) {
            return failureOf(named);
        }
        if (named->first().size() == 1) {
            m_items[named->first().first().id.text()] << m_reader.itemOf(place, cells);
        }
    }
    return {};
}

/// With a row for each item, an amount or an email is on any one of an order's rows.
void Previewer::judgeAcrossRows()
{
    for (PreviewRow &row : m_preview.rows) {
        if (row.verdict != Verdict::Ready && row.verdict != Verdict::Combined) {
            continue;
        }
        if (const int other = m_disagreeingRows.value(row.orderId.text()); other > 0) {
            judge(row, {Verdict::Blocked,
                        Tr::tr("Row %1 has the same order, and disagrees with it.").arg(other)});
        } else if (row.verdict == Verdict::Ready) {
            addTo(m_preview.totals, row.expectation);
        }
    }
    for (const qsizetype place : std::as_const(m_withBlankAmount)) {
        if (PreviewRow &row = m_preview.rows[place]; m_readyRows.contains(row.orderId.text())) {
            judge(row, repeatOf(row.orderId));
        }
    }
}

void Previewer::offerFurtherRefund()
{
    if (m_preview.rowsNeedingFurther > 0 && m_highestSequence < highestSequence) {
        m_preview.furtherSequence = std::max(m_highestSequence, m_preview.sequence) + 1;
    }
}

/// Now, so that saving has next to nothing left to do.
void Previewer::pack()
{
    for (qsizetype first = 0; first < m_preview.rows.size(); first += packed::rowsPerPage) {
        const QList<PreviewRow> rows = m_preview.rows.mid(first, packed::rowsPerPage);
        m_preview.pages << packed::pack(first, {rows.begin(), rows.end()});
    }
}

std::optional<Request> Previewer::read(qsizetype place)
{
    if (m_reader.isHeading(place)) {
        return std::nullopt;
    }
    const QStringList cells = m_sheet.rows[place].cells();
    const QString cell = m_reader.orderCell(cells);
    PreviewRow &row = m_preview.rows.emplaceBack();
    row.number = m_sheet.rows[place].number;
    row.text = clipped(cell.isEmpty() ? cells.join(' ').simplified() : cell.simplified(), 140);

    const std::optional<Judgement> fault = m_reader.faultOf(place, cells);
    const Result<QString> reference = m_reader.referenceOf(cells);
    const BatchColumn *filter = m_reader.filterAgainst(cells);
    if (filter && (!fault || fault->verdict != Verdict::LeftOut)) {
        const QString value = cells.value(filter->index);
        judge(row,
              {Verdict::LeftOut,
               Tr::tr("It has \"%1\" in column %2.").arg(clipped(value, 40), filter->label())});
        // If another row has the same order, refunding that order whole would also pay what this
        // row leaves out.
        const bool opposesItsOrder = reference && !value.isEmpty() && !m_preview.paysParts();
        return opposesItsOrder
                   ? std::optional(Request{m_preview.rows.size() - 1, place, *reference, {}, true})
                   : std::nullopt;
    }
    if (fault || !reference) {
        judge(row, fault ? *fault : Judgement{Verdict::Invalid, reference.error().message});
        return std::nullopt;
    }
    return Request{m_preview.rows.size() - 1, place, *reference, m_reader.claimsOf(cells)};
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
        Request &request = requests[index];
        if (request.isLeftOut) {
            const OrderId id =
                named->at(index)
                    .value(0, {OrderId::fromStore(request.reference).value_or(OrderId())})
                    .id;
            m_disagreeingRows.insert(id.text(), m_preview.rows[request.place].number);
        } else {
            identify(request, named->at(index));
        }
        ids << m_preview.rows[request.place].orderId;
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
    if (!candidates.isEmpty()) {
        // People also put numbers under "Order id", so that heading does not choose between two
        // orders.
        const Result<Order> order =
            m_reader.hasIds() && candidates.size() == 1
                ? candidates.first()
                : orderMeantBy(request.reference, candidates, m_context.orderIds);
        if (order) {
            request.order = *order;
            row.orderId = order->id;
        } else {
            judge(row, {Verdict::Blocked, order.error().message});
        }
        return;
    }
    const Result<OrderId> id = typedOrderId(request.reference, m_context.orderIds);
    if (!typedOrderNumber(request.reference) && !(id && looksLikeReference(request.reference))) {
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

tl::expected<RefundInput, Judgement> Previewer::partAskedBy(const Request &request,
                                                            const QList<Operation> &earlier) const
{
    const OrderId &id = m_preview.rows[request.place].orderId;
    if (m_preview.refundsItems) {
        return refundAskedBy(m_items.value(id.text()), request.order, earlier,
                             partialRefundKey(id, m_preview.sequence));
    }
    return amountAskedBy(request.claims, request.order).map([](const Money &amount) {
        return RefundInput{amount};
    });
}

void Previewer::decide(const Request &request, const QList<Operation> &earlier)
{
    PreviewRow &row = m_preview.rows[request.place];
    const std::optional<Order> &order = request.order;
    Intent intent{.key = keyFor(m_preview.action, row.orderId),
                  .action = m_preview.action,
                  .orderId = row.orderId};
    std::optional<Judgement> badAmount;
    if (m_preview.paysParts()) {
        const tl::expected<RefundInput, Judgement> part = partAskedBy(request, earlier);
        if (part) {
            intent =
                partialRefundIntent(m_preview.store.id, row.orderId, m_preview.sequence, *part);
            intent.summary = summaryOfRefund(intent, *order);
        } else {
            badAmount = part.error();
        }
    }
    intent.rules = m_preview.rules;
    intent = order ? withOrder(intent, *order) : intent;
    describe(row, intent, order);

    if (badAmount) {
        disagree(request, *badAmount);
    } else if (const std::optional<Judgement> obstacle = obstacleOf(intent, order, earlier)) {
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
        if (const QString doubt =
                ambiguityOf(request.claims.amount.value_or(QString()), request.claims.mark);
            !doubt.isEmpty() && !isPartialRefund(intent)) {
            row.message = Tr::tr("%1 It is read as the order's %2. %3")
                              .arg(doubt, amountText(row.expectation), row.message);
        }
        m_readyRows.insert(row.orderId.text(), {request.place, request.sheetPlace});
    }
}

std::optional<Judgement> Previewer::obstacleOf(const Intent &intent,
                                               const std::optional<Order> &order,
                                               const QList<Operation> &earlier)
{
    std::optional<Judgement> obstacle = m_earlier.judge(intent, order, earlier);
    if (!obstacle) {
        obstacle = obstacleTo(intent, order, earlier);
    }
    if (isPartialRefund(intent)) {
        obstacle = obstacle ? obstacle : m_earlier.judgeSameAmount(intent, *order, earlier);
        m_highestSequence = std::max(m_highestSequence, highestRefundSequence(*order, earlier));
    }
    m_preview.rowsNeedingFurther += int(obstacle && obstacle->needsFurtherRefund);
    m_preview.dependsOnReason =
        m_preview.dependsOnReason || EarlierRefunds::mayBearOn(intent, earlier);
    return obstacle;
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
    const auto [place, sheetPlace] = m_readyRows.value(row.orderId.text());
    const PreviewRow &first = m_preview.rows[place];
    if (m_preview.refundsItems) {
        judge(row, {Verdict::Combined,
                    Tr::tr("Its item is in the refund of row %1.").arg(first.number)});
        return;
    }
    // Two rows of 5.00 may mean 10.00 in all, or the same 5.00 twice. Only identical rows count as
    // a repeat.
    QString difference = m_preview.amountColumn.isEmpty()
                             ? QString()
                             : m_reader.differenceBetween(request.sheetPlace, sheetPlace);
    if (first.expectation.amount != row.expectation.amount) {
        difference = Tr::tr("another amount");
    }
    if (difference.isEmpty()) {
        judge(row, repeatOf(row.orderId));
        return;
    }
    disagree(request,
             {Verdict::Blocked,
              Tr::tr("Row %1 has the same order with %2. Give each order one row, with the sum.")
                  .arg(QString::number(first.number), difference)});
}

Judgement Previewer::repeatOf(const OrderId &order) const
{
    const QString text =
        m_preview.amountColumn.isEmpty()
            ? Tr::tr("Row %1 has the same order.")
            : Tr::tr("Row %1 has the same order. Only that row's amount is refunded.");
    return {Verdict::Duplicate,
            text.arg(m_preview.rows[m_readyRows.value(order.text()).first].number)};
}

QString digestOf(const Sheet &sheet)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SheetRow &row : sheet.rows) {
        hash.addData(row.packed + '\n');
    }
    return QString::fromLatin1(hash.result().toHex());
}

/// Whether the order was charged at least that much, or may have been.
bool mayBeAmountOf(const QString &reference, const QString &figure, OrderCache &orders)
{
    if (kindOf(figure) != CellKind::Count) {
        return false;
    }
    const Order order =
        orders.namedBy({reference}).value_or(QList<QList<Order>>()).value(0).value(0);
    return !order.cardCharged
           || std::ranges::any_of(amountsIn(figure, order.currency, {}), [&](const Money &amount) {
                  return amount.minor <= order.cardCharged->minor;
              });
}

Result<BatchColumns> answeredColumnsOf(const Sheet &sheet, const Layout &layout,
                                       const ColumnAnswers &answers, bool paysAmounts,
                                       ColumnMemory &memory)
{
    return columnsOfBatch(sheet, layout, answers, paysAmounts)
        .and_then([&](const BatchColumns &columns) {
            return memory.answersFor(columns).and_then([&](const ColumnAnswers &earlier) {
                return earlier.isEmpty()
                           ? columns
                           : columnsOfBatch(sheet, layout, answers + earlier, paysAmounts);
            });
        });
}

} // namespace

Result<BatchPreview> previewOf(Sheet sheet, const ColumnAnswers &answers, BatchPreview preview,
                               PreviewContext context)
{
    unfoldList(sheet, [&](const QString &reference, const QString &figure) {
        return preview.mayCarryAmounts && mayBeAmountOf(reference, figure, context.orders);
    });
    if (context.copy.isFromExport()) {
        preview.exportedAt = context.copy.exportedAt;
    }
    preview.digest = digestOf(sheet);
    preview.sheetName = sheet.name;
    preview.sheetNames = sheet.namesInWorkbook;

    QStringList chosen;
    std::ranges::transform(answers, std::back_inserter(chosen), &ColumnAnswer::column);
    const Result<Layout> layout = layoutOfBatch(sheet, chosen);
    if (layout && layout->firstDataRow() == sheet.rows.size()) {
        return unreadableSheet(
            Tr::tr("\"%1\" has a heading, and no rows below it.").arg(preview.source));
    }
    return layout
        .and_then([&](const Layout &found) {
            return answeredColumnsOf(sheet, found, answers, preview.mayCarryAmounts,
                                     context.memory);
        })
        .and_then([&](const BatchColumns &columns) -> Result<void> {
            preview.columns = columns;
            if (!columns.questions().isEmpty()) {
                return {};
            }
            if (const std::optional<int> amount = columns.indexOf(ColumnRole::Amount);
                amount && preview.mayCarryAmounts) {
                preview.amountColumn = columns.all[*amount].label();
            } else if (columns.indexOf(ColumnRole::Sku)) {
                preview.refundsItems = true;
            } else if (preview.sequence != 1) {
                return failure(
                    ErrorCode::InvalidInput,
                    Tr::tr("Only amounts and items can be paid as a further refund, and this "
                           "batch pays back whole orders."));
            }
            return Previewer(sheet, *layout, preview, context).run();
        })
        .map([&] { return std::move(preview); });
}

} // namespace portal
