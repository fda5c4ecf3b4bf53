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
    // A long outage leaves many lines that say the same.
    constexpr qsizetype firstShown = 2;
    constexpr qsizetype latestShown = 10;
    const qsizetype hidden = entries.size() - firstShown - latestShown;
    QList<LabelledText> lines;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const auto &[at, text] = entries[index];
        if (hidden <= 1 || index < firstShown || index >= firstShown + hidden) {
            lines.append({at ? shortTimeText(*at) : QString(), text});
        } else if (index == firstShown) {
            lines.append({"…", tr("%1 more steps").arg(hidden)});
        }
    }
    m_table->setLines(lines);
    setVisible(!lines.isEmpty());
}

} // namespace portal::ui
