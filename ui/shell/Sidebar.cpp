#include "ui/shell/Sidebar.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/StatusPill.h"

#include <QAbstractItemView>

namespace portal::ui {
namespace {

constexpr int widestName = 104;

} // namespace

Sidebar::Sidebar()
    : m_stores(makeComboBox("storeChoice", tr("Store"))),
      m_pages(new QButtonGroup(this)),
      m_unsettled(new StatusPill("unsettled")),
      m_approvals(new StatusPill("approvals"))
{
    setObjectName("sidebar");
    setFixedWidth(172);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 18, 12, 12);
    layout->setSpacing(4);
    layout->addWidget(m_stores);
    layout->addSpacing(10);

    const auto addPage = [&](Page page, const QString &text, const QString &iconName) {
        QPushButton *button = makeButton(' ' + text, iconName + "Page", "nav");
        button->setIcon(theme::themedIcon(iconName, "muted", "accent"));
        button->setAccessibleName(text);
        button->setCheckable(true);
        m_pages->addButton(button, int(page));
        layout->addWidget(button);
        return button;
    };
    addPage(Page::Orders, tr("Orders"), "orders");
    const auto addBadge = [this](QPushButton *button, StatusPill *pill) {
        constexpr int besideText = 106; // margins, the icon and a badge
        setFixedWidth(
            std::max(width(), besideText + fontMetrics().horizontalAdvance(button->text())));
        auto *badge = new QHBoxLayout(button);
        badge->setContentsMargins(0, 0, 6, 0);
        badge->addWidget(pill, 0, Qt::AlignRight);
        pill->hide();
    };
    addBadge(addPage(Page::Outbox, tr("Outbox"), "outbox"), m_unsettled);
    addBadge(addPage(Page::Approvals, tr("Approvals"), "approvals"), m_approvals);
    setTeam({});
    addPage(Page::Batches, tr("Batches"), "batches");
    addPage(Page::Reports, tr("Reports"), "reports");
    layout->addStretch();
    addPage(Page::Settings, tr("Settings"), "settings");

    connect(m_pages, &QButtonGroup::idClicked, this, [this](int id) { emit pageChosen(Page(id)); });
    connect(m_stores, &QComboBox::activated, this,
            [this] { emit storeChosen(StoreId(m_stores->currentData().toLongLong())); });
}

void Sidebar::setStores(const QList<Overview> &stores, StoreId current)
{
    // Item by item, so that an open list is not closed by a refresh.
    while (m_stores->count() > stores.size()) {
        m_stores->removeItem(m_stores->count() - 1);
    }
    for (int index = 0; index < stores.size(); ++index) {
        const StoreProfile &profile = stores[index].profile;
        const OutboxCounts &counts = stores[index].counts;
        if (index == m_stores->count()) {
            m_stores->addItem({});
        }
        QString text = profile.name;
        if (profile.id == current) {
            text = m_stores->fontMetrics().elidedText(text, Qt::ElideMiddle, widestName);
            m_stores->setAccessibleDescription(profile.name);
        } else if (counts.total() > 0) {
            text = tr("%1 (%2 unsettled)").arg(profile.name, QString::number(counts.total()));
        }
        m_stores->setItemText(index, text);
        m_stores->setItemData(index, qint64(profile.id));
        if (profile.id == current) {
            m_stores->setCurrentIndex(index);
            m_unsettled->setStatus({QString::number(counts.total()),
                                    counts.inReview > 0 ? Tone::Attention : Tone::Waiting});
            m_unsettled->setVisible(counts.total() > 0);
        }
    }
    if (stores.size() > 1) {
        constexpr int padding = 24;
        m_stores->view()->setMinimumWidth(m_stores->view()->sizeHintForColumn(0) + padding);
    }
}

void Sidebar::setPage(Page page)
{
    m_pages->button(int(page))->setChecked(true);
}

void Sidebar::setTeam(const std::optional<TeamOverview> &team)
{
    const qint64 requests = team ? team->approvals.requests : 0;
    m_pages->button(int(Page::Approvals))->setVisible(team.has_value());
    m_approvals->setStatus({QString::number(requests), Tone::Attention});
    m_approvals->setVisible(requests > 0);
}

} // namespace portal::ui
