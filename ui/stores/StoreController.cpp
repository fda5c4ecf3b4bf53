#include "ui/stores/StoreController.h"

#include "core/services/outbox/OutboxService.h"
#include "core/session/Session.h"
#include "ui/operations/QuestionDialog.h"

namespace portal::ui {

StoreController::StoreController(SessionThread &session, QWidget *window)
    : QObject(window), m_session(session), m_window(window)
{}

void StoreController::connectStore(const std::optional<QString> &clerkName)
{
    openDialog(StoreDialog::Purpose::Connect, {.clerkName = clerkName});
}

void StoreController::edit(const StoreProfile &store)
{
    openDialog(StoreDialog::Purpose::Edit, StoreForm::of(store));
}

void StoreController::replaceKey(const StoreProfile &store)
{
    openDialog(StoreDialog::Purpose::ReplaceKey, StoreForm::of(store));
}

void StoreController::remove(const StoreProfile &store)
{
    const auto job = [id = store.id](Session &session, QObject *owner, const Callback<void> &done) {
        if (const Result<OpenStore *> open = session.store(id)) {
            StoreService(session).remove(**open, owner, done);
        } else {
            done(failureOf(open));
        }
    };
    auto *dialog = new QuestionDialog(confirmationForRemoving(store), m_window);
    connect(dialog, &QDialog::accepted, this, [this, job, name = store.name] {
        m_session.start<void>(this, job, [this, name](const Result<void> &result) {
            report(tr("\"%1\" was not removed").arg(name), result);
        });
    });
    dialog->open();
}

void StoreController::sendNow(StoreId store)
{
    m_session.ask(
        store, this,
        [](Session &session, OpenStore &open) { return OutboxService(session, open).sendNow(); },
        [this, store](const Result<void> &result) {
            report(tr("Could not send now"), result);
            m_session.sync(store);
        });
}

void StoreController::setPaused(StoreId store, bool paused)
{
    m_session.ask(
        store, this,
        [paused](Session &session, OpenStore &open) {
            return OutboxService(session, open).setStorePaused(paused);
        },
        [this, paused](const Result<void> &result) {
            report(paused ? tr("Sending was not paused") : tr("Sending was not resumed"), result);
        });
}

void StoreController::openDialog(StoreDialog::Purpose purpose, const StoreForm &form)
{
    const auto whenSaved = [this](const ConnectedStore &store) {
        emit connected(store);
        emit changed();
    };
    (new StoreDialog(m_session, purpose, form, whenSaved, m_window))->open();
}

void StoreController::report(const QString &headingOfFailure, const Result<void> &result)
{
    if (!result) {
        emit failed({headingOfFailure, Tone::Bad, result.error().message});
    }
    emit changed();
}

} // namespace portal::ui
