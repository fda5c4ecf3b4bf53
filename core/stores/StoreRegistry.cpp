#include "core/stores/StoreRegistry.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/text/MessageText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portal {
namespace {

QString meaningsToText(const StatusMeanings &meanings)
{
    QJsonObject json;
    for (const auto &[word, stage] : meanings.asKeyValueRange()) {
        json[word] = nameOf(stage);
    }
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

StatusMeanings meaningsFrom(const QString &text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    StatusMeanings meanings;
    for (const QString &word : json.keys()) {
        meanings[word] = fromName<OrderStage>(json[word].toString()).value_or(OrderStage::Unknown);
    }
    return meanings;
}

QString settingsToText(const Settings &settings)
{
    QJsonObject json;
    for (const auto &[name, value] : settings.asKeyValueRange()) {
        json[name] = value;
    }
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Settings settingsFrom(const QString &text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    Settings settings;
    for (const QString &name : json.keys()) {
        settings[name] = json[name].toString();
    }
    return settings;
}

/// "Tenant: acme", in the kind's own word for an account.
QString accountText(const StoreProfile &profile)
{
    const QList<Setting> &settings = storeKindNamed(profile.kind).settings;
    const auto setting = std::ranges::find_if(settings, &Setting::namesAccount);
    return setting == settings.end()
               ? profile.account
               : Tr::tr("%1: %2").arg(toText(setting->label), profile.account);
}

StoreProfile profileFrom(const Record &row)
{
    return {
        .id = StoreId(row.value("id").toLongLong()),
        .uid = row.value("uid").toString(),
        .name = row.value("name").toString(),
        .kind = row.value("kind").toString(),
        .address = QUrl(row.value("address").toString()),
        .account = row.value("tenant").toString(),
        .readOnly = row.value("read_only").toBool(),
        .readsOrders = row.value("reads_orders").toBool(),
        .settings = settingsFrom(row.value("settings").toString()),
        .revision = row.value("revision").toLongLong(),
        .archived = row.value("archived").toBool(),
        .paused = row.value("paused").toBool(),
        .waitFrom = fromEpochMs(row.value("wait_from").toLongLong()),
        .waitUntil = fromEpochMs(row.value("wait_until").toLongLong()),
        .confirmAbove = row.value("confirm_above").toString(),
        .statusMeanings = meaningsFrom(row.value("status_meanings").toString()),
        .reasons =
            QJsonDocument::fromJson(row.value("reasons").toByteArray()).toVariant().toStringList(),
    };
}

QString addressText(const StoreProfile &profile)
{
    return profile.address.toString(QUrl::FullyEncoded);
}

std::optional<Record> twinOf(Sql &sql, const StoreProfile &profile)
{
    return sql.row(
        "SELECT * FROM stores WHERE id <> ? AND id IN (SELECT store_id FROM claimed_addresses "
        "WHERE (kind, address, tenant) = (?, ?, ?))",
        {qint64(profile.id), profile.kind, addressText(profile), profile.account});
}

/// Says which rule of the schema refused `profile`.
tl::unexpected<Error> clash(Sql &sql, const StoreProfile &profile)
{
    const std::optional<Record> twin = twinOf(sql, profile);
    if (!twin || profile.readOnly) {
        return failure(ErrorCode::Conflict,
                       Tr::tr("There is a store named \"%1\" already. Choose another name.")
                           .arg(profile.name));
    }
    const StoreProfile other = profileFrom(*twin);
    if (other.account != profile.account && other.archived) {
        return failure(ErrorCode::Conflict,
                       Tr::tr("The removed store \"%1\" was at this address, and holds the record "
                              "of what was paid there. To get it back, add it with this too (%2).")
                           .arg(other.name, accountText(other)));
    }
    if (other.account != profile.account) {
        return failure(ErrorCode::Conflict,
                       Tr::tr("The store \"%1\" was added at this address, and holds the record of "
                              "what was paid there. It has since been given its account (%2). Use "
                              "that store, or name this one's account too.")
                           .arg(other.name, accountText(other)));
    }
    if (other.address != profile.address) {
        return failure(ErrorCode::Conflict,
                       Tr::tr("The store \"%1\" paid orders at this address before it moved to %2, "
                              "and holds the record of them. Change its address back instead.")
                           .arg(other.name, other.address.toString()));
    }
    return failure(ErrorCode::Conflict,
                   (other.archived
                        ? Tr::tr("The removed store \"%1\" is this same store, and holds the "
                                 "record of what was paid there. Add that store again instead.")
                        : Tr::tr("This store is connected already, as \"%1\". Use that one: a "
                                 "second profile could pay an order a second time."))
                       .arg(other.name));
}

} // namespace

StoreRegistry::StoreRegistry(Database &database) : m_database(database) {}

Result<StoreProfile> StoreRegistry::add(const StoreProfile &draft)
{
    return m_database.write([&](Sql &sql) -> Result<StoreProfile> {
        const QVariantList identity{draft.kind, addressText(draft), draft.account, draft.readOnly};
        const QVariant archived = sql.value("SELECT id FROM stores WHERE archived AND "
                                            "(kind, address, tenant, read_only) = (?, ?, ?, ?)",
                                            identity);
        const std::optional<int> saved =
            archived.isNull()
                ? sql.runUnlessRefused("INSERT INTO stores (kind, address, tenant, read_only, "
                                       "name) VALUES (?, ?, ?, ?, ?)",
                                       identity + QVariantList{draft.name})
                : sql.runUnlessRefused("UPDATE stores SET name = ?, archived = 0, paused = 0, "
                                       "revision = revision + 1 WHERE id = ?",
                                       {draft.name, archived});
        if (!saved) {
            StoreProfile refused = draft;
            refused.id = StoreId(archived.toLongLong());
            return clash(sql, refused);
        }
        const QVariant id = archived.isNull() ? sql.value("SELECT last_insert_rowid()") : archived;
        sql.run("UPDATE stores SET settings = json_patch(settings, ?) WHERE id = ?",
                {settingsToText(draft.settings), id});
        return byId(StoreId(id.toLongLong()));
    });
}

Result<StoreProfile> StoreRegistry::update(const StoreProfile &profile)
{
    return m_database.write([&](Sql &sql) -> Result<StoreProfile> {
        if (!sql.runUnlessRefused(
                "UPDATE stores SET name = ?, address = ?, reads_orders = ?, "
                "settings = ?, confirm_above = ?, status_meanings = ?, reasons = json(?), revision "
                "= revision + 1 "
                "WHERE id = ?",
                {profile.name, addressText(profile), profile.readsOrders,
                 settingsToText(profile.settings), profile.confirmAbove,
                 meaningsToText(profile.statusMeanings),
                 QString::fromUtf8(
                     QJsonDocument(QJsonArray::fromStringList(profile.reasons)).toJson()),
                 qint64(profile.id)})) {
            return clash(sql, profile);
        }
        return byId(profile.id);
    });
}

Result<void> StoreRegistry::setAccount(const StoreProfile &profile, const QString &account)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        if (sql.runUnlessRefused("UPDATE stores SET tenant = ?, began_without_tenant = 1, revision "
                                 "= revision + 1 WHERE id = ?",
                                 {account, qint64(profile.id)})) {
            return {};
        }
        StoreProfile wanted = profile;
        wanted.account = account;
        if (!wanted.readOnly && twinOf(sql, wanted)) {
            return clash(sql, wanted);
        }
        return failure(ErrorCode::Refused,
                       Tr::tr("The records of \"%1\" belong to its account (%2), so that stays. "
                              "Connect another account as a store of its own.")
                           .arg(profile.name, accountText(profile)));
    });
}

Result<void> StoreRegistry::noteNewKey(StoreId id)
{
    return change(id, "revision = revision + 1", {});
}

Result<void> StoreRegistry::archive(StoreId id)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        if (!sql.runUnlessRefused("UPDATE stores SET archived = 1 WHERE id = ?", {qint64(id)})) {
            return failure(ErrorCode::Refused,
                           Tr::tr("The store has unsettled work. Send it, take it back or resolve "
                                  "it first."));
        }
        return {};
    });
}

Result<void> StoreRegistry::setPaused(StoreId id, bool paused)
{
    // A person's "resume" also ends the pauses that other processes keep in memory.
    return change(id, "paused = ?, revision = revision + ?", {paused, paused ? 0 : 1});
}

Result<void> StoreRegistry::setWait(StoreId id, Instant from, Instant until)
{
    return change(id, "wait_from = ?, wait_until = ?", {toSql(from), toSql(until)});
}

Result<QList<StoreProfile>> StoreRegistry::active()
{
    return m_database.read([](Sql &sql) -> Result<QList<StoreProfile>> {
        QList<StoreProfile> profiles;
        for (const Record &row :
             sql.rows("SELECT * FROM stores WHERE NOT archived ORDER BY name")) {
            profiles.append(profileFrom(row));
        }
        return profiles;
    });
}

Result<StoreProfile> StoreRegistry::byId(StoreId id)
{
    return m_database.read([&](Sql &sql) -> Result<StoreProfile> {
        if (const auto row = sql.row("SELECT * FROM stores WHERE id = ?", {qint64(id)})) {
            return profileFrom(*row);
        }
        return failure(ErrorCode::NotFound, Tr::tr("There is no such store."));
    });
}

Result<StoreProfile> StoreRegistry::select(const QString &name)
{
    return m_database.read([&](Sql &sql) -> Result<StoreProfile> {
        const QList<Record> matches =
            sql.rows("SELECT * FROM stores WHERE NOT archived AND (name = ? OR ?)",
                     {name.trimmed(), name.isEmpty()});
        if (matches.size() == 1) {
            return profileFrom(matches.first());
        }
        const QString names =
            sql.value("SELECT group_concat(name, ', ') FROM stores WHERE NOT archived").toString();
        if (names.isEmpty()) {
            return failure(ErrorCode::InvalidInput,
                           Tr::tr("No store is connected yet. Add one with \"merchant-portal-cli "
                                  "store add NAME --url URL\"."));
        }
        const QString cause = name.isEmpty() ? Tr::tr("There are several stores.")
                                             : Tr::tr("There is no store named \"%1\".").arg(name);
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("%1 Choose with --store: %2.").arg(cause, names));
    });
}

Result<void> StoreRegistry::change(StoreId id, const QString &assignments, QVariantList values)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("UPDATE stores SET " + assignments + " WHERE id = ?", values << qint64(id));
        return {};
    });
}

} // namespace portal
