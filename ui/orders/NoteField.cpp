#include "ui/orders/NoteField.h"

#include "core/services/orders/OrderService.h"

namespace portal::ui {

NoteField::NoteField(SessionThread &session)
    : m_session(session),
      m_text(makeLineEdit("newNote", tr("Note or ticket number, for staff only"))),
      m_add(makeButton(tr("Add note"), "addNote")),
      m_problem(makeParagraph({}, "error"))
{
    m_text->setAccessibleName(tr("New note"));
    m_problem->setObjectName("noteProblem");
    m_add->setEnabled(false);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_text, 0, 0);
    grid->addWidget(m_add, 0, 1);
    grid->addWidget(m_problem, 1, 0, 1, 2);
    m_problem->hide();
    setFocusProxy(m_text);

    connect(m_text, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_add->setEnabled(!text.trimmed().isEmpty()); });
    connect(m_text, &QLineEdit::returnPressed, m_add, &QPushButton::click);
    connect(m_add, &QPushButton::clicked, this, &NoteField::add);
}

void NoteField::setOrder(StoreId store, const OrderId &order)
{
    if (store == m_store && order == m_order) {
        return;
    }
    if (!m_text->text().isEmpty()) {
        m_drafts[{m_store, m_order.text()}] = m_text->text();
    }
    m_store = store;
    m_order = order;
    m_text->setText(m_drafts.take({store, order.text()}));
    m_problem->hide();
}

void NoteField::add()
{
    const QString text = m_text->text();
    m_text->setFocus();
    m_text->setText({});
    m_problem->hide();
    m_session.ask(
        m_store, this,
        [order = m_order, text](Session &session, OpenStore &open) {
            return OrderService(session, open).addNote(order, text);
        },
        [this, store = m_store, order = m_order, text](const Result<OrderNote> &added) {
            if (added) {
                return;
            }
            if (store == m_store && order == m_order) {
                m_text->setText(text + m_text->text());
            } else {
                m_drafts[{store, order.text()}] = text;
            }
            showText(m_problem, tr("The note was not saved. %1").arg(added.error().message));
        });
}

} // namespace portal::ui
