#include "ui/returns/ReturnList.h"

#include "core/base/Text.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/StatusPill.h"

namespace portal::ui {

class ReturnList::Entry final : public QWidget
{
public:
    Entry()
        : m_items(makeParagraph({}, "strong")),
          m_detail(makeParagraph({}, "caption")),
          m_pill(new StatusPill("returnStatus")),
          m_receive(makeButton(ReturnList::tr("Receive…"), "receive"))
    {
        auto *words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(m_items);
        words->addWidget(m_detail);
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(8);
        row->addLayout(words, 1);
        row->addWidget(m_pill);
        row->addWidget(m_receive);
    }

    QPushButton *receiveButton() const { return m_receive; }

    void setView(const ReturnView &view)
    {
        const QString items =
            view.items.isEmpty() ? ReturnList::tr("Items not known") : clipped(view.items, 120);
        QStringList details{clipped(view.subject.id, 40), amountText(view.subject),
                            view.key.isEmpty() ? clipped(view.subject.reason.simplified(), 120)
                                               : QString()};
        details.removeAll(QString());
        m_items->setText(items);
        m_detail->setText((details.join("  ·  ") + '\n' + view.receiving.whyNot).trimmed());
        m_pill->setStatus(returnStatus(view.subject));
        m_receive->setAccessibleName(ReturnList::tr("Receive %1").arg(items));
        if (!view.receiving.isAvailable && m_receive->hasFocus()) {
            // Otherwise Qt would pass the focus, and so the next Enter, to the next return's
            // button.
            setFocus();
        }
        m_receive->setVisible(view.receiving.isAvailable);
    }

private:
    QLabel *m_items;
    QLabel *m_detail;
    StatusPill *m_pill;
    QPushButton *m_receive;
};

ReturnList::ReturnList() : m_column(new QVBoxLayout(this))
{
    setObjectName("returns");
    m_column->setContentsMargins({});
    m_column->setSpacing(8);
    m_column->addWidget(makeFrame("rule"));
    m_column->addWidget(makeLabel(tr("Returns"), "caption"));
}

void ReturnList::setReturns(const QList<ReturnView> &returns)
{
    QMap<QString, Entry *> unused = std::exchange(m_entries, {});
    for (const ReturnView &view : returns) {
        const QString id = view.subject.id;
        Entry *&entry = m_entries[id];
        entry = entry ? entry : unused.take(id);
        if (!entry) {
            entry = new Entry;
            m_column->addWidget(entry);
            connect(entry->receiveButton(), &QPushButton::clicked, this,
                    [this, id] { emit receiveChosen(id); });
        }
        entry->setView(view);
    }
    qDeleteAll(unused);
    setVisible(!returns.isEmpty());
}

} // namespace portal::ui
