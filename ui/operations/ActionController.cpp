#include "ui/operations/ActionController.h"

#include "core/domain/operation/Schedule.h"
#include "core/services/stores/StoreService.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "ui/operations/QuestionDialog.h"
#include "ui/operations/ReceiptPdf.h"
#include "ui/operations/RefundChooser.h"
#include "ui/returns/ItemPicker.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/TextDialog.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace portal::ui {
namespace {

QString notTakenBack(const Operation &operation)
{
    return ActionController::tr("%1 was not taken back").arg(titleOf(operation));
}

} // namespace

ActionController::ActionController(SessionThread &session, TeamController &team, QWidget *window)
    : QObject(window),
      m_session(session),
      m_team(team),
      m_window(window),
      m_receiptFolder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
{}

void ActionController::ask(StoreId store, Action action, const OrderId &order)
{
    if (!begin(tr("Nothing was saved"))) {
        return;
    }
    if (action == Action::Refund) {
        using Question = RefundService::Question;
        m_session.startIn<Question>(
            store, this,
            [order](Session &session, OpenStore &open, QObject *owner,
                    const Callback<Question> &done) {
                RefundService(session, open).freshQuestion(order, owner, done);
            },
            [this](const Result<Question> &question) {
                if (question && std::holds_alternative<RefundForm>(*question)) {
                    chooseRefund(std::get<RefundForm>(*question));
                } else {
                    take(question.map(
                        [](const Question &whole) { return std::get<Proposal>(whole); }));
                }
            });
        return;
    }
    if (action != Action::Return) {
        m_session.ask(
            store, this,
            [action, order](Session &session, OpenStore &open) {
                return ActionService(session, open).propose(action, order);
            },
            [this](const Result<Proposal> &proposal) { take(proposal); });
        return;
    }
    m_session.startIn<ReturnForm>(
        store, this,
        [order](Session &session, OpenStore &open, QObject *owner,
                const Callback<ReturnForm> &done) {
            ReturnService(session, open).freshForm(order, owner, done);
        },
        [this, store](const Result<ReturnForm> &form) {
            if (form) {
                pickItems(store, *form);
            } else {
                end(form.error());
            }
        });
}

void ActionController::askAgain(const Operation &operation)
{
    if (operation.action != Action::Refund) {
        ask(operation.store, operation.action, operation.orderId);
    } else if (begin(tr("Nothing was saved"))) {
        m_session.ask(
            operation.store, this,
            [operation](Session &session, OpenStore &open) {
                return RefundService(session, open).proposeAgain(operation);
            },
            [this](const Result<Proposal> &proposal) { take(proposal); });
    }
}

void ActionController::receive(StoreId store, const OrderId &order, const QString &returnId)
{
    if (!begin(tr("Nothing was saved"))) {
        return;
    }
    const auto propose = [order, returnId](Session &session, OpenStore &open, QObject *owner,
                                           const Callback<Proposal> &done) {
        ActionService(session, open)
            .checkCredentials(
                Action::Receive, owner, [=, &session, &open](const Result<void> &ready) {
                    done(ready.and_then([&] {
                        return ReturnService(session, open).proposeReceiving(order, returnId);
                    }));
                });
    };
    m_session.startIn<Proposal>(store, this, propose,
                                [this](const Result<Proposal> &proposal) { take(proposal); });
}

void ActionController::chooseRefund(const RefundForm &form)
{
    auto *dialog = new QuestionDialog(form.question(), m_window);
    auto *chooser = new RefundChooser(form, QuestionDialog::labelWidth);
    const auto fields = dialog->askForReason(lastReasonFor(form.question()));
    dialog->askFirst(chooser, chooser->fields());
    const auto follow = [dialog, chooser, blank = form.question()] {
        const Result<Proposal> &proposal = chooser->proposal();
        dialog->revise(proposal ? proposal->confirmation : blank);
        dialog->setComplaint(tr("Say how much to refund first."), !proposal);
    };
    follow();
    connect(chooser, &RefundChooser::changed, dialog, follow);
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QDialog::accepted, this,
        [this, dialog, chooser, fields] {
            const Result<Proposal> &proposal = chooser->proposal();
            if (proposal) {
                save(*proposal, dialog->consent(), fields.first->currentData().toString(),
                     fields.second->text());
            } else {
                end(proposal.error());
            }
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void ActionController::pickItems(StoreId store, const ReturnForm &form)
{
    auto *dialog = new QuestionDialog(form.confirmation, m_window);
    auto *picker = new ItemPicker(form.items);
    QLabel *estimate = makeParagraph();
    estimate->setObjectName("estimate");
    const auto fields = dialog->askForReason(lastReasonFor(form.confirmation));
    dialog->askFirst(picker, picker->fields());
    dialog->askFirst(estimate, {});
    const auto check = [dialog, picker, estimate, order = form.order] {
        const QString text = estimateText(picker->picked(), order);
        showText(estimate, text.isEmpty() ? text : tr("Once it is received: %1").arg(text));
        dialog->setComplaint(tr("Choose at least one item first."), picker->picked().isEmpty());
    };
    check();
    connect(picker, &ItemPicker::changed, dialog, check);
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QDialog::accepted, this,
        [this, dialog, store, form, picker, fields] {
            m_session.ask(
                store, this,
                [form, items = picker->picked()](Session &session, OpenStore &open) {
                    return ReturnService(session, open).propose(form, items);
                },
                [this, consent = dialog->consent(), reason = fields.first->currentData().toString(),
                 note = fields.second->text()](const Result<Proposal> &proposal) {
                    if (proposal) {
                        save(*proposal, consent, reason, note);
                    } else {
                        end(proposal.error());
                    }
                });
        },
        Qt::SingleShotConnection);
    dialog->open();
}

/// Another store may have a list without it.
QString ActionController::lastReasonFor(const Confirmation &question) const
{
    const QList<LabelledText> reasons = reasonsForPayingBack(question.reasons);
    return std::ranges::count(reasons, m_lastReason, &LabelledText::label) > 0 ? m_lastReason
                                                                               : QString();
}

void ActionController::take(const Result<Proposal> &proposal)
{
    if (!proposal) {
        end(proposal.error());
    } else if (proposal->existing) {
        const Operation &stored = proposal->existing->operation;
        emit answered(stored, stored.isSettled() ? replayStatus(stored) : operationStatus(stored));
        end({});
    } else {
        confirm(*proposal);
    }
}

void ActionController::withdraw(const Operation &operation)
{
    if (begin(notTakenBack(operation))) {
        change(operation.store,
               [key = operation.key](OutboxService outbox) { return outbox.withdraw(key); });
    }
}

void ActionController::undo(const Operation &operation)
{
    m_session.ask(
        operation.store, this,
        [key = operation.key](Session &session, OpenStore &open) {
            return OutboxService(session, open).withdraw(key);
        },
        [this, operation](const Result<Operation> &result) {
            if (!result) {
                emit failed({notTakenBack(operation), Tone::Bad, result.error().message});
            }
        });
}

void ActionController::setPaused(const Operation &operation, bool paused)
{
    if (begin(tr("%1 was not changed").arg(titleOf(operation)))) {
        change(operation.store, [key = operation.key, paused](OutboxService outbox) {
            return outbox.setPaused(key, paused);
        });
    }
}

void ActionController::resolve(const Operation &operation, Decision decision)
{
    if (!begin(tr("%1: your decision was not recorded").arg(titleOf(operation)))) {
        return;
    }
    m_session.ask(
        operation.store, this,
        [operation, decision](Session &session, OpenStore &open) -> Result<Confirmation> {
            return OutboxService(session, open).confirmation(operation, decision);
        },
        [this, operation, decision](const Result<Confirmation> &question) {
            if (question) {
                confirm(operation, decision, *question);
            } else {
                end(question.error());
            }
        });
}

void ActionController::confirm(const Operation &operation, Decision decision,
                               const Confirmation &question)
{
    auto *dialog = new QuestionDialog(question, m_window);
    const QLineEdit *note =
        dialog->askForNote(tr("Say what you checked"), m_unsavedNotes.value(operation.id));
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QDialog::accepted, this,
        [this, dialog, note, operation, decision] {
            m_unsavedNotes[operation.id] = note->text();
            change(operation.store, [operation, decision, consent = dialog->consent(),
                                     text = note->text()](OutboxService outbox) {
                return outbox.resolve(operation, decision, consent, text);
            });
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void ActionController::explainStatus(StoreId store, const QString &status)
{
    if (!begin(tr("The meaning of \"%1\" was not saved").arg(status))) {
        return;
    }
    auto *dialog = new QuestionDialog(confirmationForStatus(status), m_window);
    QComboBox *meaning = makeComboBox("meaning", tr("What it means"));
    meaning->setPlaceholderText(tr("Choose what it means"));
    for (const auto &[stage, text] : stageChoices()) {
        meaning->addItem(text, stage);
    }
    dialog->askFirst(meaning, {meaning});
    const auto check = [dialog, meaning] {
        dialog->setComplaint(tr("Choose what it means first."), meaning->currentIndex() < 0);
    };
    check();
    connect(meaning, &QComboBox::currentIndexChanged, dialog, check);
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QDialog::accepted, this,
        [this, store, status, meaning] {
            m_session.ask(
                store, this,
                [edit = StoreEdit{.statuses = {status + '=' + meaning->currentData().toString()}}](
                    Session &session, OpenStore &open) {
                    return StoreService(session).edit(open, edit);
                },
                [this](const Result<StoreProfile> &saved) { end(errorOf(saved)); });
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void ActionController::showEvidence(const OperationRecord &record)
{
    (new TextDialog(titleOf(record.operation),
                    tr("What the portal sent, and what came back. Reasons and notes are left "
                       "out; the store's replies may name the customer."),
                    evidenceText(record), m_window))
        ->open();
}

void ActionController::saveReceipt(const Operation &operation)
{
    if (!begin(tr("The receipt was not saved"))) {
        return;
    }
    m_session.ask(
        operation.store, this,
        [key = operation.key](Session &session, OpenStore &open) {
            return receiptFor(session, open, key);
        },
        [this, operation](const Result<Receipt> &receipt) {
            if (receipt) {
                chooseReceiptFile(operation, *receipt);
            } else {
                end(receipt.error());
            }
        });
}

void ActionController::chooseReceiptFile(const Operation &operation, const Receipt &receipt)
{
    auto *dialog =
        new QFileDialog(m_window, tr("Save the receipt"), m_receiptFolder, tr("PDF files (*.pdf)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pdf");
    dialog->selectFile(receipt.fileName);
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QFileDialog::fileSelected, this, [this, operation, receipt](const QString &path) {
            m_receiptFolder = QFileInfo(path).path();
            m_session.ask(
                this, [path, pdf = toPdf(receipt)](Session &) { return saveDocument(path, pdf); },
                [this, operation, path](const Result<void> &written) {
                    if (written) {
                        emit answered(operation, {tr("Receipt saved"), Tone::Good,
                                                  QDir::toNativeSeparators(path)});
                    }
                    end(errorOf(written));
                });
        });
    dialog->open();
}

void ActionController::change(StoreId store,
                              const std::function<Result<Operation>(OutboxService)> &job)
{
    m_session.ask(
        store, this,
        [job](Session &session, OpenStore &open) {
            return job({session, open});
        },
        [this](const Result<Operation> &result) {
            if (result && !result->review) {
                m_unsavedNotes.remove(result->id);
            }
            end(errorOf(result));
        });
}

bool ActionController::begin(const QString &headingOfFailure)
{
    if (std::exchange(m_isBusy, true)) {
        return false;
    }
    m_headingOfFailure = headingOfFailure;
    emit began();
    return true;
}

void ActionController::confirm(const Proposal &proposal)
{
    auto *dialog = new QuestionDialog(proposal.confirmation, m_window);
    const auto fields =
        dialog->askForReason(proposal.intent.reason.isEmpty() ? lastReasonFor(proposal.confirmation)
                                                              : proposal.intent.reason);
    connect(dialog, &QDialog::rejected, this, [this] { end({}); });
    connect(
        dialog, &QDialog::accepted, this,
        [this, dialog, proposal, fields] {
            save(proposal, dialog->consent(), fields.first->currentData().toString(),
                 fields.second->text());
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void ActionController::save(const Proposal &proposal, const Consent &consent, const QString &reason,
                            const QString &note)
{
    m_headingOfFailure = tr("%1 was not saved, and will not be sent").arg(titleOf(proposal.intent));
    m_lastReason = reason;
    m_session.ask(
        proposal.intent.store, this,
        [proposal, consent, reason, note](Session &session, OpenStore &open) {
            return ActionService(session, open)
                .save(proposal, consent, reason, note, schedule::undoHold);
        },
        [this](const Result<Saved> &result) { endSaving(result); });
    emit confirmed(proposal.intent);
}

void ActionController::endSaving(const Result<Saved> &result)
{
    end(errorOf(result));
    if (result && result->how == Saving::New) {
        emit saved(result->operation);
    } else if (result) {
        emit failed({tr("%1 had been saved already").arg(titleOf(result->operation)),
                     Tone::Attention,
                     tr("Another program asked for it just before you, so your reason and note "
                        "were not recorded. It stands at \"%1\".")
                         .arg(operationStatus(result->operation).label)});
    }
}

void ActionController::end(const std::optional<Error> &error)
{
    m_isBusy = false;
    if (error) {
        emit failed({error->mayStillTakeEffect ? tr("It is not certain whether this was saved")
                                               : m_headingOfFailure,
                     Tone::Bad, error->message});
    }
}

} // namespace portal::ui
