#include "ui/orders/OrderPanel.h"

#include "core/services/orders/AvailableActions.h"
#include "core/session/LanguageSettings.h"
#include "core/text/OrderText.h"
#include "core/text/TimeText.h"
#include "core/views/OrderFacts.h"
#include "core/views/OrderTimeline.h"
#include "ui/operations/ActionController.h"
#include "ui/operations/OperationCard.h"
#include "ui/orders/OrderDetails.h"
#include "ui/returns/ReturnList.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Notice.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QScrollBar>

using namespace std::chrono_literals;

namespace portal::ui {

OrderPanel::OrderPanel(SessionThread &session, ActionController &actionController,
                       const QString &hint)
    : m_session(session),
      m_actionController(actionController),
      m_reload(30ms, [this] { reload(); }),
      m_fetch(120ms, [this] { fetch(); }),
      m_placeholder(new EmptyState("noOrder"))
{
    m_placeholder->describe("orders", tr("No order open"), hint);
    addWidget(m_placeholder);
}

/// Made when the first order is opened, so that the launch need not lay it out and style it.
void OrderPanel::makeContent()
{
    m_staleness = makeParagraph({}, "caption");
    m_staleness->setObjectName("staleness");
    m_whyNot = makeParagraph({}, "caption");
    m_whyNot->setObjectName("whyNot");
    m_explainStatus = makeButton(tr("Say what this status means…"), "explainStatus", "link");
    m_notice = new Notice("answer");
    m_copied = new Notice("copiedStatus");
    m_returns = new ReturnList;
    m_cardColumn = new QVBoxLayout;
    m_details = new OrderDetails(m_session);

    QFrame *content = makeFrame("panel");
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(24, 18, 24, 18);
    layout->setSpacing(12);
    layout->addLayout(makeIdentity());
    layout->addWidget(m_staleness);
    layout->addLayout(makeButtons());
    layout->addWidget(m_whyNot);
    layout->addWidget(m_explainStatus, 0, Qt::AlignLeft);
    layout->addWidget(m_notice);
    layout->addWidget(m_copied);
    layout->addWidget(m_returns);
    layout->addLayout(m_cardColumn);
    layout->addWidget(m_details);
    layout->addStretch();
    m_content = scrolling(content);
    addWidget(m_content);
    connectContent();
    emit contentMade();
}

void OrderPanel::connectContent()
{
    connect(&m_session, &SessionThread::outboxChanged, &m_reload, &Coalescer::request);
    connect(&m_session, &SessionThread::ordersChanged, &m_reload, &Coalescer::request);
    connect(&m_session, &SessionThread::connectionChanged, this, [this] {
        if (!m_staleness->isHidden()) {
            m_fetch.request();
        }
    });
    connect(m_explainStatus, &QPushButton::clicked, this, [this] {
        if (m_isCurrent && m_view.order) {
            m_actionController.explainStatus(m_store, m_view.order->status);
        }
    });
    connect(m_returns, &ReturnList::receiveChosen, this, [this](const QString &returnId) {
        if (m_isCurrent) {
            m_actionController.receive(m_store, m_id, returnId);
        }
    });
    connect(m_details, &OrderDetails::copyParcelChosen, this, [this] {
        copyForCustomer(parcelStatusOf(m_view.order.value_or(Order()), customersLanguage()));
    });
    connect(m_details, &OrderDetails::openInStoreChosen, this, &OrderPanel::openInStore);
    connect(m_details, &OrderDetails::lookUpChosen, this, &OrderPanel::lookUpWanted);
    connect(m_details, &OrderDetails::eraseChosen, this, [this] {
        if (m_isCurrent && m_view.order) {
            emit erasureWanted(m_view.order->customerEmail);
        }
    });
    connect(&m_actionController, &ActionController::began, m_notice, &Notice::hide);
    connect(&m_actionController, &ActionController::answered, this,
            [this](const Operation &subject, const Status &status) {
                if (subject.store == m_store && subject.orderId == m_id) {
                    m_notice->showStatus(status);
                }
            });
}

QLayout *OrderPanel::makeIdentity()
{
    m_title = makeParagraph({}, "title");
    m_title->setObjectName("orderTitle");
    m_date = makeLabel({}, "muted");
    m_pill = new StatusPill("orderStatus");
    m_customer = makeParagraph({}, "strong");
    m_contact = makeParagraph({}, "muted");

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_date);
    header->addSpacing(6);
    header->addWidget(m_pill);
    auto *identity = new QVBoxLayout;
    identity->setSpacing(2);
    identity->addLayout(header);
    identity->addWidget(m_customer);
    identity->addWidget(m_contact);
    return identity;
}

QLayout *OrderPanel::makeButtons()
{
    m_buttons = {{Action::Refund, makeButton(tr("Refund"), "refund")},
                 {Action::Cancel, makeButton(tr("Cancel order"), "cancel")},
                 {Action::Return, makeButton(tr("Return"), "return")}};
    m_buttons[Action::Return]->setAccessibleName(tr("Return items"));
    auto *row = new WrappingRow;
    row->setSpacing(8);
    for (const Action action : m_buttons.keys()) {
        row->addWidget(m_buttons[action]);
        connect(m_buttons[action], &QPushButton::clicked, this, [this, action] {
            if (m_isCurrent) {
                ask(action);
            }
        });
    }
    m_copyStatus = makeButton(tr("Copy status"), "copyCustomerStatus", "link");
    connect(m_copyStatus, &QPushButton::clicked, this,
            [this] { copyForCustomer(fullCustomerStatusOf(m_view, customersLanguage())); });
    row->addStretch();
    row->addWidget(m_copyStatus);
    return row;
}

void OrderPanel::openOrder(StoreId store, const OrderId &id)
{
    if (!m_content) {
        makeContent();
    }
    // Restarted, so that running down the list with the arrow keys asks for one order only.
    m_fetch.start();
    if (store == m_store && id == m_id) {
        return;
    }
    m_store = store;
    m_id = id;
    m_isCurrent = false;
    m_pending.reset();
    m_notice->hide();
    m_copied->hide();
    m_staleness->hide();
    m_content->verticalScrollBar()->setValue(0);
    reload();
}

void OrderPanel::closeOrder()
{
    m_id = {};
    m_isCurrent = false;
    m_wantsFocus = false;
    m_pending.reset();
    setCurrentWidget(m_placeholder);
}

void OrderPanel::perform(OrderCommand command)
{
    if (!m_isCurrent) {
        m_pending = command;
        return;
    }
    const QList<OperationRecord> &records = m_view.records;
    switch (command) {
    case OrderCommand::Refund:
        return ask(Action::Refund);
    case OrderCommand::Cancel:
        return ask(Action::Cancel);
    case OrderCommand::Return:
        return ask(Action::Return);
    case OrderCommand::CopyStatus:
        return copyForCustomer(fullCustomerStatusOf(m_view, customersLanguage()));
    case OrderCommand::AddNote:
        m_content->ensureWidgetVisible(m_details->noteField());
        return m_details->noteField()->setFocus();
    case OrderCommand::OpenInStore:
        return openInStore();
    case OrderCommand::SaveReceipt:
        if (const auto done = std::ranges::find_if(records.rbegin(), records.rend(), hasReceipt,
                                                   &OperationRecord::operation);
            done != records.rend()) {
            return m_actionController.saveReceipt(done->operation);
        }
        break;
    case OrderCommand::ShowEvidence:
        if (!records.isEmpty()) {
            return m_actionController.showEvidence(records.last());
        }
        break;
    }
    m_notice->showStatus(
        {{},
         Tone::Neutral,
         tr("No refund or cancellation of this order has gone through from the portal.")});
}

void OrderPanel::ask(Action action)
{
    const auto offer =
        std::ranges::find(std::as_const(m_view.availableActions), action, &AvailableAction::action);
    if (offer == m_view.availableActions.cend() || offer->isAvailable) {
        m_actionController.ask(m_store, action, m_id);
    } else {
        m_notice->showStatus({tr("Nothing was saved"), Tone::Attention, offer->whyNot});
    }
}

void OrderPanel::focusActions()
{
    m_wantsFocus = !m_isCurrent;
    if (m_wantsFocus) {
        return;
    }
    const QList<QPushButton *> all = buttonsInOrder();
    const auto first = std::ranges::find_if(all, [this](const QPushButton *button) {
        return button->isEnabled() && button->isVisibleTo(this);
    });
    if (first != all.end()) {
        (*first)->setFocus(Qt::TabFocusReason);
    }
}

QList<QPushButton *> OrderPanel::buttonsInOrder() const
{
    QList<QPushButton *> buttons = m_buttons.values() << m_copyStatus << m_explainStatus;
    buttons += m_returns->findChildren<QPushButton *>();
    for (int index = 0; index < m_cardColumn->count(); ++index) {
        buttons += m_cardColumn->itemAt(index)->widget()->findChildren<QPushButton *>();
    }
    return buttons;
}

Language OrderPanel::customersLanguage() const
{
    return LanguageSettings(m_session.dataDir()).forCustomer();
}

void OrderPanel::copyForCustomer(const QString &text)
{
    if (m_isCurrent) {
        QGuiApplication::clipboard()->setText(text);
        m_copied->showStatus({tr("Copied for the customer"), Tone::Neutral, text});
        m_content->verticalScrollBar()->setValue(0);
    }
}

void OrderPanel::openInStore()
{
    if (m_view.adminPage.isEmpty()) {
        m_notice->showStatus({{}, Tone::Neutral, tr("The store names no page for this order.")});
    } else if (m_isCurrent) {
        QDesktopServices::openUrl(m_view.adminPage);
    }
}

void OrderPanel::fetch()
{
    if (m_id.isEmpty()) {
        return;
    }
    const auto tell = [this, store = m_store, id = m_id](const Result<void> &fresh) {
        if (store != m_store || id != m_id) {
            return;
        }
        const Error error = errorOf(fresh).value_or(Error());
        const QString caveat =
            m_view.order && m_view.order->items.isEmpty()
                ? tr("This may be out of date, and its items have not been fetched. %1")
                : tr("This may be out of date. %1");
        showText(m_staleness, fresh || error.code == ErrorCode::NotFound
                                  ? error.message
                                  : caveat.arg(error.message));
    };
    m_session.refreshOrder(m_store, m_id, this, tell);
}

void OrderPanel::reload()
{
    if (m_id.isEmpty()) {
        return;
    }
    m_session.ask(
        m_store, this,
        [id = m_id](Session &session, OpenStore &open) {
            return OrderService(session, open).view(id);
        },
        [this, store = m_store, id = m_id](const Result<OrderView> &view) {
            if (store != m_store || id != m_id) {
                return;
            }
            showView(view.value_or(OrderView{id}));
            if (!view) {
                m_notice->showError(view.error().message);
            }
        });
}

void OrderPanel::showView(const OrderView &view)
{
    const Order order = view.order.value_or(Order{.id = view.id});
    m_title->setText(order.number.isEmpty() ? tr("Order by id")
                                            : orderLabel(order.number, order.id));
    m_pill->setStatus(orderStatus(view));
    m_explainStatus->setVisible(order.stage == OrderStage::Unknown);
    showText(m_customer, order.customerName);
    QStringList contact{order.customerEmail, order.customerPhone,
                        order.number.isEmpty() ? order.id.text() : QString()};
    contact.removeAll(QString());
    showText(m_contact, contact.join("  ·  "));
    showText(m_date, order.createdAt ? dayAndTimeText(*order.createdAt) : QString());
    m_details->setView(m_store, view);
    if (const QString status = fullCustomerStatusOf(view); status != m_customerStatus) {
        m_customerStatus = status;
        m_copied->hide();
    }
    showAvailableActions(view);
    m_returns->setReturns(view.returns);
    showRecords(view);

    m_view = view;
    m_isCurrent = true;
    setCurrentWidget(m_content);
    if (m_wantsFocus) {
        focusActions();
    }
    if (const std::optional<OrderCommand> command = std::exchange(m_pending, std::nullopt)) {
        perform(*command);
    }
}

void OrderPanel::showAvailableActions(const OrderView &view)
{
    const bool hasCardAboutPaying = std::ranges::any_of(view.records, [](const auto &record) {
        return paysBack(record.operation.action) || !record.operation.isSettled();
    });
    // Where nothing more can be refunded, the card of the operation is the explanation.
    const bool isExplained = hasCardAboutPaying && !isOpen(view, Action::Refund);
    QString whyNot;
    for (const auto &[action, button] : m_buttons.asKeyValueRange()) {
        const auto found =
            std::ranges::find(view.availableActions, action, &AvailableAction::action);
        const AvailableAction offer =
            found == view.availableActions.end() ? AvailableAction{action} : *found;
        if (!isWorthOffering(offer) && button->hasFocus()) {
            // Otherwise Qt would pass the focus, and so the next Enter, to some other button.
            setFocus();
        }
        button->setEnabled(isWorthOffering(offer));
        // A tooltip is taken for markup if it looks like some.
        button->setToolTip(offer.whyNot.isEmpty() ? QString()
                                                  : "<p>" + offer.whyNot.toHtmlEscaped());
        button->setVisible(found != view.availableActions.end() || view.availableActions.isEmpty());
        setRole(button, action == Action::Refund && !hasCardAboutPaying ? "primary" : "");
        if (offer.paysNothing || (whyNot.isEmpty() && !isExplained)) {
            whyNot = offer.whyNot;
        }
    }
    showText(m_whyNot, whyNot);
}

void OrderPanel::showRecords(const OrderView &view)
{
    QMap<qint64, OperationCard *> unused = std::exchange(m_cards, {});
    for (const OperationRecord &record : view.records) {
        OperationCard *card = unused.take(record.operation.id);
        if (!card) {
            card = new OperationCard(m_actionController);
        }
        // The newest ends up on top.
        m_cardColumn->removeWidget(card);
        m_cardColumn->insertWidget(0, card);
        card->setRecord(record, view);
        m_cards[record.operation.id] = card;
    }
    qDeleteAll(unused);
    // Qt would put the buttons of a new card last in the whole window.
    const QList<QPushButton *> buttons = buttonsInOrder();
    for (qsizetype index = 1; index < buttons.size(); ++index) {
        setTabOrder(buttons[index - 1], buttons[index]);
    }
}

} // namespace portal::ui
