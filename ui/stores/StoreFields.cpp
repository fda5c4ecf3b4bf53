#include "ui/stores/StoreFields.h"

#include "ui/widgets/Form.h"

#include <QCheckBox>

namespace portal::ui {
namespace {

constexpr int labelWidth = 92;

bool hasMoreSettings(const StoreKind &kind)
{
    return kind.hasStorefront || kind.hasWorkarounds;
}

} // namespace

StoreFields::StoreFields(Purpose purpose, const StoreForm &form)
    : m_original(form),
      m_clerkName(makeLineEdit("clerkName", tr("Recorded with what you ask for"))),
      m_kind(makeComboBox("storeKind", tr("Kind of store"))),
      m_name(makeLineEdit("storeName", tr("What you call it"))),
      m_address(makeLineEdit("address", "https://api.shop.example")),
      m_key(makeLineEdit("apiKey", tr("Paste it here"))),
      m_fold(makeButton({}, "moreSettings", "link")),
      m_more(new Form(labelWidth)),
      m_header(makeLineEdit("authHeader", "Authorization")),
      m_tenant(makeLineEdit("tenant", tr("Tenant"))),
      m_token(makeLineEdit("storefrontToken", form.shown ? tr("Storefront token, if it is new")
                                                         : tr("Storefront token"))),
      m_readsOrders(new QCheckBox(tr("Read orders, to search them and to check before a send"))),
      m_readOnly(new QCheckBox(tr("Read-only: look orders up, and start nothing")))
{
    m_key->setEchoMode(QLineEdit::Password);
    m_readsOrders->setObjectName("readsOrders");
    m_readOnly->setObjectName("readOnly");
    auto *usual = new Form(labelWidth);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(usual);
    layout->addWidget(m_more);

    const auto add = [this](Form *to, const QString &label, QLineEdit *field, const QString &text,
                            bool isAsked) {
        field->setText(text);
        field->setParent(this);
        field->setHidden(!isAsked);
        if (isAsked) {
            to->addField(label, field);
        }
        connect(field, &QLineEdit::textChanged, this, &StoreFields::changed);
    };
    const bool isNew = purpose == Purpose::Connect;
    const bool isOnlyKey = purpose == Purpose::ReplaceKey;
    add(usual, tr("Your name"), m_clerkName, form.clerkName.value_or(""),
        form.clerkName.has_value());
    QWidget *nameAndKind = makeNameAndKind(isNew);
    nameAndKind->setParent(this);
    nameAndKind->setHidden(isOnlyKey);
    if (!isOnlyKey) {
        usual->addField(tr("Store name"), nameAndKind);
    }
    add(usual, tr("Address"), m_address, form.store.address, !isOnlyKey);
    add(usual, tr("API key"), m_key, {}, purpose != Purpose::Edit);
    add(m_more, tr("Key header"), m_header, form.authHeader, true);
    m_more->addField(tr("For returns"), makeStorefrontFields(form.store.tenant));
    m_readsOrders->setChecked(form.readsOrders);
    m_readOnly->setChecked(form.store.readOnly);
    m_more->addBelow(m_readsOrders);
    (isNew ? usual : m_more)->addBelow(m_readOnly);
    m_readOnly->setVisible(isNew);
    usual->addBelow(m_fold, Qt::AlignLeft);

    const QList<QWidget *> inOrder{m_clerkName, m_name,     m_kind,       m_address,
                                   m_key,       m_readOnly, m_fold,       m_header,
                                   m_tenant,    m_token,    m_readsOrders};
    for (qsizetype index = 1; index < inOrder.size(); ++index) {
        setTabOrder(inOrder[index - 1], inOrder[index]);
    }
    m_clerkName->selectAll();
    unfold(purpose == Purpose::Edit || !form.authHeader.isEmpty() || !form.readsOrders);
    fitToKind();
    connect(m_kind, &QComboBox::currentIndexChanged, this, &StoreFields::fitToKind);
    connect(m_readsOrders, &QCheckBox::toggled, this, &StoreFields::changed);
    connect(m_fold, &QPushButton::clicked, this, [this] { unfold(m_more->isHidden()); });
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

QWidget *StoreFields::makeStorefrontFields(const QString &tenant)
{
    m_tenant->setText(tenant);
    m_tenant->setAccessibleName(tr("Tenant"));
    m_token->setAccessibleName(tr("Storefront token"));
    m_token->setEchoMode(QLineEdit::Password);
    auto *pair = new QWidget;
    auto *row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (QLineEdit *field : {m_tenant, m_token}) {
        row->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, &StoreFields::changed);
    }
    return pair;
}

StoreForm StoreFields::form() const
{
    StoreForm form = m_original;
    if (form.clerkName) {
        form.clerkName = m_clerkName->text();
    }
    form.store = {m_name->text(), m_address->text(), kind().name, {}, m_readOnly->isChecked()};
    form.key = m_key->text();
    // What this kind has no use for stays in its field, in case the other is chosen again.
    if (hasMoreSettings(kind())) {
        form.store.tenant = m_tenant->text();
        form.token = m_token->text();
        form.authHeader = m_header->text();
        form.readsOrders = m_readsOrders->isChecked();
    }
    return form;
}

StoreKind StoreFields::kind() const
{
    return StoreService::kinds().at(m_kind->currentIndex());
}

void StoreFields::fitToKind()
{
    m_fold->setVisible(hasMoreSettings(kind()));
    if (!hasMoreSettings(kind())) {
        unfold(false);
    }
    emit changed();
}

void StoreFields::take(const StoreEdit &edit)
{
    m_address->setText(edit.address.value_or(m_address->text()));
    m_header->setText(edit.authHeader.value_or(m_header->text()));
    m_readsOrders->setChecked(edit.readsOrders.value_or(m_readsOrders->isChecked()));
    if (edit.authHeader || edit.readsOrders) {
        unfold(true);
    }
}

void StoreFields::unfold(bool isOpen)
{
    m_more->setVisible(isOpen);
    m_fold->setText(isOpen ? tr("Fewer settings") : tr("More settings"));
}

} // namespace portal::ui
