#include "core/desk/Desk.h"

#include "core/domain/Text.h"
#include "core/storage/Schemas.h"
#include "core/stores/StoreInput.h"

#include <QDir>

namespace portal {

Result<std::unique_ptr<Desk>> Desk::open(const DeskOptions &options, Environment &environment)
{
    if (const Result<void> created = options.createDataFolder(); !created) {
        return failureOf(created);
    }
    const QDir folder(options.dataDir);
    // SQLite takes an empty file for a new one, but order files show that there were stores.
    const bool hadStores = !folder.entryList({"orders-*.sqlite"}).isEmpty();
    const QFileInfo file(folder.absoluteFilePath("outbox.sqlite"));
    if (hadStores && file.exists() && file.size() == 0) {
        return tl::unexpected(damageOf(file.filePath(), Tr::tr("it is empty")));
    }
    return Database::open(file.filePath(), outboxSchema())
        .and_then([&](std::unique_ptr<Database> &&outbox) {
            std::unique_ptr<Desk> desk(new Desk(options, environment, std::move(outbox)));
            return desk->takeUpClerkName().map([&] { return std::move(desk); });
        });
}

Desk::Desk(const DeskOptions &options, Environment &environment, std::unique_ptr<Database> outbox)
    : m_options(options),
      m_environment(environment),
      m_outbox(std::move(outbox)),
      m_registry(*m_outbox),
      m_journal(*m_outbox, environment.clock, options.actor),
      m_log(options.dataDir, environment.clock)
{
    QObject::connect(&m_journal, &Journal::recorded, &m_log, &DeskLog::noteStep);
}

Result<void> Desk::setClerkName(const QString &name)
{
    return parseClerkName(name).and_then([this](const QString &checked) {
        return m_outbox->write([&](Sql &sql) -> Result<void> {
            sql.run("REPLACE INTO settings VALUES ('clerk', ?)", {checked});
            m_outbox->afterCommit([this, checked] { actAs(checked); });
            return {};
        });
    });
}

Result<void> Desk::takeUpClerkName()
{
    return m_outbox->read([this](Sql &sql) -> Result<void> {
        if (const QVariant name = sql.value("SELECT value FROM settings WHERE name = 'clerk'");
            !name.isNull()) {
            actAs(name.toString());
        }
        return {};
    });
}

void Desk::actAs(const QString &name)
{
    m_options.actor = name;
    m_journal.setActor(name);
}

Result<OpenStore *> Desk::selectedStore()
{
    return storeNamed(m_options.storeName);
}

Result<OpenStore *> Desk::storeNamed(const QString &name)
{
    return m_registry.select(name).and_then(
        [this](const StoreProfile &profile) { return store(profile.id); });
}

Result<QList<OpenStore *>> Desk::stores()
{
    return m_registry.active().and_then([this](const QList<StoreProfile> &profiles) {
        return mapAll(profiles, [this](const StoreProfile &profile) { return store(profile.id); });
    });
}

Result<OpenStore *> Desk::store(StoreId id)
{
    if (const auto open = m_stores.find(id); open != m_stores.end()) {
        return open->second->link->refresh().map([&] { return open->second.get(); });
    }
    const Result<StoreProfile> profile = m_registry.byId(id);
    if (!profile) {
        return failureOf(profile);
    }
    // Decided once, so that the key cannot pass to a store that is added later.
    if (const Result<StoreProfile> selected = m_registry.select(m_options.storeName);
        selected && !m_ownerOfApiKey) {
        m_ownerOfApiKey = selected->id;
    }
    return m_environment.backendFor(*profile).map([&](std::unique_ptr<Backend> &&backend) {
        auto link =
            std::make_unique<StoreLink>(*profile, std::move(backend), m_registry, m_environment,
                                        id == m_ownerOfApiKey ? m_options.apiKey : QString());
        const QString orders =
            QDir(m_options.dataDir).filePath("orders-" + profile->uid + ".sqlite");
        m_stores[id] =
            std::make_unique<OpenStore>(std::move(link), *m_outbox, orders, m_environment.clock);
        m_log.follow(*m_stores[id]);
        return m_stores[id].get();
    });
}

} // namespace portal
