#include "ui/stores/StoreFields.h"

#include "core/text/MessageText.h"
#include "ui/widgets/Form.h"

#include <QCheckBox>

namespace portal::ui {

namespace {

constexpr int labelWidth = 92;

} // namespace

StoreFields::StoreFields(Purpose purpose, const StoreForm &form)
    : m_original(form),
      m_clerkName(makeLineEdit("clerkName", tr("Recorded with what you ask for"))),
      m_kind(makeComboBox("storeKind", tr("Kind of store"))),
      m_name(makeLineEdit("storeName", tr("What you call it"))),
      m_address(makeLineEdit("address", {})),
      m_key(makeLineEdit("apiKey", {})),
      m_keySecondPart(makeLineEdit("apiKeySecondPart", {})),
      m_fold(makeButton({}, "moreSettings", "link")),
      m_readsOrders(new QCheckBox(tr("Read orders, to search them and to check before a send"))),
      m_readOnly(new QCheckBox(tr("Read-only: look orders up, and start nothing")))
{
    m_readsOrders->setObjectName("readsOrders");
    m_readOnly->setObjectName("readOnly");

    auto *usual = new Form(labelWidth);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(usual);

    const auto add = [this, usual](const QString &label, QWidget *field, bool isAsked) {
        field->setParent(this);
        field->setHidden(!isAsked);
        if (isAsked) {
            usual->addField(label, field);
        }
    };
    const bool isNew = purpose == Purpose::Connect;
    const bool isOnlyKey = purpose == Purpose::ReplaceKey;
    m_clerkName->setText(form.clerkName.value_or(""));
    m_address->setText(form.store.address);
    add(tr("Your name"), m_clerkName, form.clerkName.has_value());
    add(tr("Store name"), makeNameAndKind(isNew), !isOnlyKey);
    add(tr("Address"), m_address, !isOnlyKey);
    add(tr("API key"), makeKey(), purpose != Purpose::Edit);
    for (QLineEdit *field : {m_clerkName, m_address, m_key, m_keySecondPart}) {
        connect(field, &QLineEdit::textChanged, this, &StoreFields::changed);
    }
    m_readOnly->setChecked(form.store.readOnly);
    usual->addBelow(m_readOnly);
    m_readOnly->setVisible(isNew);
    usual->addBelow(m_fold, Qt::AlignLeft);

    QList<QWidget *> inOrder{m_clerkName, m_name,          m_kind,     m_address,
                             m_key,       m_keySecondPart, m_readOnly, m_fold};
    for (const StoreKind &each : StoreService::kinds()) {
        m_more << makeMoreFields(each);
        layout->addWidget(m_more.last());
        for (QLineEdit *field : m_more.last()->findChildren<QLineEdit *>()) {
            inOrder << field;
        }
    }
    auto *reads = new Form(labelWidth);
    reads->addField({}, m_readsOrders);
    layout->addWidget(reads);
    m_readsOrders->setChecked(form.readsOrders);
    inOrder << m_readsOrders;
    for (qsizetype index = 1; index < inOrder.size(); ++index) {
        setTabOrder(inOrder[index - 1], inOrder[index]);
    }

    m_clerkName->selectAll();
    unfold(purpose == Purpose::Edit || !form.readsOrders
           || (form.shown && !form.shown->settings.isEmpty()));
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        unfold(m_isUnfolded);
        emit changed();
    });
    connect(m_readsOrders, &QCheckBox::toggled, this, &StoreFields::changed);
    connect(m_fold, &QPushButton::clicked, this, [this] { unfold(!m_isUnfolded); });
}

QWidget *StoreFields::makeNameAndKind(bool offersKinds)
{
    m_name->setText(m_original.store.name);
    m_name->setAccessibleName(tr("Store name"));
    connect(m_name, &QLineEdit::textChanged, this, &StoreFields::changed);
    for (const StoreKind &each : StoreService::kinds()) {
        m_kind->addItem(each.title, each.name);
    }
    m_kind->setCurrentIndex(std::max(0, m_kind->findData(m_original.store.kind)));
    auto *pair = new QWidget;
    auto *row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_name, 1);
    for (QWidget *part : QList<QWidget *>{makeLabel(tr("runs on"), "muted"), m_kind}) {
        row->addWidget(part);
        part->setVisible(offersKinds);
    }
    return pair;
}

QWidget *StoreFields::makeKey()
{
    auto *parts = new QWidget;
    auto *row = new QHBoxLayout(parts);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (QLineEdit *field : {m_key, m_keySecondPart}) {
        field->setEchoMode(QLineEdit::Password);
        row->addWidget(field);
    }
    return parts;
}

/// Each field is named after its setting or secret. A secret shares the row of the setting that it
/// goes with.
Form *StoreFields::makeMoreFields(const StoreKind &kind)
{
    auto *fields = new Form(labelWidth);
    QMap<QString, QBoxLayout *> rows;
    const auto add = [&](const QString &name, const Message &label, const QString &example,
                         const QString &rowName) {
        if (!rows.contains(rowName)) {
            auto *row = new QWidget;
            rows[rowName] = new QHBoxLayout(row);
            rows[rowName]->setContentsMargins({});
            rows[rowName]->setSpacing(8);
            fields->addField(toText(label), row);
        }
        QLineEdit *field = makeLineEdit(name, example);
        field->setAccessibleName(toText(label));
        field->setText(m_original.store.settings.value(name));
        rows[rowName]->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, &StoreFields::changed);
        return field;
    };
    for (const Setting &setting : kind.settings) {
        add(setting.name, setting.label, toText(setting.example), setting.name);
    }
    for (const Secret &secret : kind.otherSecrets) {
        const QString label = toText(secret.label);
        add(secret.name, secret.label, m_original.shown ? tr("%1, if it is new").arg(label) : label,
            secret.needsSetting.isEmpty() ? secret.name : secret.needsSetting)
            ->setEchoMode(QLineEdit::Password);
    }
    return fields;
}

QLineEdit *StoreFields::moreField(const QString &name) const
{
    return m_more.at(m_kind->currentIndex())->findChild<QLineEdit *>(name);
}

StoreForm StoreFields::form() const
{
    const StoreKind chosen = kind();
    StoreForm form = m_original;
    if (form.clerkName) {
        form.clerkName = m_clerkName->text();
    }
    form.store = {m_name->text(), m_address->text(), chosen.name, {}, m_readOnly->isChecked()};
    form.secrets = {
        {apiKeyName, joinedKey({m_key->text(),
                                chosen.keyParts.isEmpty() ? QString() : m_keySecondPart->text()})}};
    for (const Setting &setting : chosen.settings) {
        form.store.settings[setting.name] = moreField(setting.name)->text();
    }
    for (const Secret &secret : chosen.otherSecrets) {
        form.secrets[secret.name] = moreField(secret.name)->text();
    }
    form.readsOrders = m_readsOrders->isChecked() || !chosen.worksWithoutReads;
    return form;
}

StoreKind StoreFields::kind() const
{
    return StoreService::kinds().at(m_kind->currentIndex());
}

void StoreFields::take(const StoreEdit &edit)
{
    m_address->setText(edit.address.value_or(m_address->text()));
    for (const auto &[name, value] : edit.settings.asKeyValueRange()) {
        moreField(name)->setText(value);
    }
    m_readsOrders->setChecked(edit.readsOrders.value_or(m_readsOrders->isChecked()));
    if (!edit.settings.isEmpty() || edit.readsOrders) {
        unfold(true);
    }
}

void StoreFields::unfold(bool isOpen)
{
    const StoreKind chosen = kind();
    const bool needsMore = std::ranges::any_of(chosen.settings, &Setting::isRequired);
    m_isUnfolded = isOpen;
    m_address->setPlaceholderText(chosen.usualAddress.isEmpty() ? chosen.sampleAddress
                                                                : chosen.usualAddress);
    const QStringList parts = toText(chosen.keyParts);
    m_key->setPlaceholderText(parts.value(0, tr("Paste it here")));
    m_key->setAccessibleName(parts.value(0, tr("API key")));
    m_keySecondPart->setPlaceholderText(parts.value(1));
    m_keySecondPart->setAccessibleName(parts.value(1));
    m_keySecondPart->setVisible(!parts.isEmpty());
    const bool hasFields = !chosen.settings.isEmpty() || !chosen.otherSecrets.isEmpty();
    for (qsizetype index = 0; index < m_more.size(); ++index) {
        m_more[index]->setVisible((isOpen || needsMore) && hasFields
                                  && index == m_kind->currentIndex());
    }
    m_readsOrders->parentWidget()->setVisible(isOpen && chosen.worksWithoutReads);
    m_fold->setVisible((hasFields && !needsMore) || chosen.worksWithoutReads);
    m_fold->setText(isOpen ? tr("Fewer settings") : tr("More settings"));
}

} // namespace portal::ui
