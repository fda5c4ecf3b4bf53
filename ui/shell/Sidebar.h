#pragma once

#include "core/views/Overview.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFrame>

namespace portal::ui {

class StatusPill;

enum class Page { Orders, Outbox, Settings, Batches, Reports, Approvals };

class Sidebar final : public QFrame
{
    Q_OBJECT

public:
    Sidebar();

    void setStores(const QList<Overview> &stores, StoreId current);
    void setPage(Page page);
    void setTeam(const std::optional<TeamOverview> &team);

signals:
    void storeChosen(portal::StoreId store);
    void pageChosen(portal::ui::Page page);

private:
    QComboBox *m_stores;
    QButtonGroup *m_pages;
    StatusPill *m_unsettled;
    StatusPill *m_approvals;
};

} // namespace portal::ui
