#include "ui/orders/OrderSearchBar.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Parts.h"

#include <QKeyEvent>

namespace portal::ui {
namespace {

constexpr int anyStage = 100;

} // namespace

OrderSearchBar::OrderSearchBar()
    : m_search(new QLineEdit), m_stages(new QButtonGroup(this)), m_dates(new QComboBox)
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search orders"));
    m_search->setPlaceholderText(tr("Search number, name, email or phone, or paste an order id"));
    m_search->addAction(theme::icon("search", theme::color("muted")), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);

    auto *filters = new QHBoxLayout;
    filters->setSpacing(6);
    const QList<std::pair<int, QString>> stages{{anyStage, tr("All")},
                                                {int(OrderStage::Open), tr("Open")},
                                                {int(OrderStage::Refunded), tr("Refunded")},
                                                {int(OrderStage::Cancelled), tr("Cancelled")}};
    for (const auto &[id, text] : stages) {
        QPushButton *chip =
            makeButton(text, id == anyStage ? "all" : nameOf(OrderStage(id)), "chip");
        chip->setCheckable(true);
        chip->setChecked(id == anyStage);
        m_stages->addButton(chip, id);
        filters->addWidget(chip);
    }
    m_dates->setObjectName("dateFilter");
    m_dates->setAccessibleName(tr("Order date"));
    m_dates->addItem(tr("Any date"), 0);
    m_dates->addItem(tr("Today"), 1);
    m_dates->addItem(tr("Last 7 days"), 7);
    m_dates->addItem(tr("Last 30 days"), 30);
    filters->addStretch();
    filters->addWidget(m_dates);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 10);
    layout->setSpacing(10);
    layout->addWidget(m_search);
    layout->addLayout(filters);

    connect(m_search, &QLineEdit::textChanged, this, &OrderSearchBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, &OrderSearchBar::submitted);
    connect(m_stages, &QButtonGroup::idClicked, this, &OrderSearchBar::changed);
    connect(m_dates, &QComboBox::currentIndexChanged, this, &OrderSearchBar::changed);
}

OrderQuery OrderSearchBar::query() const
{
    OrderQuery query{.text = m_search->text()};
    if (m_stages->checkedId() != anyStage) {
        query.stage = OrderStage(m_stages->checkedId());
    }
    if (const int days = m_dates->currentData().toInt(); days > 0) {
        query.createdSince =
            fromEpochMs(QDate::currentDate().addDays(1 - days).startOfDay().toMSecsSinceEpoch());
    }
    return query;
}

void OrderSearchBar::clearFilters()
{
    m_dates->setCurrentIndex(0);
    m_stages->button(anyStage)->click();
}

void OrderSearchBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

bool OrderSearchBar::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Down) {
        emit movedDown();
        return true;
    }
    if (key == Qt::Key_Escape) {
        m_search->clear();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace portal::ui
