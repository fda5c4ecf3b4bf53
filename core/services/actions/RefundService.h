#pragma once

#include "core/domain/order/Returns.h"
#include "core/services/actions/ActionService.h"
#include "core/text/TypedAmount.h"

#include <variant>

namespace portal {

/// What a person picks from, where a store refunds any amount. Its sequence number is fixed, so
/// that one form is one refund however often it is sent in.
struct RefundForm
{
    StoreProfile store;
    ActionRules rules;
    QString askedBy;
    Order order; ///< with its payments
    QList<Operation> earlier;
    int sequence = 1;
    bool mayRestock = false;

    QList<ReturnableItem> items() const;

    /// Each payment's id and words; none where the order has only one.
    QList<LabelledText> paymentChoices() const;

    /// The part of the question that no choice changes.
    Confirmation question() const;
};

/// With neither an amount nor items, it is all that is left of the payment. With both, the amount
/// is paid on top of the items.
struct RefundChoice
{
    std::optional<QString> amount; ///< as typed
    std::optional<QList<ItemCount>> items;
    QString paymentId;
    DecimalMark mark = DecimalMark::Point; ///< the one that the person usually writes
    bool restocks = false; ///< its items, or with all that is left, every item that is left
};

/// Reads and writes nothing, so that a dialog can ask at each keystroke.
Result<Proposal> proposalFor(const RefundForm &form, const RefundChoice &choice);

QString cannotRestockText(Action action);
QString restockNeedsItemsText();

/// Proposes a refund of any amount, from the local copy. ActionService saves the proposal.
class RefundService final
{
public:
    /// A proposal where there is nothing to choose.
    using Question = std::variant<RefundForm, Proposal>;

    /// As a command gives them.
    struct Typed
    {
        std::optional<QString> amount;
        QStringList lines; ///< each "SKU=QUANTITY"
        std::optional<QString> payment;
        int sequence = 1;
        bool includesShipping = false;
        bool restocks = false;

        bool isPart() const { return amount || !lines.isEmpty() || payment || includesShipping; }
    };

    RefundService(Session &session, OpenStore &store);

    /// Fails, with what to do instead, where the store refunds only whole orders.
    Result<void> checkTakesAmounts() const;

    /// For the order's next refund. Fails where none can be asked for now.
    Result<RefundForm> form(const OrderId &orderId);

    /// Where the store takes amounts, it first reads the order from the store if that can be had.
    void freshQuestion(const OrderId &orderId, QObject *context, const Callback<Question> &done);

    Result<Proposal> propose(const OrderId &orderId, const Typed &typed);

    /// The same refund under the same key, so that it replays if it had gone through after all.
    /// Where another desk's refund has taken that key, it gets the next number.
    Result<Proposal> proposeAgain(const Operation &earlier);

private:
    Result<RefundForm> blankForm(const OrderId &orderId);
    Result<Proposal> proposeWhole(const OrderId &orderId, bool restocks);
    Result<Question> question(const OrderId &orderId);

    ActionService m_ask;
    Session &m_session;
    OpenStore &m_store;
};

} // namespace portal
