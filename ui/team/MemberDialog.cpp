#include "ui/team/MemberDialog.h"

#include "core/text/TeamText.h"
#include "core/text/TypedLimits.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace portal::ui {

MemberDialog::MemberDialog(SessionThread &session, const std::optional<Member> &member,
                           QWidget *parent)
    : Dialog(member ? tr("Change %1").arg(member->name) : tr("Add a member"), 500, parent),
      m_session(session),
      m_isNew(!member),
      m_name(makeLineEdit("memberName", "anna")),
      m_role(makeComboBox("memberRole", {})),
      m_orderLimit(makeLineEdit("orderLimit", tr("No limit"))),
      m_dailyLimit(makeLineEdit("dailyLimit", tr("No limit"))),
      m_password(makeLineEdit("memberPassword", member ? tr("Stays as it is") : QString())),
      m_result(new Notice("result"))
{
    const Member shown = member.value_or(Member{.role = Role::Clerk});
    QLabel *help = makeParagraph(roleHelp(shown.role), "caption");
    for (const Role role : allValues<Role>()) {
        m_role->addItem(toText(role));
    }
    m_role->setCurrentIndex(int(shown.role));
    m_name->setText(shown.name);
    m_name->setEnabled(m_isNew);
    m_orderLimit->setText(limitsText(shown.orderLimit));
    m_dailyLimit->setText(limitsText(shown.dailyLimit));
    m_password->setEchoMode(QLineEdit::Password);

    auto *fields = new Form;
    fields->addField(tr("Login"), m_name);
    fields->addField(tr("Password"), m_password);
    fields->addField(tr("Role"), m_role);
    fields->addBelow(help);
    fields->addField(tr("Limit for an order"), m_orderLimit);
    fields->addField(tr("Limit for 24 hours"), m_dailyLimit);
    fields->addBelow(makeParagraph(
        tr("For a currency that needs another limit, write 500; JPY 75000."), "caption"));
    addToBody(fields);
    addToBody(m_result);

    addBackButton(tr("Go back"));
    QPushButton *save = addButton(m_isNew ? tr("Add member") : tr("Save"), "accept", "primary");
    save->setDefault(true);
    connect(save, &QPushButton::clicked, this, &MemberDialog::submit);
    connect(m_role, &QComboBox::currentIndexChanged, help,
            [help](int index) { help->setText(roleHelp(Role(index))); });
}

void MemberDialog::submit()
{
    const MemberForm form{m_name->text(), Role(m_role->currentIndex()), m_orderLimit->text(),
                          m_dailyLimit->text(), m_password->text()};
    const auto save = [form, isNew = m_isNew](Session &session, QObject *owner,
                                              const Callback<bool> &done) {
        if (isNew) {
            MemberService(session).add(form, owner, done);
        } else {
            MemberService(session).edit(form, owner, [done](const Result<void> &saved) {
                done(saved.map([] { return false; }));
            });
        }
    };
    setEnabled(false);
    m_session.start<bool>(this, save, [this, name = form.name](const Result<bool> &hasOwnPassword) {
        setEnabled(true);
        if (!hasOwnPassword) {
            m_result->showError(hasOwnPassword.error().message);
            return;
        }
        if (*hasOwnPassword) {
            emit told({tr("%1 is added").arg(name), Tone::Attention,
                       tr("The server had that login already, so it keeps its own password.")});
        }
        accept();
    });
}

} // namespace portal::ui
