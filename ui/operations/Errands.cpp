#include "ui/operations/Errands.h"

#include "core/desk/ManageOutbox.h"
#include "ui/operations/ConfirmDialog.h"
#include "ui/operations/DecisionDialog.h"

namespace portal::ui {

Errands::Errands(DeskThread &desk, QWidget *page) : QObject(page), m_desk(desk), m_page(page) {}

void Errands::ask(StoreId store, Action action, const OrderId &order)
{
    if (!begin()) {
        return;
    }
    m_desk.ask(
        store, this,
        [action, order](Desk &desk, OpenStore &open) {
            return AskForAction(desk, open).propose(action, order);
        },
        [this](const Result<Proposal> &proposal) {
            if (!proposal) {
                end(proposal.error());
            } else if (proposal->existing) {
                endWith(*proposal->existing);
            } else {
                confirm(*proposal);
            }
        });
}

void Errands::withdraw(const Operation &operation)
{
    if (!begin()) {
        return;
    }
    m_desk.ask(
        operation.store, this,
        [key = operation.key](Desk &desk, OpenStore &open) {
            return ManageOutbox(desk, open).withdraw(key);
        },
        [this](const Result<Operation> &result) { end(errorOf(result)); });
}

void Errands::resolve(const Operation &operation, Decision decision)
{
    if (!begin()) {
        return;
    }
    auto *dialog = new DecisionDialog(operation, decision, m_page);
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, operation, decision] {
        m_desk.ask(
            operation.store, this,
            [key = operation.key, decision, note = dialog->note()](Desk &desk, OpenStore &open) {
                return ManageOutbox(desk, open).resolve(key, decision, note);
            },
            [this](const Result<Operation> &result) { end(errorOf(result)); });
    });
    dialog->open();
}

bool Errands::begin()
{
    if (std::exchange(m_isBusy, true)) {
        return false;
    }
    emit began();
    return true;
}

void Errands::confirm(const Proposal &proposal)
{
    auto *dialog = new ConfirmDialog(proposal.confirmation, m_page);
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QDialog::accepted, this,
        [this, proposal] {
            m_desk.ask(
                proposal.intent.store, this,
                [proposal](Desk &desk, OpenStore &open) {
                    return AskForAction(desk, open).save(proposal);
                },
                [this](const Result<Saved> &saved) { endWith(saved); });
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void Errands::endWith(const Result<Saved> &saved)
{
    if (saved && saved->how == Saving::AlreadyDone) {
        emit answered(replayStatusOf(saved->operation));
    }
    end(errorOf(saved));
}

void Errands::end(const std::optional<Error> &error)
{
    m_isBusy = false;
    if (error) {
        emit answered({tr("Not saved"), Tone::Bad, error->message});
    }
}

} // namespace portal::ui
