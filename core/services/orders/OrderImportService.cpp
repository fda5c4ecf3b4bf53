#include "core/services/orders/OrderImportService.h"

#include "core/base/Text.h"
#include "core/services/stores/StoreService.h"
#include "core/session/Session.h"
#include "core/text/TimeText.h"

#include <QFileInfo>

namespace portal {

namespace {

QList<ExportWord> wordsToExplain(const OrderExport &found, const QStringList &statuses)
{
    QStringList answered;
    for (const QString &status : statuses) {
        answered << plainStatus(status.section('=', 0, -2));
    }
    QList<ExportWord> words;
    for (const StatusSign &sign : found.ownWords()) {
        const bool isOpen =
            sign.stage == OrderStage::Unknown && !answered.contains(plainStatus(sign.word));
        const QString column = columnLetter(sign.column);
        words.append(
            {sign.word,
             sign.isHeading
                 ? Tr::tr("an order with something in column %1").arg(column)
                 : Tr::tr("a status in column %1: %2")
                       .arg(column, clipped(found.layout().names().value(sign.column), 40)),
             isOpen ? std::nullopt : std::optional(sign.stage)});
    }
    return words;
}

QString questionAboutWords(const QList<ExportWord> &words)
{
    QStringList open;
    for (const ExportWord &word : words) {
        if (!word.stage) {
            open << '"' + clipped(word.word, 60) + '"';
        }
    }
    return open.isEmpty() ? QString()
                          : Tr::tr("These may say that an order was refunded, cancelled, disputed "
                                   "or never paid. Say what each means: %1.")
                                .arg(clipped(open.join(", "), 300));
}

} // namespace

OrderImportService::OrderImportService(Session &session, OpenStore &store)
    : m_session(session), m_store(store)
{}

Result<ImportSummary> OrderImportService::inspect(const ImportRequest &request)
{
    return read(request, false);
}

Result<ImportSummary> OrderImportService::run(const ImportRequest &request)
{
    return read(request, true);
}

Result<ImportSummary> OrderImportService::read(const ImportRequest &request, bool writes)
{
    const CopyStatus copy = m_store.sync.status().value_or(CopyStatus());
    if (!copy.takesExports()) {
        return failure(ErrorCode::Refused, Tr::tr("\"%1\" offers its orders itself, so an export "
                                                  "would only be older. Update the orders instead.")
                                               .arg(m_store.profile().name));
    }
    ExportChoices choices = request.choices;
    choices.currency = choices.currency.trimmed().toUpper();
    if (!choices.currency.isEmpty() && !minorDigits(choices.currency)) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("\"%1\" is not a currency's code, such as USD.")
                           .arg(clipped(choices.currency, 40)));
    }
    const Result<StoreProfile> taught = edited(m_store.profile(), {.statuses = request.statuses});
    if (!taught) {
        return failureOf(taught);
    }
    choices.meanings = taught->statusMeanings;
    // "=unknown" is not remembered, and must still outrank the word's usual meaning.
    for (const QString &status : request.statuses) {
        const QString word = plainStatus(status.section('=', 0, -2));
        choices.meanings[word] = choices.meanings.value(word, OrderStage::Unknown);
    }
    const Result<OrderExport> found = readSheet(request.source).and_then([&](Sheet &&sheet) {
        return OrderExport::of(std::move(sheet), choices);
    });
    if (!found) {
        return failureOf(found);
    }
    ImportSummary summary{found->layout().choices(),
                          found->columns(),
                          found->question(),
                          dateOf(request),
                          found->size(),
                          found->size() > 0 ? std::optional(found->orderAt(0)) : std::nullopt,
                          found->skipped(),
                          wordsToExplain(*found, request.statuses),
                          found->notes()};
    std::ranges::sort(summary.skipped, {}, &SkippedRow::number);
    if (summary.question.isEmpty()) {
        summary.question = summary.orders == 0 ? Tr::tr("No order can be read from it. %1")
                                                     .arg(skippedLines(summary, 1).value(0))
                                                     .trimmed()
                                               : questionAbout(summary.exportedAt, copy);
    }
    if (summary.question.isEmpty()) {
        summary.question = questionAboutWords(summary.words);
    }
    if (!writes || !summary.question.isEmpty()) {
        return summary;
    }
    return write(*found, request, summary.exportedAt).map([&] { return summary; });
}

Result<void> OrderImportService::write(const OrderExport &found, const ImportRequest &request,
                                       Instant exportedAt)
{
    if (!request.statuses.isEmpty()) {
        if (const auto saved =
                StoreService(m_session).edit(m_store, {.statuses = request.statuses});
            !saved) {
            return failureOf(saved);
        }
    }
    return skippedOrdersOf(found).and_then([&](const QList<Order> &skipped) {
        const auto pageAt = [&](qsizetype first) {
            constexpr qsizetype pageSize = 1000;
            QList<Order> page;
            for (qsizetype index = first;
                 index < std::min(first + pageSize, found.size() + skipped.size()); ++index) {
                page << (index < found.size() ? found.orderAt(index)
                                              : skipped[index - found.size()]);
            }
            return page;
        };
        return m_store.orders.putExport(pageAt, exportedAt);
    });
}

/// A skipped row's order is stored with its fault, which blocks it. Otherwise it would look safe to
/// pay back.
Result<QList<Order>> OrderImportService::skippedOrdersOf(const OrderExport &found)
{
    QList<Order> orders;
    for (const SkippedRow &row : found.skipped()) {
        Result<QList<Order>> meant = QList<Order>{{.id = row.id, .number = row.orderNumber}};
        if (row.id.isEmpty()) {
            meant = row.orderNumber.isEmpty() ? QList<Order>()
                                              : m_store.orders.byNumber(row.orderNumber);
        }
        if (!meant) {
            return meant;
        }
        for (const Order &order : std::as_const(*meant)) {
            orders.append({.id = order.id, .number = order.number, .exportFault = row.cause});
        }
    }
    return orders;
}

Instant OrderImportService::dateOf(const ImportRequest &request) const
{
    const Instant now = m_session.environment().clock.now();
    const QDateTime saved = QFileInfo(request.source.path).lastModified();
    const Instant savedAt =
        saved.isValid() ? std::min(now, fromEpochMs(saved.toMSecsSinceEpoch())) : now;
    // The start of the day, since nothing that happened later on it is sure to be in the export.
    return !request.day || request.day == toLocalTime(savedAt).date()
               ? savedAt
               : DayRange::startOf(*request.day);
}

QString OrderImportService::questionAbout(Instant exportedAt, const CopyStatus &copy) const
{
    if (exportedAt > m_session.environment().clock.now()) {
        return Tr::tr("The export's date is in the future. Correct it.");
    }
    if (exportedAt < copy.exportedAt) {
        return Tr::tr("It is from %1, and the orders here are from %2. An older export could hide "
                      "a refund. If its date is wrong, correct it.")
            .arg(fullTimeText(exportedAt), fullTimeText(*copy.exportedAt));
    }
    return {};
}

QStringList skippedLines(const ImportSummary &summary, int most)
{
    QStringList lines;
    for (const SkippedRow &row : summary.skipped.mid(0, most)) {
        lines << Tr::tr("Row %1: %2").arg(row.number).arg(row.cause);
    }
    return lines;
}

} // namespace portal
