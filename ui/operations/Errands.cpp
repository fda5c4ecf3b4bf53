#include "ui/operations/Errands.h"

#include "ui/operations/QuestionDialog.h"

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
    if (begin()) {
        change(operation.store,
               [key = operation.key](ManageOutbox outbox) { return outbox.withdraw(key); });
    }
}

void Errands::setPaused(const Operation &operation, bool paused)
{
    if (begin()) {
        change(operation.store, [key = operation.key, paused](ManageOutbox outbox) {
            return outbox.setPaused(key, paused);
        });
    }
}

void Errands::resolve(const Operation &operation, Decision decision,
                      const std::optional<Order> &order)
{
    if (!begin()) {
        return;
    }
    auto *dialog = new QuestionDialog(confirmationFor(operation, decision, order), m_page);
    const QLineEdit *note =
        dialog->askForNote(tr("What did you check?"), m_unsavedNotes.value(operation.id));
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QDialog::accepted, this,
        [this, note, operation, decision] {
            m_unsavedNotes[operation.id] = note->text();
            change(operation.store,
                   [operation, decision, text = note->text()](ManageOutbox outbox) {
                       return outbox.resolve(operation, decision, text);
                   });
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void Errands::change(StoreId store, const std::function<Result<Operation>(ManageOutbox)> &job)
{
    m_desk.ask(
        store, this,
        [job](Desk &desk, OpenStore &open) {
            return job({desk, open});
        },
        [this](const Result<Operation> &result) {
            if (result && (result->isSettled() || result->approved)) {
                m_unsavedNotes.remove(result->id);
            }
            end(errorOf(result));
        });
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
    auto *dialog = new QuestionDialog(proposal.confirmation, m_page);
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
