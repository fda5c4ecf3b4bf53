#include "app/cli/Asking.h"
#include "app/cli/Sender.h"
#include "core/services/actions/CatalogProposals.h"

namespace portal::cli {
namespace {

Result<ExitCode> addToCatalog(Call &call, Action action, const QList<QCommandLineOption> &needed)
{
    for (const QCommandLineOption &option : needed) {
        if (!call.options.isSet(option)) {
            return wrongUsage(
                Tr::tr("Add --%1. %2").arg(option.names().constFirst(), option.description()));
        }
    }
    CatalogInput input{call.options.value("slug")};
    if (action == Action::AddVariant) {
        bool isWhole = false;
        const qint64 price = call.options.value("price-minor").toLongLong(&isWhole);
        input.sku = call.options.value("sku");
        input.priceMinor = isWhole ? price : -1;
    } else {
        input.name = call.options.value("name");
    }
    return carryOut(call,
                    [&] { return proposeCatalogEntry(call.session, call.store(), action, input); });
}

Command catalogCommand(const QString &kind, Action action, const QString &summary,
                       const QList<QCommandLineOption> &needed)
{
    return {
        "catalog add " + kind, {}, summary, needed + savingOptions(), [action, needed](Call &call) {
            return addToCatalog(call, action, needed);
        }};
}

} // namespace

QList<Command> catalogCommands()
{
    const QList<QCommandLineOption> named{
        {"slug", Tr::tr("Its name in addresses, such as blue-mug."), "SLUG"},
        {"name", Tr::tr("Its name for customers."), "NAME"}};
    return {
        catalogCommand("product", Action::AddProduct, Tr::tr("Add a product, unless it is there."),
                       named),
        catalogCommand(
            "variant", Action::AddVariant,
            Tr::tr("Add a variant to a product, unless it is there."),
            {{"slug", Tr::tr("The slug of its product."), "SLUG"},
             {"sku", Tr::tr("Its SKU."), "SKU"},
             {"price-minor", Tr::tr("Its price in minor units: 1250 for $12.50."), "N"}}),
        catalogCommand("collection", Action::AddCollection,
                       Tr::tr("Add a collection, unless it is there."), named),
    };
}

} // namespace portal::cli
