#include "ui/orders/ErasureController.h"

#include "ui/operations/QuestionDialog.h"
#include "ui/widgets/Form.h"

namespace portal::ui {

ErasureController::ErasureController(SessionThread &session, QWidget *parent)
    : QObject(parent), m_session(session), m_parent(parent)
{}

void ErasureController::askForEmail(StoreId store)
{
    auto *dialog = new Dialog(tr("Erase a customer"), 460, m_parent->window());
    QLineEdit *email = makeLineEdit("emailToErase", tr("As their orders have it"));
    auto *form = new Form;
    form->addField(tr("Email"), email);
    dialog->addToBody(makeParagraph(tr("You see what would be removed before anything is.")));
    dialog->addToBody(form);
    dialog->addBackButton(tr("Go back"));
    QPushButton *next = dialog->addButton(tr("Continue…"), "continue", "primary");
    next->setDefault(true);
    connect(next, &QPushButton::clicked, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this,
            [this, store, email] { erase(store, email->text()); });
    email->setFocus();
    dialog->open();
}

void ErasureController::erase(StoreId store, const QString &email)
{
    if (std::exchange(m_isBusy, true)) {
        return;
    }
    m_session.askAside(
        store, this,
        [email](Session &session, OpenStore &) { return ErasureService(session).plan(email); },
        [this, store](const Result<ErasurePlan> &plan) {
            if (plan) {
                confirm(store, *plan);
            } else {
                fail(tr("Nothing was erased"), plan.error());
            }
        });
}

void ErasureController::confirm(StoreId store, const ErasurePlan &plan)
{
    auto *dialog = new QuestionDialog(plan.confirmation, m_parent->window());
    connect(dialog, &QDialog::rejected, this, [this] { m_isBusy = false; });
    connect(
        dialog, &QDialog::accepted, this,
        [this, dialog, store, plan] { carryOut(store, plan, dialog->consent()); },
        Qt::SingleShotConnection);
    dialog->open();
}

void ErasureController::carryOut(StoreId store, const ErasurePlan &plan, const Consent &consent)
{
    auto *progress = new Dialog(tr("Erasing the customer…"), 380, m_parent->window());
    progress->addToBody(
        makeParagraph(tr("With many orders, this takes a while. You can go on working.")));
    progress->addBackButton(tr("Close"));
    progress->open();
    m_progress = progress;
    const auto eraseHere = [this, store, plan, consent](const Result<void> &shared) {
        if (!shared) {
            return fail(tr("The erasure is not finished"), shared.error());
        }
        m_session.askAside(
            store, this,
            [plan, consent](Session &session, OpenStore &) {
                return ErasureService(session).carryOut(plan, consent);
            },
            [this](const Result<Status> &status) {
                if (!status) {
                    return fail(tr("The erasure is not finished"), status.error());
                }
                end(*status);
            });
    };
    m_session.start<void>(
        this,
        [plan, consent](Session &session, QObject *owner, const Callback<void> &done) {
            ErasureService(session).share(plan, consent, owner, done);
        },
        eraseHere);
}

void ErasureController::fail(const QString &heading, const Error &error)
{
    end({heading, Tone::Bad, error.message});
}

void ErasureController::end(const Status &status)
{
    m_isBusy = false;
    if (m_progress) {
        m_progress->close();
    }
    emit told(status);
}

} // namespace portal::ui
