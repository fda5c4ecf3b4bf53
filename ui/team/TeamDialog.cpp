#include "ui/team/TeamDialog.h"

#include "ui/widgets/Form.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace portal::ui {

TeamDialog::TeamDialog(SessionThread &session, const QString &address, QWidget *parent)
    : Dialog(address.isEmpty() ? tr("Join or create a team") : tr("Sign in to your team"), 560,
             parent),
      m_session(session),
      m_isMember(!address.isEmpty()),
      m_address(makeLineEdit("teamAddress", "postgresql://anna@db.example.com/portal")),
      m_password(makeLineEdit("teamPassword")),
      m_result(new Notice("result"))
{
    addToBody(makeParagraph(
        m_isMember ? tr("Give the password again, or the database's new address.")
                   : tr("A team shares one record, in a PostgreSQL database of its own. Your admin "
                        "has the address and your password. What this desk has done so far becomes "
                        "part of that record, with its notes."),
        "muted"));
    m_address->setText(address);
    m_password->setEchoMode(QLineEdit::Password);
    auto *fields = new Form;
    fields->addField(tr("Database"), m_address);
    fields->addField(tr("Password"), m_password);
    fields->addBelow(makeParagraph(tr("It goes into the system keychain."), "caption"));
    addToBody(fields);
    addToBody(m_result);

    addBackButton(tr("Go back"));
    m_submit = addButton({}, "accept", "primary");
    m_submit->setDefault(true);
    forgetTest();
    (m_isMember ? m_password : m_address)->setFocus();

    connect(m_address, &QLineEdit::textChanged, this, &TeamDialog::forgetTest);
    connect(m_password, &QLineEdit::textChanged, this, &TeamDialog::forgetTest);
    connect(m_submit, &QPushButton::clicked, this,
            [this] { m_probe || m_isMember ? submit() : test(); });
}

TeamForm TeamDialog::form() const
{
    return {m_address->text(), m_password->text()};
}

/// A failure stays in view while the person corrects it.
void TeamDialog::forgetTest()
{
    if (m_probe || m_underWay.isActive()) {
        m_result->hide();
    }
    m_probe.reset();
    m_underWay.cancel();
    m_submit->setText(m_isMember ? tr("Sign in") : tr("Test connection"));
}

void TeamDialog::test()
{
    m_result->showStatus({tr("Testing the connection…"), Tone::Waiting});
    m_session.start<TeamProbe>(
        m_underWay.renew(),
        [form = form()](Session &session, QObject *owner, const Callback<TeamProbe> &done) {
            TeamService(session).test(form, owner, done);
        },
        [this](const Result<TeamProbe> &probe) {
            m_underWay.cancel();
            if (!probe) {
                m_result->showError(probe.error().message);
                return;
            }
            m_probe = *probe;
            m_result->showStatus(probe->status);
            m_submit->setText(probe->hasTeam ? tr("Join the team") : tr("Create the team"));
        });
}

void TeamDialog::submit()
{
    const auto how = m_probe && !m_probe->hasTeam ? &TeamService::create : &TeamService::join;
    setEnabled(false);
    m_result->showStatus({tr("Sharing this desk's record with the team…"), Tone::Waiting});
    m_session.start<JoinedTeam>(
        this,
        [how, form = form()](Session &session, QObject *owner, const Callback<JoinedTeam> &done) {
            (TeamService(session).*how)(form, owner, done);
        },
        [this](const Result<JoinedTeam> &team) {
            setEnabled(true);
            if (team) {
                emit joined(*team);
                accept();
            } else {
                forgetTest();
                m_result->showError(team.error().message);
            }
        });
}

} // namespace portal::ui
