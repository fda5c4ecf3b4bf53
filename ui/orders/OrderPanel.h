#pragma once

#include "core/services/orders/OrderService.h"
#include "core/session/SessionThread.h"
#include "core/text/Language.h"
#include "ui/widgets/Parts.h"

#include <QStackedWidget>

namespace portal::ui {

class EmptyState;
class ActionController;
class Notice;
class OperationCard;
class OrderDetails;
class ReturnList;
class StatusPill;

/// What the menus can ask of the open order.
enum class OrderCommand {
    Refund,
    Cancel,
    CopyStatus,
    SaveReceipt,
    ShowEvidence,
    Return,
    AddNote,
    OpenInStore
};

/// One order, with its operations and the buttons that start them. Both pages show it.
class OrderPanel final : public QStackedWidget
{
    Q_OBJECT

public:
    /// `hint` stands in its place while no order is open.
    OrderPanel(SessionThread &session, ActionController &actionController, const QString &hint);

    /// Shows the local copy at once, and the store's version when it has come.
    void openOrder(StoreId store, const OrderId &id);
    void closeOrder();
    bool hasOrder() const { return !m_id.isEmpty(); }

    /// Reads the order's records again, so that the ages in them keep up.
    void reload();

    /// Waits for the order, if that is still on its way.
    void perform(OrderCommand command);

    /// Moves the keyboard to the first button that can be pressed.
    void focusActions();

signals:
    /// The first order is being opened. Qt has put the new widgets last for the Tab key.
    void contentMade();
    void lookUpWanted(const QString &text, const portal::OrderId &order);
    void erasureWanted(const QString &email);

private:
    void makeContent();
    void connectContent();
    QLayout *makeIdentity();
    QLayout *makeButtons();
    QList<QPushButton *> buttonsInOrder() const;
    void ask(Action action);
    Language customersLanguage() const;
    void copyForCustomer(const QString &text);
    void openInStore();
    void fetch();
    void showView(const OrderView &view);
    void showAvailableActions(const OrderView &view);
    void showRecords(const OrderView &view);

    SessionThread &m_session;
    ActionController &m_actionController;
    StoreId m_store{};
    OrderId m_id;
    bool m_isCurrent = false; ///< false while the widgets still show the order before
    OrderView m_view;
    std::optional<OrderCommand> m_pending;
    bool m_wantsFocus = false;
    QString m_customerStatus;
    Coalescer m_reload;
    Coalescer m_fetch;

    EmptyState *m_placeholder;
    QScrollArea *m_content = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_date = nullptr;
    StatusPill *m_pill = nullptr;
    QLabel *m_customer = nullptr;
    QLabel *m_contact = nullptr;
    QLabel *m_staleness = nullptr;
    QMap<Action, QPushButton *> m_buttons;
    QPushButton *m_explainStatus = nullptr;
    QPushButton *m_copyStatus = nullptr;
    QLabel *m_whyNot = nullptr;
    Notice *m_notice = nullptr;
    Notice *m_copied = nullptr;
    QVBoxLayout *m_cardColumn = nullptr;
    QMap<qint64, OperationCard *> m_cards;
    ReturnList *m_returns = nullptr;
    OrderDetails *m_details = nullptr;
};

} // namespace portal::ui
