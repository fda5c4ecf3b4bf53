#include "ui/orders/OrderSearchBar.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/DayEdit.h"
#include "ui/widgets/Parts.h"

#include <QKeyEvent>

namespace portal::ui {
namespace {

constexpr int anyStage = 100;
constexpr int chosenDays = -1;

} // namespace

OrderSearchBar::OrderSearchBar()
    : m_search(new QLineEdit),
      m_stages(new QButtonGroup(this)),
      m_dates(makeComboBox("dateFilter", tr("Order date"))),
      m_firstDay(new DayEdit("firstDay", tr("From"), QDate::currentDate().addMonths(-1))),
      m_lastDay(new DayEdit("lastDay", tr("to"), QDate::currentDate()))
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search orders"));
    m_search->addAction(theme::themedIcon("search", "muted"), QLineEdit::LeadingPosition);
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
    m_dates->addItem(tr("Any date"), 0);
    m_dates->addItem(tr("Today"), 1);
    m_dates->addItem(tr("Last 7 days"), 7);
    m_dates->addItem(tr("Last 30 days"), 30);
    m_dates->addItem(tr("Between…"), chosenDays);
    filters->addStretch();
    filters->addWidget(m_dates);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 10);
    layout->setSpacing(10);
    layout->addWidget(m_search);
    layout->addLayout(filters);
    layout->addWidget(m_range = makeRange());
    layout->addWidget(m_hidden = makeHiddenNote());

    connect(m_search, &QLineEdit::textEdited, this, &OrderSearchBar::typed);
    connect(m_search, &QLineEdit::textChanged, this, &OrderSearchBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, &OrderSearchBar::submitted);
    connect(m_stages, &QButtonGroup::idClicked, this, &OrderSearchBar::changed);
    connect(m_dates, &QComboBox::currentIndexChanged, this, [this] {
        m_range->setVisible(m_dates->currentData() == chosenDays);
        emit changed();
    });
}

QWidget *OrderSearchBar::makeRange()
{
    auto *range = new QWidget;
    auto *layout = new QHBoxLayout(range);
    layout->setContentsMargins({});
    layout->addStretch();
    for (QDateEdit *edit : {m_firstDay, m_lastDay}) {
        layout->addWidget(makeLabel(edit->accessibleName(), "muted"));
        layout->addWidget(edit);
        connect(edit, &QDateEdit::dateChanged, this, &OrderSearchBar::changed);
    }
    range->hide();
    return range;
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
    OrderQuery query{.text = m_search->text()};
    if (m_stages->checkedId() != anyStage) {
        query.filter.stage = OrderStage(m_stages->checkedId());
    }
    const int days = m_dates->currentData().toInt();
    if (days == chosenDays) {
        query.filter.firstDay = std::min(m_firstDay->date(), m_lastDay->date());
        query.filter.lastDay = std::max(m_firstDay->date(), m_lastDay->date());
    } else if (days > 0) {
        query.filter.firstDay = QDate::currentDate().addDays(1 - days);
    }
    return query;
}

void OrderSearchBar::showHiddenMatches(bool areHidden)
{
    m_hidden->setVisible(areHidden);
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
