#include "ui/team/TeamController.h"

#include "core/services/team/ApprovalService.h"
#include "core/services/team/HandOver.h"
#include "core/text/OperationText.h"
#include "core/text/TeamText.h"
#include "core/text/TimeText.h"
#include "ui/operations/QuestionDialog.h"
#include "ui/team/MemberDialog.h"
#include "ui/team/TeamDialog.h"
#include "ui/widgets/TextDialog.h"

#include <QLineEdit>

namespace portal::ui {

TeamController::TeamController(SessionThread &session, QWidget *window)
    : QObject(window), m_session(session), m_window(window)
{}

void TeamController::join(const std::optional<TeamOverview> &team)
{
    auto *dialog = new TeamDialog(m_session, team ? team->address : QString(), m_window);
    connect(dialog, &TeamDialog::joined, this, [this](const JoinedTeam &joined) {
        if (joined.passwordWarning) {
            emit told(*joined.passwordWarning);
        }
        emit changed();
    });
    dialog->open();
}

void TeamController::leave(const TeamOverview &team)
{
    const QString heading = tr("This desk has not left the team");
    const bool isForced = team.state != TeamState::Online;
    m_session.ask(
        this,
        [isForced](Session &session) {
            return TeamService(session).confirmationForLeaving(isForced);
        },
        [=, this](const Result<Confirmation> &question) {
            if (const QuestionDialog *dialog = pose(question, heading)) {
                connect(dialog, &QDialog::accepted, this, [=, this] {
                    m_session.start<void>(
                        this,
                        [isForced](Session &session, QObject *owner, const Callback<void> &done) {
                            TeamService(session).leave(isForced, owner, done);
                        },
                        reporting(heading));
                });
            }
        });
}

void TeamController::editMember(const std::optional<Member> &member)
{
    auto *dialog = new MemberDialog(m_session, member, m_window);
    connect(dialog, &MemberDialog::told, this, &TeamController::told);
    connect(dialog, &QDialog::accepted, this, &TeamController::changed);
    dialog->open();
}

void TeamController::removeMember(const Member &member)
{
    const QString heading = tr("%1 was not removed").arg(member.name);
    if (const QuestionDialog *dialog = pose(confirmationForRemoving(member), heading)) {
        connect(dialog, &QDialog::accepted, this, [this, heading, name = member.name] {
            m_session.start<void>(
                this,
                [name](Session &session, QObject *owner, const Callback<void> &done) {
                    MemberService(session).remove(name, owner, done);
                },
                reporting(heading));
        });
    }
}

void TeamController::setSenderOnly(StoreId store, bool isSenderOnly)
{
    m_session.start<void>(
        this,
        [=](Session &session, QObject *owner, const Callback<void> &done) {
            MemberService(session).setSenderOnly(store, isSenderOnly, owner, done);
        },
        reporting(tr("The store was not changed")));
}

void TeamController::showLog(const Roster &roster)
{
    QStringList lines;
    for (const TeamChange &change : roster.log) {
        lines.prepend(
            QString("%1  %2\n%3").arg(fullTimeText(change.at), change.actor, toText(change)));
    }
    (new TextDialog(tr("The team's log"),
                    tr("Each change of a member, a limit or a store, newest first."),
                    lines.join("\n\n"), m_window))
        ->open();
}

void TeamController::decide(const Operation &operation, bool approves)
{
    const QString heading =
        (approves ? tr("%1 was not approved") : tr("%1 was not declined")).arg(titleOf(operation));
    const auto ask = [=, this](const Result<ApprovalQuestion> &shown) {
        QuestionDialog *dialog = pose(shown.map([&](const ApprovalQuestion &each) {
            return approves ? each.approving : each.declining;
        }),
                                      heading);
        if (!dialog) {
            return;
        }
        const QLineEdit *note = approves ? nullptr : dialog->askForNote(tr("Say why"), {});
        connect(
            dialog, &QDialog::accepted, this,
            [=, this] {
                m_session.startIn<void>(
                    operation.store, this,
                    [approves, shown = *shown, consent = dialog->consent(),
                     text = note ? note->text() : QString()](Session &session, OpenStore &store,
                                                             QObject *owner,
                                                             const Callback<void> &done) {
                        ApprovalService approvals(session, store);
                        approves ? approvals.approve(shown, consent, owner, done)
                                 : approvals.decline(shown, text, owner, done);
                    },
                    reporting(heading));
            },
            Qt::SingleShotConnection);
    };
    m_session.ask(
        operation.store, this,
        [key = operation.key](Session &session, OpenStore &store) {
            return ApprovalService(session, store).question(key);
        },
        ask);
}

void TeamController::takeOver(const Operation &operation)
{
    const QString heading = tr("%1 was not taken over").arg(titleOf(operation));
    m_session.ask(
        operation.store, this,
        [operation](Session &session, OpenStore &store) {
            return HandOver(session, store).confirmation({operation});
        },
        [=, this](const Result<Confirmation> &question) {
            if (const QuestionDialog *dialog = pose(question, heading)) {
                connect(dialog, &QDialog::accepted, this, [=, this] {
                    m_session.startIn<void>(
                        operation.store, this,
                        [operation](Session &session, OpenStore &store, QObject *owner,
                                    const Callback<void> &done) {
                            HandOver(session, store).takeOver({operation}, owner, done);
                        },
                        reporting(heading));
                });
            }
        });
}

QuestionDialog *TeamController::pose(const Result<Confirmation> &question,
                                     const QString &headingOfFailure)
{
    if (!question) {
        emit told({headingOfFailure, Tone::Bad, question.error().message});
    }
    if (!question || std::exchange(m_isAsking, true)) {
        return nullptr;
    }
    auto *dialog = new QuestionDialog(*question, m_window);
    connect(dialog, &QDialog::finished, this, [this] { m_isAsking = false; });
    // Once the caller has added its fields.
    QMetaObject::invokeMethod(dialog, &QDialog::open, Qt::QueuedConnection);
    return dialog;
}

Callback<void> TeamController::reporting(const QString &headingOfFailure)
{
    return [this, headingOfFailure](const Result<void> &result) {
        if (!result) {
            emit told({result.error().mayStillTakeEffect
                           ? tr("It is not certain whether this was saved")
                           : headingOfFailure,
                       Tone::Bad, result.error().message});
        }
        emit changed();
    };
}

} // namespace portal::ui
