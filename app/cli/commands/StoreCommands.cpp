#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/services/stores/Doctor.h"
#include "core/services/stores/StoreService.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"

namespace portal::cli {
namespace {

/// Store commands take the store as their argument too.
Result<OpenStore *> namedStore(Call &call)
{
    return call.arguments.isEmpty() ? call.session.selectedStore()
                                    : call.session.storeNamed(call.arguments[0]);
}

Settings settingsIn(const Call &call)
{
    Settings settings;
    for (const Setting &setting : allSettings()) {
        if (const std::optional<QString> value = call.optional(setting.option())) {
            settings[setting.name] = *value;
        }
    }
    return settings;
}

QList<QCommandLineOption> settingOptions()
{
    QList<QCommandLineOption> options;
    for (const Setting &setting : allSettings()) {
        options.append({setting.option(), toText(setting.help), "VALUE"});
    }
    return options;
}

Result<ExitCode> add(Call &call)
{
    if (!call.options.isSet("url")
        && storeKindNamed(call.options.value("kind")).usualAddress.isEmpty()) {
        return wrongUsage(Tr::tr("Add --url with the store's address."));
    }
    return StoreService(call.session)
        .add({call.arguments[0], call.options.value("url"), call.options.value("kind"),
              settingsIn(call), call.options.isSet("read-only")})
        .map([&](const StoreProfile &profile) {
            call.console.json(toJson(profile));
            call.console.text(
                Tr::tr("Added \"%1\" at %2.\nNext, save its API key: %3")
                    .arg(profile.name, profile.address.toString(),
                         call.console.commandLine({"store", "set-key", profile.name})));
            return ExitCode::Done;
        });
}

Result<ExitCode> listStores(Call &call)
{
    return StoreService(call.session).list().map([&](const QList<StoreProfile> &profiles) {
        Table table{{Tr::tr("NAME"), Tr::tr("KIND"), Tr::tr("ADDRESS"), Tr::tr("NOTES")}};
        for (const StoreProfile &profile : profiles) {
            QStringList notes{profile.readOnly ? Tr::tr("read-only") : QString(),
                              profile.readsOrders ? QString() : Tr::tr("reads off"),
                              profile.paused ? Tr::tr("paused") : QString()};
            notes.removeAll(QString());
            const Settings settings = storeKindNamed(profile.kind).settingsOf(profile);
            for (const auto &[name, value] : settings.asKeyValueRange()) {
                notes << name + '=' + value;
            }
            call.console.json(toJson(profile));
            table.rows.append(
                {profile.name, profile.kind, profile.address.toString(), notes.join(", ")});
        }
        call.console.table(table);
        if (profiles.isEmpty()) {
            Console::message(Tr::tr("No store is connected yet. See \"store add --help\"."));
        }
        return ExitCode::Done;
    });
}

Result<ExitCode> edit(Call &call)
{
    StoreEdit changes{.address = call.optional("url"),
                      .name = call.optional("name"),
                      .confirmAbove = call.optional("confirm-above"),
                      .settings = settingsIn(call),
                      .statuses = call.options.values("status"),
                      .reasons = call.optional("reasons")};
    if (const std::optional<QString> reads = call.optional("reads")) {
        if (!QStringList{"on", "off"}.contains(reads->toLower())) {
            return wrongUsage(Tr::tr("--reads is on or off."));
        }
        changes.readsOrders = reads->toLower() == "on";
    }
    if (changes.isEmpty()) {
        return wrongUsage(Tr::tr("Say what to change. \"store edit --help\" lists the options."));
    }
    return namedStore(call).and_then([&](OpenStore *store) {
        const QUrl before = store->profile().address;
        return StoreService(call.session)
            .edit(*store, changes)
            .map([&](const StoreProfile &profile) {
                call.console.json(toJson(profile));
                call.console.text(Tr::tr("Changed \"%1\".").arg(profile.name));
                if (profile.address != before) {
                    Console::message(
                        Tr::tr("Any unsettled work is now in review, and the local copy of "
                               "the orders is empty. Run \"outbox\" and \"sync\"."));
                }
                return ExitCode::Done;
            });
    });
}

Result<ExitCode> setSecret(const Secret &secret, Call &call)
{
    return namedStore(call).and_then([&](OpenStore *store) {
        const QString name = store->profile().name;
        QList<Message> labels = store->link->kind().keyParts;
        if (labels.isEmpty() || secret.name != apiKeyName || !Console::isInteractive()) {
            labels = {secret.label};
        }
        QStringList parts;
        for (const Message &label : std::as_const(labels)) {
            parts << Console::readSecret(Tr::tr("%1 for \"%2\": ").arg(toText(label), name));
        }
        const QString value = joinedKey(parts);
        return await<void>([&](QObject *context, const Callback<void> &done) {
                   StoreService(call.session).setSecret(*store, secret, value, context, done);
               })
            .map([&] {
                Console::message(Tr::tr("%1 for \"%2\": saved in the system keychain.")
                                     .arg(toText(secret.label), name));
                return ExitCode::Done;
            });
    });
}

Result<ExitCode> remove(Call &call)
{
    return namedStore(call).and_then([&](OpenStore *store) {
        return await<void>([&](QObject *context, const Callback<void> &done) {
                   StoreService(call.session).remove(*store, context, done);
               })
            .map([&] {
                Console::message(
                    Tr::tr("Removed \"%1\". Its records are kept, and come back if you "
                           "add the same store again.")
                        .arg(store->profile().name));
                return ExitCode::Done;
            });
    });
}

Result<ExitCode> doctor(Call &call)
{
    Doctor doctor(call.session, call.store());
    ExitCode exitCode = ExitCode::Done;
    QObject::connect(&doctor, &Doctor::found, &doctor, [&](const Finding &finding) {
        call.console.json({{"check", finding.check},
                           {"status", nameOf(finding.health)},
                           {"message", finding.message}});
        call.console.text(nameOf(finding.health).leftJustified(9) + finding.check.leftJustified(12)
                          + finding.message);
        exitCode = finding.health == Health::Failed ? ExitCode::Failed : exitCode;
    });
    return await<ExitCode>([&](QObject *context, const Callback<ExitCode> &done) {
        QObject::connect(&doctor, &Doctor::finished, context,
                         [&exitCode, done] { done(exitCode); });
        doctor.start();
    });
}

} // namespace

QList<Command> storeCommands()
{
    const QCommandLineOption url(
        "url", Tr::tr("The store's address: https, or http on this computer."), "URL");
    const QList<QCommandLineOption> addOptions{
        url,
        {"kind", Tr::tr("Its API: %1.").arg(storeKindNames().join(", ")), "KIND"},
        {"read-only", Tr::tr("Look orders up, and start nothing.")}};
    const QList<QCommandLineOption> editOptions{
        url,
        {"name", Tr::tr("A new name."), "NAME"},
        {"confirm-above", Tr::tr("Above it, the amount must be typed: '500; JPY 75000'."), "LIMIT"},
        {"status", Tr::tr("What an unknown status means in this store, as in on_hold=open."),
         "WORD=STAGE"},
        {"reasons", Tr::tr("Its own reasons for the window's list: 'Late; Broken'."), "LIST"},
        {"reads", Tr::tr("Whether to read orders, and so check before each send."), "on|off"}};
    QList<Command> commands{{"store add",
                             {"NAME"},
                             Tr::tr("Connect a store. This makes no network call."),
                             addOptions + settingOptions(),
                             add,
                             false},
                            {"store list", {}, Tr::tr("List the stores."), {}, listStores, false},
                            {"store edit",
                             {"[NAME]"},
                             Tr::tr("Change an address, a name, a limit or a setting."),
                             editOptions + settingOptions(),
                             edit,
                             false}};
    for (const Secret &secret : allSecrets()) {
        commands.append({"store " + secret.command,
                         {"[NAME]"},
                         toText(secret.help),
                         {},
                         std::bind_front(setSecret, secret),
                         false});
    }
    commands.append({"store remove",
                     {"[NAME]"},
                     Tr::tr("Archive a store whose work is settled."),
                     {},
                     remove,
                     false});
    commands.append({.name = "doctor",
                     .summary = Tr::tr("Check outbox, keychain, address, key and reads."),
                     .run = doctor,
                     .skipsUnpacking = true});
    return commands;
}

} // namespace portal::cli
