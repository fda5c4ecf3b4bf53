#include "core/services/actions/CatalogProposals.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/session/OpenStore.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/TypedInput.h"

namespace portal {
namespace {

/// Sent side by side with its product, a variant could arrive first and be refused.
Result<Intent> afterItsProduct(Intent variant, const CatalogInput &input, OpenStore &store)
{
    // The catalog names no currency, so the price stays in minor units.
    variant.summary = Message(MessageId::VariantOfProduct, input.slug, input.priceMinor);
    return store.operations.byKey(keyFor(Action::AddProduct, input.slug, 1))
        .map([&](const std::optional<Operation> &product) {
            variant.waitsFor = product && !product->isSettled() ? product->key : QString();
            return variant;
        });
}

} // namespace

Result<Proposal> proposeCatalogEntry(Session &session, OpenStore &store, Action action,
                                     const CatalogInput &typed)
{
    const auto describe = [&](const Intent &intent, const QList<Operation> &) {
        return Confirmation{.question = Tr::tr("%1: add it to the catalog?").arg(titleOf(intent)),
                            .facts = {{Tr::tr("Store"), store.profile().name},
                                      {Tr::tr("Details"), toText(intent.summary)}},
                            .button = Tr::tr("Add it")};
    };
    return checkedCatalogInput(action, typed)
        .and_then([&](const CatalogInput &input) -> Result<Intent> {
            Intent intent = catalogIntent(store.profile().id, action, input);
            intent.summary = Message::verbatim(input.name);
            return action == Action::AddVariant ? afterItsProduct(intent, input, store) : intent;
        })
        .and_then([&](const Intent &intent) {
            return ActionService(session, store).propose(intent, std::nullopt, describe);
        });
}

} // namespace portal
