#pragma once

#include "core/views/OrderTimeline.h"
#include "ui/widgets/FactTable.h"

namespace portal::ui {

class TimelineView final : public QWidget
{
    Q_OBJECT

public:
    explicit TimelineView(const QString &caption = tr("Timeline and notes"));

    void setEntries(const QList<TimelineEntry> &entries);

private:
    FactTable *m_table;
};

} // namespace portal::ui
