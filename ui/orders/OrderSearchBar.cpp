#include "ui/orders/OrderSearchBar.h"

#include "core/text/OrderText.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/ChipRow.h"
#include "ui/widgets/DayFilter.h"
#include "ui/widgets/Parts.h"

#include <QKeyEvent>

namespace portal::ui {
OrderSearchBar::OrderSearchBar()
    : m_search(new QLineEdit),
      m_groups(new ChipRow),
      m_days(new DayFilter(tr("Order date"), this)),
      m_sku(makeLineEdit("skuFilter", tr("Any SKU"))),
      m_selectAll(makeButton(tr("Select all"), "selectAll", "link")),
      m_unknownItems(makeParagraph(unknownItemsText(), "caption"))
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search orders"));
    m_search->addAction(theme::themedIcon("search", "muted"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_groups->setChips({{"all", tr("All")},
                        {nameOf(OrderGroup::Open), tr("Open")},
                        {nameOf(OrderGroup::Refunded), tr("Refunded")},
                        {nameOf(OrderGroup::Cancelled), tr("Cancelled")},
                        {nameOf(OrderGroup::Owed), tr("Owed")}});
    m_groups->findChild<QWidget *>(nameOf(OrderGroup::Owed))
        ->setToolTip(tr("Orders on which the customer is still owed money"));
    m_sku->setProperty("role", "filter");
    m_sku->setAccessibleName(tr("Only orders with this SKU"));
    // Not before it is needed, since its icon makes Qt search the desktop's theme.
    connect(
        m_sku, &QLineEdit::textChanged, this, [this] { m_sku->setClearButtonEnabled(true); },
        Qt::SingleShotConnection);
    m_sku->setMaximumWidth(200);
    m_unknownItems->setObjectName("unknownItems");

    auto *filters = new QHBoxLayout;
    filters->setSpacing(6);
    filters->addWidget(m_days->box());
    filters->addWidget(m_sku, 1);
    filters->addStretch();
    filters->addWidget(m_selectAll);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 10);
    layout->setSpacing(8);
    layout->addWidget(m_search);
    layout->addWidget(m_groups);
    layout->addLayout(filters);
    layout->addWidget(m_days->range());
    layout->addWidget(m_hidden = makeHiddenNote());
    layout->addWidget(m_unknownItems);
    m_unknownItems->hide();
    m_selectAll->hide();

    connect(m_search, &QLineEdit::textEdited, this, &OrderSearchBar::typed);
    connect(m_search, &QLineEdit::textChanged, this, &OrderSearchBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, &OrderSearchBar::submitted);
    connect(m_groups, &ChipRow::changed, this, &OrderSearchBar::changed);
    connect(m_days, &DayFilter::changed, this, &OrderSearchBar::changed);
    connect(m_sku, &QLineEdit::textChanged, this, &OrderSearchBar::changed);
    connect(m_selectAll, &QPushButton::clicked, this, &OrderSearchBar::allWanted);
}

QWidget *OrderSearchBar::makeHiddenNote()
{
    auto *note = new QWidget;
    note->setObjectName("hiddenMatches");
    QPushButton *showAll = makeButton(tr("Show them"), "showHidden", "link");
    auto *layout = new QHBoxLayout(note);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->addWidget(makeLabel(tr("The filters hide orders that match."), "muted"));
    layout->addWidget(showAll);
    layout->addStretch();
    connect(showAll, &QPushButton::clicked, this, &OrderSearchBar::clearFilters);
    note->hide();
    return note;
}

OrderQuery OrderSearchBar::query() const
{
    const DayRange days = m_days->days();
    return {
        m_search->text(),
        {fromName<OrderGroup>(m_groups->chosen()), days.first, days.last, m_sku->text().trimmed()}};
}

void OrderSearchBar::showCaveats(bool filterHidesMatches, bool mayMissItems)
{
    m_hidden->setVisible(filterHidesMatches);
    m_unknownItems->setVisible(mayMissItems);
}

void OrderSearchBar::clearFilters()
{
    m_days->clear();
    m_sku->clear();
    m_groups->choose("all");
    emit changed();
}

void OrderSearchBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void OrderSearchBar::startTyping(const QString &text)
{
    focusSearch();
    m_search->insert(text);
}

bool OrderSearchBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Undo)) {
        return true; // The keyboard is here after each refund, and Undo is then meant for that.
    }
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
