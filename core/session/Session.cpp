#include "core/session/Session.h"

#include "core/base/Text.h"
#include "core/outbox/BackupFile.h"
#include "core/services/backups/BackupService.h"
#include "core/storage/Files.h"
#include "core/storage/Schemas.h"
#include "core/storage/Settings.h"
#include "core/stores/StoreInput.h"
#include "core/team/PostgresServer.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

Result<std::unique_ptr<Database>> markInUse(const DataFolder &folder)
{
    return createForOwnerOnly(folder.lock())
        .and_then([&] { return Database::openAndLock(folder.lock(), Database::Lock::Shared, 10s); })
        .and_then([](std::unique_ptr<Database> &&lock) -> Result<std::unique_ptr<Database>> {
            if (lock) {
                return std::move(lock);
            }
            return failure(
                ErrorCode::Disk,
                Tr::tr("Another program is restoring a backup. Try again when it has finished."));
        });
}

Result<std::unique_ptr<Database>> openOutbox(const DataFolder &folder, const Clock &clock)
{
    // SQLite takes an empty or missing file for a new one, but other files can show that it is not.
    const QFileInfo file(folder.outbox());
    if (file.exists() && file.size() == 0
        && !QDir(folder.path).entryList({"orders-*.sqlite"}).isEmpty()) {
        return tl::unexpected(damageOf(file.filePath(), Tr::tr("it is empty")));
    }
    if (!file.exists() && QFileInfo::exists(folder.nextOutbox())) {
        return tl::unexpected(damageOf(file.filePath(), Tr::tr("a restore was cut short")));
    }
    if (!file.exists() && !BackupService(folder.path).shelf().automatic.isEmpty()) {
        return tl::unexpected(
            damageOf(file.filePath(), Tr::tr("it is missing, though it has backups")));
    }
    Schema schema = outboxSchema();
    schema.beforeMigrating = [&] {
        return BackupService(folder.path).takeBeforeMigration(clock.now());
    };
    return Database::open(file.filePath(), schema);
}

} // namespace

Result<std::unique_ptr<Session>> Session::open(const SessionOptions &options,
                                               Environment &environment)
{
    const DataFolder folder{options.dataDir};
    Result<std::unique_ptr<Database>> lock =
        options.createDataFolder().and_then([&] { return markInUse(folder); });
    if (!lock) {
        return failureOf(lock);
    }
    return openOutbox(folder, environment.clock).and_then([&](std::unique_ptr<Database> &&outbox) {
        std::unique_ptr<Session> session(
            new Session(options, environment, std::move(*lock), std::move(outbox)));
        return session->takeUpClerkName()
            .and_then([&] { return session->team().refresh(); })
            .and_then(
                [&] { return backup::takeIntoUseIfMarked(session->outbox(), session->journal()); })
            .map([&] { return std::move(session); });
    });
}

Session::Session(const SessionOptions &options, Environment &environment,
                 std::unique_ptr<Database> lock, std::unique_ptr<Database> outbox)
    : m_options(options),
      m_environment(environment),
      m_lock(std::move(lock)),
      m_outbox(std::move(outbox)),
      m_registry(*m_outbox),
      m_journal(*m_outbox, environment.clock, options.actor),
      m_log(options.dataDir, environment.clock),
      m_team(*m_outbox, m_journal, m_registry, environment, PostgresServer::connectTo,
             options.teamPassword),
      m_ownName(options.actor)
{
    QObject::connect(&m_journal, &Journal::recorded, &m_log, &SessionLog::noteStep);
    QObject::connect(&m_team, &TeamLink::changed, &m_team, [this] { actAs(m_ownName); });
    QObject::connect(&m_team.channel(), &TeamChannel::stateChanged, &m_log,
                     [this] { m_log.noteTeam(m_team.state()); });
    // A copy that cannot be emptied is mended by the next sync.
    QObject::connect(
        &m_team.sync(), &TeamSync::storeMoved, &m_team,
        [this](StoreId id) {
            std::ignore =
                store(id).and_then([](OpenStore *moved) { return moved->orders.clear(); });
        },
        Qt::QueuedConnection);
}

Result<void> Session::setClerkName(const QString &name)
{
    if (m_team.membership()) {
        return failure(ErrorCode::Refused, Tr::tr("In a team, your name is your login."));
    }
    return parseClerkName(name).and_then([this](const QString &checked) {
        return m_outbox->write([&](Sql &sql) -> Result<void> {
            setSetting(sql, "clerk", checked);
            m_outbox->afterCommit([this, checked] { actAs(checked); });
            return {};
        });
    });
}

Result<void> Session::takeUpClerkName()
{
    return m_outbox->read([this](Sql &sql) -> Result<void> {
        if (const QVariant name = settingOf(sql, "clerk"); !name.isNull()) {
            actAs(name.toString());
        }
        return {};
    });
}

void Session::actAs(const QString &name)
{
    m_ownName = name;
    m_options.actor = m_team.membership() ? m_team.membership()->login : name;
    m_journal.setActor(m_options.actor);
}

Result<OpenStore *> Session::selectedStore()
{
    return storeNamed(m_options.storeName);
}

Result<OpenStore *> Session::storeNamed(const QString &name)
{
    return m_registry.select(name).and_then(
        [this](const StoreProfile &profile) { return store(profile.id); });
}

Result<QList<OpenStore *>> Session::stores()
{
    return m_registry.active().and_then([this](const QList<StoreProfile> &profiles) {
        return mapAll(profiles, [this](const StoreProfile &profile) { return store(profile.id); });
    });
}

Result<OpenStore *> Session::store(StoreId id)
{
    if (const auto open = m_stores.find(id); open != m_stores.end()) {
        return open->second->link->refresh().map([&] { return open->second.get(); });
    }
    const Result<StoreProfile> profile = m_registry.byId(id);
    if (!profile) {
        return failureOf(profile);
    }
    // The secrets from the environment go to one store only. That is decided once, so that they
    // cannot pass to a store that is added later.
    if (const Result<StoreProfile> selected = m_registry.select(m_options.storeName);
        selected && !m_ownerOfApiKey) {
        m_ownerOfApiKey = selected->id;
    }
    const Secrets given = id == m_ownerOfApiKey ? m_options.secrets : Secrets();
    return StoreLink::open(*profile, m_registry, m_environment, given)
        .map([&](std::unique_ptr<StoreLink> &&link) {
            const QString orders = DataFolder{m_options.dataDir}.ordersOf(profile->uid);
            m_stores[id] = std::make_unique<OpenStore>(std::move(link), *m_outbox, m_journal,
                                                       orders, m_environment);
            m_log.follow(*m_stores[id]);
            return m_stores[id].get();
        });
}

} // namespace portal
