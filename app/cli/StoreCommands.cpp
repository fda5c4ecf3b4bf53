#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/base/Text.h"
#include "core/services/stores/Doctor.h"
#include "core/services/stores/StoreService.h"
#include "core/session/Session.h"

namespace portal::cli {
namespace {

/// Store commands take the store as their argument too.
Result<OpenStore *> namedStore(Call &call)
{
    return call.arguments.isEmpty() ? call.session.selectedStore()
                                    : call.session.storeNamed(call.arguments[0]);
}

Result<ExitCode> add(Call &call)
{
    if (!call.options.isSet("url")) {
        return wrongUsage(Tr::tr("Add --url with the store's address."));
    }
    return StoreService(call.session)
        .add({call.arguments[0], call.options.value("url"), call.options.value("kind"),
              call.options.value("tenant"), call.options.isSet("read-only")})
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
        Table table{
            {Tr::tr("NAME"), Tr::tr("KIND"), Tr::tr("ADDRESS"), Tr::tr("TENANT"), Tr::tr("NOTES")}};
        for (const StoreProfile &profile : profiles) {
            QStringList notes{profile.readOnly ? Tr::tr("read-only") : QString(),
                              profile.readsOrders ? QString() : Tr::tr("reads off"),
                              profile.paused ? Tr::tr("paused") : QString(), profile.authHeader};
            notes.removeAll(QString());
            call.console.json(toJson(profile));
            table.rows.append({profile.name, profile.kind, profile.address.toString(),
                               profile.tenant, notes.join(", ")});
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
                      .authHeader = call.optional("auth-header"),
                      .name = call.optional("name"),
                      .confirmAbove = call.optional("confirm-above"),
                      .tenant = call.optional("tenant"),
                      .statuses = call.options.values("status")};
    if (const std::optional<QString> reads = call.optional("reads")) {
        if (!QStringList{"on", "off"}.contains(reads->toLower())) {
            return wrongUsage(Tr::tr("--reads is on or off."));
        }
        changes.readsOrders = reads->toLower() == "on";
    }
    if (!changes.address && !changes.authHeader && !changes.readsOrders && !changes.name
        && !changes.confirmAbove && !changes.tenant && changes.statuses.isEmpty()) {
        return wrongUsage(Tr::tr("Say what to change, with --url, --name, --tenant, "
                                 "--confirm-above, --status, --reads or --auth-header."));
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

/// `prompt` and `saved` take the store's name.
Result<ExitCode> setSecret(Call &call, decltype(&StoreService::setKey) set, const QString &prompt,
                           const QString &saved)
{
    return namedStore(call).and_then([&](OpenStore *store) {
        const QString name = store->profile().name;
        const QString secret = Console::readSecret(prompt.arg(name));
        return await<void>([&](QObject *context, const Callback<void> &done) {
                   std::invoke(set, StoreService(call.session), *store, secret, context, done);
               })
            .map([&] {
                Console::message(saved.arg(name));
                return ExitCode::Done;
            });
    });
}

Result<ExitCode> setKey(Call &call)
{
    return setSecret(call, &StoreService::setKey, Tr::tr("API key for \"%1\": "),
                     Tr::tr("The key for \"%1\" is in the system keychain."));
}

Result<ExitCode> setToken(Call &call)
{
    return setSecret(call, &StoreService::setToken, Tr::tr("Storefront token for \"%1\": "),
                     Tr::tr("The token for \"%1\" is in the system keychain."));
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
                           "add the same address again.")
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
    return {
        {"store add",
         {"NAME"},
         Tr::tr("Connect a store. This makes no network call."),
         {url,
          {"kind", Tr::tr("Its API: %1.").arg(backendKinds().join(", ")), "KIND"},
          {"tenant", Tr::tr("Its tenant, which returns and reorders need."), "TENANT"},
          {"read-only", Tr::tr("Look orders up, and start nothing.")}},
         add,
         false},
        {"store list", {}, Tr::tr("List the stores."), {}, listStores, false},
        {"store edit",
         {"[NAME]"},
         Tr::tr("Change an address, a name, a limit or an assumption."),
         {url,
          {"name", Tr::tr("A new name."), "NAME"},
          {"tenant", Tr::tr("The tenant of a store that was added without one."), "TENANT"},
          {"confirm-above", Tr::tr("Above it, the amount must be typed: '500; JPY 75000'."),
           "LIMIT"},
          {"status", Tr::tr("What an unknown status means in this store, as in on_hold=open."),
           "WORD=STAGE"},
          {"reads", Tr::tr("Whether to read orders, and so check before each send."), "on|off"},
          {"auth-header", Tr::tr("The header for the API key, if not Authorization."), "NAME"}},
         edit,
         false},
        {"store set-key",
         {"[NAME]"},
         Tr::tr("Put an API key from standard input in the keychain."),
         {},
         setKey,
         false},
        {"store set-token",
         {"[NAME]"},
         Tr::tr("The same for the storefront token, which returns and reorders need."),
         {},
         setToken,
         false},
        {"store remove",
         {"[NAME]"},
         Tr::tr("Archive a store whose work is settled."),
         {},
         remove,
         false},
        {"doctor", {}, Tr::tr("Check outbox, keychain, address, key and reads."), {}, doctor},
    };
}

} // namespace portal::cli
