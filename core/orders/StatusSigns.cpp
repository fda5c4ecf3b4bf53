#include "core/orders/StatusSigns.h"

#include "core/base/Text.h"
#include "core/orders/ExportStatus.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/ColumnTopic.h"
#include "core/sheets/Encoding.h"

#include <QRegularExpression>

namespace portal {
namespace {

/// What it means that an order has something under this heading.
OrderStage stageOfHeading(const QString &name)
{
    static const QRegularExpression known(QRegularExpression::anchoredPattern(
        "((?:dispute|chargeback)(?:d|amount|damount|status|date|reason)?)|"
        "(refunded(?:at|on|amount|total)?|(?:amount|total)refunded|refund(?:date|id))|"
        "(cancell?ed(?:at|on)?|cancel(?:l?ation)?(?:date|reason))|"
        "(outstandingbalance|balancedue)"));
    using enum OrderStage;
    static const QList byGroup{Unknown, Disputed, PartlyRefunded, Cancelled, Unpaid};
    return byGroup.value(known.match(Layout::plainName(name)).lastCapturedIndex(), Unknown);
}

qsizetype gravityOf(const StatusSign &sign)
{
    using enum OrderStage;
    static const QList rising{Open,          Unknown,  Unpaid,    PartlyRefunded, RefundRecorded,
                              RefundPending, Disputed, Cancelled, Refunded};
    return rising.indexOf(sign.stage);
}

} // namespace

StatusSigns::StatusSigns(const Layout &layout, const QList<int> &statusColumns,
                         const QList<int> &unmatchedColumns, StatusMeanings meanings)
    : m_meanings(std::move(meanings))
{
    const bool isShop = isShopExport(layout);
    for (const int index : statusColumns + unmatchedColumns) {
        const QString name = clipped(layout.names().value(index).simplified(), 320);
        if (const std::optional<Kind> kind =
                kindOfColumn(name, statusColumns.contains(index), isShop)) {
            m_columns.append({index, name, *kind});
        }
    }
}

std::optional<StatusSigns::Kind> StatusSigns::kindOfColumn(const QString &name, bool isStatus,
                                                           bool isInShopExport)
{
    static const QRegularExpression status("statu[st]|orderstate|paymentstate|(?:etat|estado)de");
    static const QRegularExpression ofPayment("financi|pay|zahlung|paiement|pago");
    static const QRegularExpression ofSomethingElse(
        "fulfil|ship|deliver|versand|livraison|envio|factura|item|tax|risk|customer|card|mail|"
        "address");
    using enum ColumnTopic;
    const QString plainName = Layout::plainName(name);
    if (!isStatus
        && (speaksOfPayingBack(name) || isUndecoded(name)
            || stageOfHeading(name) != OrderStage::Unknown)) {
        return Kind::Telling;
    }
    if (isStatus || (plainName.contains(status) && !plainName.contains(ofSomethingElse))) {
        return plainName.contains(ofPayment) ? Kind::PaymentStatus : Kind::Status;
    }
    if (QStringList{"paid", "captured", "bezahlt", "paye", "payee", "pagado"}.contains(plainName)) {
        return Kind::IsPaid;
    }
    const ColumnTopic topic = topicOf(name);
    const bool isFreeText = QList{Name, Comment, Address, Reference, Item}.contains(topic)
                            || (isInShopExport && namesShopHistory(name) && topic != Status);
    return isFreeText ? std::nullopt : std::optional(Kind::Other);
}

QList<StatusSign> StatusSigns::signsIn(const QStringList &cells) const
{
    constexpr qsizetype mostKnown = 1000;
    QList<StatusSign> signs;
    for (const Column &column : m_columns) {
        const QString cell = cells.value(column.index);
        if (cell.isEmpty()) {
            continue;
        }
        const auto known = column.known.constFind(cell);
        const std::optional<StatusSign> sign =
            known == column.known.cend() ? signOf(column, clipped(cell.simplified(), 320)) : *known;
        if (column.known.size() < mostKnown) {
            column.known.insert(cell, sign);
        }
        if (sign) {
            signs << *sign;
        }
    }
    return signs;
}

bool StatusSigns::readsEveryCellOf(int column) const
{
    return std::ranges::any_of(m_columns, [column](const Column &each) {
        return each.index == column && each.kind != Kind::Other;
    });
}

std::optional<StatusSign> StatusSigns::signOf(const Column &column, const QString &cell) const
{
    constexpr int mostGapsInAStatus = 7;
    static const QStringList unpaid{"pending",       "awaiting",   "expired",
                                    "partiallypaid", "processing", "none"};
    StatusSign sign{cell, stageOfExported(cell), column.index};
    const OrderStage usual = stageOfTranslated(cell, column.kind == Kind::PaymentStatus);
    switch (column.kind) {
    case Kind::PaymentStatus:
        sign.stage = unpaid.contains(plainStatus(cell)) ? OrderStage::Unpaid : sign.stage;
        [[fallthrough]];
    case Kind::Status:
        return plainStatus(cell).isEmpty() ? std::nullopt : std::optional(explained(sign, usual));
    case Kind::IsPaid:
        return saysSomething(cell)
                   ? std::nullopt
                   : std::optional(StatusSign{nameOf(OrderStage::Unpaid), OrderStage::Unpaid});
    case Kind::Other:
        return cell.count(' ') <= mostGapsInAStatus && speaksOfPayingBack(cell)
                   ? std::optional(explained(sign, usual))
                   : std::nullopt;
    case Kind::Telling:
        break;
    }
    if (!saysSomething(cell)) {
        return std::nullopt;
    }
    // Under "Refund status", "refunded" explains itself, and "completed" does not mean open.
    if (QList{OrderStage::Refunded, OrderStage::PartlyRefunded, OrderStage::RefundPending}.contains(
            sign.stage)) {
        return sign;
    }
    const OrderStage stage = stageOfHeading(column.name);
    return explained(
        {stage == OrderStage::Unknown ? column.name : nameOf(stage), stage, column.index, true});
}

StatusSign StatusSigns::explained(StatusSign sign, OrderStage usual) const
{
    sign.isBuiltIn = sign.stage != OrderStage::Unknown;
    sign.stage = sign.isBuiltIn ? sign.stage : m_meanings.value(plainStatus(sign.word), usual);
    return sign;
}

StatusSign gravestOf(const QList<StatusSign> &signs)
{
    constexpr qsizetype mostNamed = 10;
    StatusSign gravest;
    QStringList unknown;
    for (const StatusSign &sign : signs) {
        const bool isHarmlessColumn = sign.isHeading && sign.stage == OrderStage::Open;
        if (!isHarmlessColumn && (gravest.word.isEmpty() || gravityOf(sign) > gravityOf(gravest))) {
            gravest = sign;
        }
        if (sign.stage == OrderStage::Unknown && unknown.size() < mostNamed
            && !unknown.contains(sign.word)) {
            unknown << sign.word;
        }
    }
    // Explaining one of several unknown words must not open the order.
    if (gravest.stage == OrderStage::Unknown) {
        gravest.word = clipped(unknown.join(" / "), 320);
    }
    return gravest;
}

} // namespace portal
