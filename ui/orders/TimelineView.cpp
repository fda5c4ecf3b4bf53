#include "ui/orders/TimelineView.h"

#include "core/text/TimeText.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

TimelineView::TimelineView(const QString &caption) : m_table(new FactTable(FactTable::Look::Facts))
{
    m_table->setObjectName("timeline");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(makeFrame("rule"));
    layout->addWidget(makeLabel(caption, "caption"));
    layout->addWidget(m_table);
}

void TimelineView::setEntries(const QList<TimelineEntry> &entries)
{
    // A long outage leaves many lines that say the same. What a person wrote is always shown.
    constexpr qsizetype firstShown = 2;
    constexpr qsizetype latestShown = 10;
    const bool isLong = entries.size() > firstShown + latestShown + 1;
    QList<LabelledText> lines;
    int skipped = 0;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const auto &[at, text, isNote] = entries[index];
        if (isLong && !isNote && index >= firstShown && index < entries.size() - latestShown) {
            ++skipped;
            continue;
        }
        if (skipped > 0) {
            lines.append({"…", tr("%Ln more step(s)", nullptr, std::exchange(skipped, 0))});
        }
        lines.append({at ? shortTimeText(*at) : QString(), text});
    }
    m_table->setLines(lines);
    setVisible(!lines.isEmpty());
}

} // namespace portal::ui
