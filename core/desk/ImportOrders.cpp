#include "core/desk/ImportOrders.h"

#include "core/desk/Desk.h"
#include "core/domain/Text.h"
#include "core/domain/TimeText.h"

#include <QFileInfo>

namespace portal {

ImportOrders::ImportOrders(Desk &desk, OpenStore &store) : m_desk(desk), m_store(store) {}

Result<ImportSummary> ImportOrders::inspect(const ImportRequest &request)
{
    return read(request, false);
}

Result<ImportSummary> ImportOrders::run(const ImportRequest &request)
{
    return read(request, true);
}

Result<ImportSummary> ImportOrders::read(const ImportRequest &request, bool writes)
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
                          found->skipped()};
    std::ranges::sort(summary.skipped, {}, &SkippedRow::number);
    if (summary.question.isEmpty()) {
        summary.question = summary.orders == 0 ? Tr::tr("No order can be read from it. %1")
                                                     .arg(skippedLines(summary, 1).value(0))
                                                     .trimmed()
                                               : questionAbout(summary.exportedAt, copy);
    }
    if (!writes || !summary.question.isEmpty()) {
        return summary;
    }
    const auto pageAt = [&](qsizetype first) {
        constexpr qsizetype pageSize = 1000;
        QList<Order> page;
        for (qsizetype index = first; index < std::min(first + pageSize, found->size()); ++index) {
            page << withMeanings(found->orderAt(index), m_store.profile().statusMeanings);
        }
        return page;
    };
    return m_store.orders.putExport(pageAt, summary.exportedAt).map([&] { return summary; });
}

Instant ImportOrders::dateOf(const ImportRequest &request) const
{
    const Instant now = m_desk.environment().clock.now();
    const QDateTime saved = QFileInfo(request.source.path).lastModified();
    const Instant savedAt =
        saved.isValid() ? std::min(now, fromEpochMs(saved.toMSecsSinceEpoch())) : now;
    // The start of the day, since nothing that happened later on it is sure to be in the export.
    return !request.day || request.day == toLocalTime(savedAt).date()
               ? savedAt
               : DayRange::startOf(*request.day);
}

QString ImportOrders::questionAbout(Instant exportedAt, const CopyStatus &copy) const
{
    if (exportedAt > m_desk.environment().clock.now()) {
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
    for (const auto &[number, cause] : summary.skipped.mid(0, most)) {
        lines << Tr::tr("Row %1: %2").arg(number).arg(cause);
    }
    return lines;
}

} // namespace portal
