#include "ui/stores/StoreDialog.h"

#include "core/text/MessageText.h"
#include "ui/widgets/Notice.h"

namespace portal::ui {
namespace {

struct Words
{
    QString title;
    QString introduction;
    QString button;
    QString buttonInDoubt;
};

Words wordsFor(StoreDialog::Purpose purpose)
{
    switch (purpose) {
    case StoreDialog::Purpose::Connect:
        return {StoreDialog::tr("Connect a store"),
                StoreDialog::tr("The test only reads, and the key goes into the system keychain."),
                StoreDialog::tr("Connect"), StoreDialog::tr("Connect anyway")};
    case StoreDialog::Purpose::Edit:
        return {StoreDialog::tr("Change the connection"),
                StoreDialog::tr("A new address may lead to another store, so it puts unsettled "
                                "work in review and fetches the orders afresh."),
                StoreDialog::tr("Save"), StoreDialog::tr("Save anyway")};
    case StoreDialog::Purpose::ReplaceKey:
        return {StoreDialog::tr("Enter an API key"),
                StoreDialog::tr("The outbox stays as it is, and carries on with the new key."),
                StoreDialog::tr("Use this key"), StoreDialog::tr("Use it anyway")};
    }
    Q_UNREACHABLE();
}

} // namespace

StoreDialog::StoreDialog(SessionThread &session, Purpose purpose, const StoreForm &form,
                         WhenSaved whenSaved, QWidget *parent)
    : Dialog(wordsFor(purpose).title, 560, parent),
      m_session(session),
      m_purpose(purpose),
      m_whenSaved(std::move(whenSaved)),
      m_fields(new StoreFields(purpose, form)),
      m_result(new Notice("result")),
      m_applySuggestion(m_result->addButton({}, "suggestion"))
{
    QLabel *introduction = makeParagraph({}, "muted");
    const auto introduce = [this, introduction, name = form.store.name] {
        const QString lead = m_purpose == Purpose::ReplaceKey ? tr("For \"%1\".").arg(name)
                                                              : toText(m_fields->kind().needs);
        const QString rest = wordsFor(m_purpose).introduction;
        introduction->setText(m_purpose == Purpose::Edit ? rest : lead + ' ' + rest);
    };
    introduce();
    connect(m_fields, &StoreFields::changed, this, introduce);
    addToBody(introduction);
    addToBody(m_fields);
    addToBody(m_result);
    m_test = addSideButton(tr("Test connection"), "testConnection");
    addBackButton(tr("Go back"));
    m_submit = addButton({}, "accept", "primary");
    m_submit->setDefault(true);
    enter(Stage::Untested);

    connect(m_fields, &StoreFields::changed, this, [this] { enter(Stage::Untested); });
    connect(m_test, &QPushButton::clicked, this, [this] { test(false); });
    connect(m_submit, &QPushButton::clicked, this, &StoreDialog::submit);
    connect(m_applySuggestion, &QPushButton::clicked, this, [this] {
        m_fields->take(m_suggestion.value_or(Suggestion()).edit);
        m_submit->setFocus();
        test(false);
    });
}

void StoreDialog::submit()
{
    if (m_stage == Stage::Untested) {
        test(true);
    } else if (m_stage == Stage::Passed || m_stage == Stage::Doubted) {
        save();
    }
}

void StoreDialog::test(bool savesIfGood)
{
    enter(Stage::Testing);
    m_result->showStatus({tr("Testing the connection…"), Tone::Waiting});
    m_testInHand.renew();
    m_session.start<ConnectionResult>(
        m_testInHand.context(),
        [form = m_fields->form()](Session &session, QObject *owner,
                                  const Callback<ConnectionResult> &done) {
            ConnectService(session).test(form, owner, done);
        },
        [this, savesIfGood](const Result<ConnectionResult> &result) {
            showResult(result, savesIfGood);
        });
}

void StoreDialog::showResult(const Result<ConnectionResult> &result, bool savesIfGood)
{
    if (!result) {
        enter(Stage::Untested);
        m_result->showError(result.error().message);
        return;
    }
    const bool isGood = result->health == Health::Ok;
    enter(isGood ? Stage::Passed : Stage::Doubted);
    m_result->showStatus(result->status);
    m_suggestion = result->suggestion;
    m_applySuggestion->setText(m_suggestion.value_or(Suggestion()).label);
    m_applySuggestion->setVisible(m_suggestion.has_value());
    if (isGood && savesIfGood) {
        save();
    }
}

void StoreDialog::save()
{
    enter(Stage::Saving);
    m_result->showStatus(
        {tr("Saving…"), Tone::Waiting, tr("The keychain may ask to be unlocked.")});
    m_session.start<ConnectedStore>(
        parent(),
        [form = m_fields->form()](Session &session, QObject *owner,
                                  const Callback<ConnectedStore> &done) {
            ConnectService(session).save(form, owner, done);
        },
        [dialog = QPointer(this), whenSaved = m_whenSaved](const Result<ConnectedStore> &store) {
            if (store) {
                whenSaved(*store);
            }
            if (dialog && store) {
                dialog->accept();
            } else if (dialog) {
                dialog->enter(Stage::Untested);
                dialog->m_result->showError(store.error().message);
            }
        });
}

void StoreDialog::enter(Stage stage)
{
    // A failure stays in view while the person corrects it. Any other result is hidden, since the
    // change outdates it.
    if (stage == Stage::Untested && (m_stage == Stage::Passed || m_stage == Stage::Testing)) {
        m_result->hide();
    }
    m_stage = stage;
    m_testInHand.cancel();
    const Words words = wordsFor(m_purpose);
    m_submit->setText(stage == Stage::Doubted ? words.buttonInDoubt : words.button);
    m_fields->setEnabled(stage != Stage::Saving);
    m_test->setEnabled(stage != Stage::Saving);
    m_applySuggestion->hide();
}

} // namespace portal::ui
