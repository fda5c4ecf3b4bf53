#include "ui/settings/SettingsPage.h"

#include "core/session/Session.h"
#include "core/text/Reasons.h"
#include "ui/backups/BackupPanel.h"
#include "ui/stores/StoreController.h"
#include "ui/team/TeamPanel.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/Form.h"

namespace portal::ui {
namespace {

constexpr int labelWidth = 100;

QWidget *makeCard(const QList<QWidget *> &parts)
{
    QFrame *card = makeFrame("card");
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 18);
    layout->setSpacing(12);
    for (QWidget *part : parts) {
        layout->addWidget(part);
    }
    return card;
}

SavedField::Job savingName(const QString &name)
{
    return [name](Session &session) { return session.setClerkName(name); };
}

SavedField::Job savingEdit(StoreId store, const StoreEdit &edit)
{
    return [store, edit](Session &session) {
        return session.store(store)
            .and_then([&](OpenStore *open) { return StoreService(session).edit(*open, edit); })
            .map([](const StoreProfile &) {});
    };
}

} // namespace

// lupdate loses track of the class in this constructor, so each tr() names it.
SettingsPage::SettingsPage(SessionThread &session, StoreController &storeController,
                           TeamController &teamController, BackupController &backupController,
                           theme::Choice appearance)
    : m_language(new LanguageBox("language", session.dataDir(), LanguageSettings::Reader::Clerk)),
      m_customersLanguage(new LanguageBox("customersLanguage", session.dataDir(),
                                          LanguageSettings::Reader::Customer)),
      m_clerkName(new SavedField(
          session, "clerkName",
          SettingsPage::tr("It is recorded with each refund, cancellation and decision."),
          savingName, this)),
      m_limit(new SavedField(
          session, "confirmAbove",
          SettingsPage::tr(
              "A payment above it is confirmed by typing its amount.\nFor a currency that needs "
              "another limit, write 500; JPY 75000."),
          [this](const QString &limit) { return savingEdit(m_store.id, {.confirmAbove = limit}); },
          this)),
      m_reasons(new SavedField(
          session, "storeReasons",
          SettingsPage::tr("The reasons that clerks choose from, with \";\" between them."),
          [this](const QString &reasons) { return savingEdit(m_store.id, {.reasons = reasons}); },
          this)),
      m_storeName(makeParagraph({}, "heading")),
      m_connection(new FactTable(FactTable::Look::Facts, labelWidth)),
      m_storeButtons(makeStoreButtons(storeController)),
      m_backups(new BackupPanel(session, backupController, labelWidth)),
      m_team(new TeamPanel(teamController, labelWidth))
{
    QFrame *content = makeFrame("panel");
    content->setMaximumWidth(800);
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSpacing(14);
    column->addWidget(makeLabel(SettingsPage::tr("Settings"), "title"));
    column->addWidget(makePersonCard(appearance));
    column->addWidget(makeStoreCard());
    column->addWidget(makeCard({m_team}));
    column->addWidget(makeCard({makeLabel(SettingsPage::tr("Backups"), "heading"), m_backups}));
    column->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content));
    setFocusProxy(m_clerkName->edit());

    connect(m_clerkName, &SavedField::saved, this, &SettingsPage::changed);
    connect(m_limit, &SavedField::saved, this, &SettingsPage::changed);
    connect(m_reasons, &SavedField::saved, this, &SettingsPage::changed);
}

QWidget *SettingsPage::makePersonCard(theme::Choice appearance)
{
    QComboBox *choices = makeComboBox("appearance", {});
    choices->addItems({tr("Follow the desktop"), tr("Light"), tr("Dark")});
    choices->setCurrentIndex(int(appearance));
    connect(choices, &QComboBox::activated, this,
            [this](int index) { emit appearanceChosen(theme::Choice(index)); });

    auto *form = new Form(labelWidth);
    form->addField(tr("Your name"), m_clerkName->edit());
    form->addBelow(m_clerkName->caption());
    form->addField(tr("Appearance"), choices);
    form->addField(tr("Language"), m_language);
    form->addBelow(makeParagraph(
        tr("It applies from the next start. The translations were made by a language model."),
        "caption"));
    form->addField(tr("For customers"), m_customersLanguage);
    form->addBelow(
        makeParagraph(tr("The language of receipts, and of the status that you copy."), "caption"));
    return makeCard({makeLabel(tr("You"), "heading"), form});
}

QWidget *SettingsPage::makeStoreCard()
{
    m_connection->setObjectName("connection");
    m_limit->edit()->setPlaceholderText(tr("No limit"));
    auto *form = new Form(labelWidth);
    form->addField(tr("Limit"), m_limit->edit());
    form->addBelow(m_limit->caption());
    QStringList usual;
    std::ranges::transform(reasonsForPayingBack({}), std::back_inserter(usual),
                           &LabelledText::text);
    m_reasons->edit()->setPlaceholderText(usual.join("; "));
    form->addField(tr("Reasons"), m_reasons->edit());
    form->addBelow(m_reasons->caption());
    return makeCard({m_storeName, m_connection, form, makeFrame("rule"), m_storeButtons});
}

QWidget *SettingsPage::makeStoreButtons(StoreController &storeController)
{
    auto *buttons = new QWidget;
    auto *row = new WrappingRow(buttons);
    row->setContentsMargins({});
    row->setSpacing(8);
    const auto add = [&](const QString &text, const QString &name, auto onClick) {
        QPushButton *button = makeButton(text, name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, onClick);
    };
    add(tr("Replace key…"), "replaceKey",
        [this, &storeController] { storeController.replaceKey(m_store); });
    add(tr("Test or change…"), "editStore",
        [this, &storeController] { storeController.edit(m_store); });
    add(tr("Remove…"), "removeStore",
        [this, &storeController] { storeController.remove(m_store); });
    row->addStretch();
    add(tr("Connect another store…"), "connectAnother",
        [&storeController] { storeController.connectStore(); });
    return buttons;
}

void SettingsPage::setOverview(const Overview &store, const SessionOverview &session)
{
    if (m_store.uid != store.profile.uid) {
        m_limit->leave();
        m_reasons->leave();
    }
    m_store = store.profile;
    m_language->reload();
    m_customersLanguage->reload();
    m_clerkName->showStored(session.clerkName);
    m_clerkName->edit()->setEnabled(!session.team);
    m_team->setOverview(store, session.team);
    m_limit->showStored(m_store.confirmAbove);
    m_reasons->showStored(m_store.reasons.join("; "));
    m_storeName->setText(m_store.name);
    m_connection->setLines(
        {{tr("Address"), addressText(store)},
         {tr("API key"), keyText(store)},
         {tr("Used for"), m_store.readOnly ? tr("Looking orders up only")
                                           : tr("Looking up, refunding and cancelling")}});
    m_backups->reload();
}

void SettingsPage::lockStores()
{
    m_storeButtons->setEnabled(false);
    m_team->setEnabled(false);
    m_backups->forbidRestoring();
}

} // namespace portal::ui
