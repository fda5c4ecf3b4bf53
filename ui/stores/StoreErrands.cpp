#include "ui/stores/StoreErrands.h"

#include "core/services/outbox/ManageOutbox.h"
#include "core/session/Desk.h"
#include "ui/operations/QuestionDialog.h"

namespace portal::ui {

StoreErrands::StoreErrands(DeskThread &desk, QWidget *window)
    : QObject(window), m_desk(desk), m_window(window)
{}

void StoreErrands::connectStore(const std::optional<QString> &clerkName)
{
    openDialog(StoreDialog::Purpose::Connect, {.clerkName = clerkName});
}

void StoreErrands::edit(const StoreProfile &store)
{
    openDialog(StoreDialog::Purpose::Edit, StoreForm::of(store));
}

void StoreErrands::replaceKey(const StoreProfile &store)
{
    openDialog(StoreDialog::Purpose::ReplaceKey, StoreForm::of(store));
}

void StoreErrands::remove(const StoreProfile &store)
{
    const auto job = [id = store.id](Desk &desk, QObject *owner, const Callback<void> &done) {
        if (const Result<OpenStore *> open = desk.store(id)) {
            ManageStores(desk).remove(**open, owner, done);
        } else {
            done(failureOf(open));
        }
    };
    auto *dialog = new QuestionDialog(confirmationForRemoving(store), m_window);
    connect(dialog, &QDialog::accepted, this, [this, job, name = store.name] {
        m_desk.start<void>(this, job, [this, name](const Result<void> &result) {
            report(tr("\"%1\" was not removed").arg(name), result);
        });
    });
    dialog->open();
}

void StoreErrands::sendNow(StoreId store)
{
    m_desk.ask(
        store, this, [](Desk &desk, OpenStore &open) { return ManageOutbox(desk, open).sendNow(); },
        [this, store](const Result<void> &result) {
            report(tr("Could not send now"), result);
            m_desk.sync(store);
        });
}

void StoreErrands::setPaused(StoreId store, bool paused)
{
    m_desk.ask(
        store, this,
        [paused](Desk &desk, OpenStore &open) {
            return ManageOutbox(desk, open).setStorePaused(paused);
        },
        [this, paused](const Result<void> &result) {
            report(paused ? tr("Sending was not paused") : tr("Sending was not resumed"), result);
        });
}

void StoreErrands::openDialog(StoreDialog::Purpose purpose, const StoreForm &form)
{
    const auto whenSaved = [this](const ConnectedStore &store) {
        emit connected(store);
        emit changed();
    };
    (new StoreDialog(m_desk, purpose, form, whenSaved, m_window))->open();
}

void StoreErrands::report(const QString &headingOfFailure, const Result<void> &result)
{
    if (!result) {
        emit failed({headingOfFailure, Tone::Bad, result.error().message});
    }
    emit changed();
}

} // namespace portal::ui
