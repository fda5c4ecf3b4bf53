#include "app/cli/DayOptions.h"

namespace portal::cli {

QList<QCommandLineOption> dayOptions()
{
    return {{"from", Tr::tr("Only from this day on."), "YYYY-MM-DD"},
            {"to", Tr::tr("Only up to and including this day."), "YYYY-MM-DD"}};
}

Result<DayRange> daysOf(const Invocation &call)
{
    return dayOf(call, "from").and_then([&](const std::optional<QDate> &first) {
        return dayOf(call, "to")
            .and_then([&](const std::optional<QDate> &last) -> Result<DayRange> {
                if (last && last < first) {
                    return wrongUsage(Tr::tr("--from is after --to."));
                }
                return DayRange{first, last};
            });
    });
}

Result<std::optional<QDate>> dayOf(const Invocation &call, const QString &option)
{
    const std::optional<QString> text = call.optional(option);
    if (!text) {
        return std::nullopt;
    }
    if (const QDate day = QDate::fromString(text->trimmed(), "yyyy-M-d"); day.isValid()) {
        return day;
    }
    return wrongUsage(
        Tr::tr("--%1 takes a date as year-month-day, such as 2030-01-31.").arg(option));
}

} // namespace portal::cli
