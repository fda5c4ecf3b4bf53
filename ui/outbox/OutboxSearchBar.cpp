#include "ui/outbox/OutboxSearchBar.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/DayFilter.h"

#include <QShortcut>

namespace portal::ui {

OutboxSearchBar::OutboxSearchBar()
    : m_search(makeLineEdit("outboxSearch", tr("Order, customer, clerk, reason, note or key"))),
      m_standing(makeComboBox("standingFilter", tr("Status"))),
      m_action(makeComboBox("actionFilter", tr("Action"))),
      m_days(new DayFilter(tr("Day of asking"), this))
{
    m_search->setAccessibleName(tr("Search the outbox"));
    m_search->addAction(theme::themedIcon("search", "muted"), QLineEdit::LeadingPosition);
    m_standing->addItem(tr("Any status"));
    m_standing->addItem(tr("Needs you"), nameOf(Standing::NeedsSomeone));
    m_standing->addItem(tr("Waiting"), nameOf(Standing::Waiting));
    m_standing->addItem(tr("Done"), nameOf(Standing::Done));
    m_standing->addItem(tr("Not done"), nameOf(Standing::NotDone));
    m_action->addItem(tr("Any action"));
    m_action->addItem(tr("Refunds"), nameOf(Action::Refund));
    m_action->addItem(tr("Cancels"), nameOf(Action::Cancel));
    m_action->addItem(tr("Returns"), nameOf(Action::Return));
    m_action->addItem(tr("Received"), nameOf(Action::Receive));

    auto *filters = new WrappingRow;
    filters->setSpacing(6);
    for (QComboBox *box : {m_standing, m_action}) {
        box->setProperty("role", "filter");
        filters->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &OutboxSearchBar::changed);
    }
    filters->addWidget(m_days->box());
    filters->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 4);
    layout->setSpacing(8);
    layout->addWidget(m_search);
    layout->addLayout(filters);
    layout->addWidget(m_days->range());

    new QShortcut(Qt::Key_Escape, m_search, m_search, &QLineEdit::clear, Qt::WidgetShortcut);
    connect(m_search, &QLineEdit::textChanged, this, &OutboxSearchBar::changed);
    connect(m_days, &DayFilter::changed, this, &OutboxSearchBar::changed);
}

OutboxFilter OutboxSearchBar::filter() const
{
    return {m_search->text(), fromName<Standing>(m_standing->currentData().toString()),
            fromName<Action>(m_action->currentData().toString()), m_days->days()};
}

void OutboxSearchBar::clear()
{
    m_search->clear();
    m_standing->setCurrentIndex(0);
    m_action->setCurrentIndex(0);
    m_days->clear();
}

void OutboxSearchBar::startTyping(const QString &text)
{
    m_search->setFocus();
    m_search->setText(text);
}

} // namespace portal::ui
